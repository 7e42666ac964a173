//! The public messages that events owe with nobody asking. A front end claims them, makes them, and reports back.

use super::{Bot, lock};
use crate::model::{Announcement, EventId, MessageId, Notice, Post};
use crate::store::Fault;

impl Bot {
    /// Claims at most this many posts that are due. One that is not settled soon comes due again.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn claim_posts(&self, most: usize) -> Result<Vec<(Post, Announcement)>, Fault> {
        let shards = lock(&self.uptime).connected_shards();
        if shards.ids.is_empty() {
            return Ok(Vec::new());
        }
        let mut announcements = Vec::new();
        for post in self.store().claim_posts(&shards, most, self.now().steady).await? {
            match self.announcement(post).await? {
                Some(announcement) => announcements.push((post, announcement)),
                None => self.store().settle_post(post, None).await?,
            }
        }
        Ok(announcements)
    }

    /// `None` if there is no longer anything to say.
    async fn announcement(&self, Post { event, place, .. }: Post) -> Result<Option<Announcement>, Fault> {
        Ok(match event {
            EventId::Arena(id) => {
                self.store().arena(place.channel, id).await?.map(|arena| Announcement::Podium(arena.into()))
            }
        })
    }

    /// Notes the message that a post has become or, with `None`, that there is no way to make it.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn settle_post(&self, post: Post, message: Option<MessageId>) -> Result<Vec<Notice>, Fault> {
        self.store().settle_post(post, message).await?;
        Ok(Vec::new())
    }
}
