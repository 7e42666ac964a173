//! Makes the posts that events owe, such as a podium. The database holds each until it is made, so a restart loses none.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, sleep};

use super::FrontEnd;
use super::routes::Failure;
use crate::model::{Event, MessageId, Part, Post};
use crate::store::Fault;
use crate::view;
use crate::view::Screen;

/// No more posts are claimed at once than can be made in this time, so that no claim lapses in the queue.
const BATCH_TIME: Duration = Duration::from_secs(1);
const BETWEEN_TRIES: Duration = Duration::from_millis(500);
/// After these, the post waits until its claim has lapsed.
const TRIES: u32 = 3;
/// This stands for the id of a message that was probably made, though Discord's answer was lost.
const UNKNOWN_MESSAGE: MessageId = MessageId(0);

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

    async fn make(self: Arc<Self>, post: Post, event: Event) {
        if post.part == Part::Ending {
            // A restart may have left the event's own message behind.
            self.show(vec![event.notice()], Instant::now());
        }
        let outcome = match view::announcement(post.part, &event, self.bot.now()) {
            Some(screen) => self.try_to_post(post, &screen).await,
            None => Err(Failure::NoRoute),
        };
        if !matches!(outcome, Err(Failure::Passing(_)))
            && let Err(fault) = self.bot.settle_post(post, outcome.ok()).await
        {
            tracing::warn!(%fault, "could not note a post; it will be tried again");
        }
    }

    async fn try_to_post(self: &Arc<Self>, post: Post, screen: &Screen) -> Result<MessageId, Failure> {
        let nonce = format!("{}{}", if post.part == Part::Opening { 'o' } else { 'e' }, post.event.number());
        for _ in 0..TRIES {
            match self.post(post.place.channel, screen, &nonce).await {
                Ok(address) => {
                    let message = address.message.unwrap_or(UNKNOWN_MESSAGE);
                    screen.live.iter().for_each(|live| self.adopt(live, address.clone()));
                    return Ok(message);
                }
                Err(Failure::Unsure(_)) => return Ok(UNKNOWN_MESSAGE),
                Err(Failure::Passing(asked)) => sleep(asked.max(BETWEEN_TRIES)).await,
                Err(failure @ (Failure::Deleted | Failure::NoRoute)) => return Err(failure),
            }
        }
        Err(Failure::Passing(Duration::ZERO))
    }
}
