//! Makes the posts that events owe, such as a podium. The database holds each until it is made, so a restart loses none.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, sleep};

use super::FrontEnd;
use super::routes::Failure;
use crate::model::{Announcement, MessageId, Part, Post};
use crate::store::Fault;
use crate::view;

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

    async fn make(self: Arc<Self>, post: Post, said: Announcement) {
        let screen = view::announcement(&said, self.bot.now());
        let nonce = format!("{}{}", if post.part == Part::Opening { 'o' } else { 'e' }, post.event.number());
        if post.part == Part::Ending {
            self.show(vec![said.notice()], Instant::now());
        }
        for _ in 0..TRIES {
            let message = match self.post(post.place.channel, &screen, &nonce).await {
                Ok(address) => address.message.or(Some(UNKNOWN_MESSAGE)),
                Err(Failure::Unsure(_)) => Some(UNKNOWN_MESSAGE),
                Err(Failure::Deleted | Failure::NoRoute) => None,
                Err(Failure::Passing(asked)) => {
                    sleep(asked.max(BETWEEN_TRIES)).await;
                    continue;
                }
            };
            match self.bot.settle_post(post, message).await {
                Ok(notices) => self.show(notices, Instant::now()),
                Err(fault) => tracing::warn!(%fault, "could not note a post; it will be tried again"),
            }
            return;
        }
    }
}
