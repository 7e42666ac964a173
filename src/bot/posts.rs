//! The public messages of events, which need making and mending with nobody asking.

use super::{Bot, clocks, lock};
use crate::model::{ChannelDraft, Event, EventId, MessageId, Notice, Part, Post};
use crate::store::Fault;

impl Bot {
    /// Opens the scheduled events that are due on the connected shards. Call it every second or so.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn run_schedules(&self) -> Result<(), Fault> {
        let shards = lock(&self.uptime).connected_shards();
        clocks::run_schedules(&self.sessions, &shards).await
    }

    /// Claims at most this many posts that are due. One that is not noted soon comes due again.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn claim_posts(&self, most: usize) -> Result<Vec<(Post, Event)>, Fault> {
        let shards = lock(&self.uptime).connected_shards();
        let mut claimed = Vec::new();
        for post in self.store().claim_posts(&shards, most, self.now().steady).await? {
            let event = self.event(post.event).await?;
            // It is too late to open an event that is over.
            match event.filter(|event| post.part == Part::Ending || !event.is_over()) {
                Some(event) => claimed.push((post, event)),
                None => self.store().note_post(post, None).await?,
            }
        }
        Ok(claimed)
    }

    /// Notes the message that a claimed post has become or, with `None`, that it was not made.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn note_post(&self, post: Post, message: Option<MessageId>) -> Result<(), Fault> {
        if post.part == Part::Opening {
            let note = |draft: &mut ChannelDraft| draft.note_opening(post.event, message.is_some());
            self.sessions.intervene(post.place.channel, note).await?;
        }
        self.store().note_post(post, message).await
    }

    /// The news for the events that have been outdated since the last call. Reading it here keeps a quiz's answers cheap.
    pub(super) async fn news_of_events(&self) -> Result<Vec<Notice>, Fault> {
        let outdated = std::mem::take(&mut *lock(&self.outdated_events));
        let mut notices = Vec::new();
        for &id in &outdated {
            let event = self.event(id).await.inspect_err(|_| lock(&self.outdated_events).extend(&outdated))?;
            notices.extend(event.as_ref().map(Event::notice));
        }
        Ok(notices)
    }

    async fn event(&self, id: EventId) -> Result<Option<Event>, Fault> {
        let now = self.now().steady;
        Ok(match id {
            EventId::Arena(id) => self.store().arena(id).await?.map(|arena| Event::Arena(arena.into())),
            EventId::Quiz(id) => match self.store().quiz(id).await? {
                Some(quiz) => Some(Event::Quiz(self.store().quiz_summary(quiz, now).await?.into())),
                None => None,
            },
        })
    }
}
