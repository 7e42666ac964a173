//! Makes the posts that events owe, such as a podium. The database holds each until it is made, so a restart loses none.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::Instant;

use super::FrontEnd;
use super::channels::Channel;
use super::routes::Failure;
use crate::model::{Event, MessageId, Part, Post};
use crate::store::Fault;
use crate::view;
use crate::view::Screen;

/// No more posts are claimed at once than can be made in this time, so that no claim lapses in the queue.
const BATCH_TIME: Duration = Duration::from_secs(1);
const BETWEEN_TRIES: Duration = Duration::from_secs(1);

impl FrontEnd {
    /// Makes every post that is due.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn announce(self: &Arc<Self>) -> Result<(), Fault> {
        let most = usize::try_from(BATCH_TIME.as_micros() / self.pace.between.as_micros().max(1)).unwrap_or(1).max(1);
        loop {
            let posts = self.bot.claim_posts(most).await?;
            let is_last_batch = posts.len() < most;
            let making = posts.into_iter().map(|(post, said)| self.tasks.spawn(Arc::clone(self).make(post, said)));
            // One post that hangs must not hold up those of other channels.
            _ = tokio::time::timeout(2 * BATCH_TIME, join_all(making)).await;
            if is_last_batch {
                return Ok(());
            }
        }
    }

    /// Tries a post once, and notes what came of it.
    async fn make(self: Arc<Self>, post: Post, event: Event) {
        match post.part {
            // A refusal cancels the event, so it must be Discord's own and fresh.
            Part::Opening => self.channels.with(post.place.channel, Channel::forget_refusals),
            // A restart may have left the event's own message behind.
            Part::Ending => self.show(vec![event.notice()], Instant::now()),
        }
        let outcome = match view::announcement(post.part, &event, self.bot.now()) {
            Some(screen) => self.try_to_post(post, &screen).await,
            None => Ok(MessageId::UNKNOWN),
        };
        let noted = match outcome {
            Ok(message) => self.bot.note_post(post, Some(message)).await,
            Err(Failure::Unsure(_)) => self.bot.note_post(post, Some(MessageId::UNKNOWN)).await,
            Err(Failure::Deleted | Failure::NoRoute) => self.bot.note_post(post, None).await,
            Err(Failure::Temporary(asked)) => {
                self.bot.store().put_off_post(post, self.bot.now().steady + asked.max(BETWEEN_TRIES)).await
            }
        };
        if let Err(fault) = noted {
            tracing::warn!(%fault, "could not note a post; it will be tried again");
        }
    }

    async fn try_to_post(self: &Arc<Self>, post: Post, screen: &Screen) -> Result<MessageId, Failure> {
        let nonce = format!("{}{}", if post.part == Part::Opening { 'o' } else { 'e' }, post.event.number());
        let address = self.post(post.place.channel, screen, &nonce).await?;
        let message = address.message.unwrap_or(MessageId::UNKNOWN);
        if let Some(live) = &screen.live {
            self.adopt(live, address);
        }
        Ok(message)
    }
}
