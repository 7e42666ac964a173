//! The public messages of events, which need making and mending with nobody asking.

use super::{Bot, clocks, lock};
use crate::model::{ChannelDraft, Event, EventId, MessageId, Notice, Part, Post, QuizId};
use crate::store::Fault;

impl Bot {
    /// Opens the scheduled events that are due on the connected shards. Call it every second or so.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn run_schedules(&self) -> Result<(), Fault> {
        let shards = lock(&self.uptime).connected_shards();
        if shards.ids.is_empty() { Ok(()) } else { clocks::run_schedules(&self.sessions, &shards).await }
    }

    /// Claims at most this many posts that are due. One that is not settled soon comes due again.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn claim_posts(&self, most: usize) -> Result<Vec<(Post, Event)>, Fault> {
        let shards = lock(&self.uptime).connected_shards();
        if shards.ids.is_empty() {
            return Ok(Vec::new());
        }
        let mut claimed = Vec::new();
        for post in self.store().claim_posts(&shards, most, self.now().steady).await? {
            let event = match post.event {
                EventId::Arena(id) => {
                    self.store().arena(post.place.channel, id).await?.map(|arena| Event::Arena(arena.into()))
                }
                EventId::Quiz(id) => self.quiz_as_it_stands(id).await?,
            };
            // It is too late to open an event that is over.
            match event.filter(|event| post.part == Part::Ending || !event.is_over()) {
                Some(event) => claimed.push((post, event)),
                None => self.store().settle_post(post, None).await?,
            }
        }
        Ok(claimed)
    }

    /// Notes the message that a claimed post has become or, with `None`, that it was not made.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn settle_post(&self, post: Post, message: Option<MessageId>) -> Result<(), Fault> {
        if post.part == Part::Opening {
            let note = |draft: &mut ChannelDraft| draft.note_opening(post.event, message.is_some());
            self.sessions.intervene(post.place.channel, note).await?;
        }
        self.store().settle_post(post, message).await
    }

    /// The news for the quizzes that have changed since the last call. Reading it here keeps each answer cheap.
    pub(super) async fn news_of_quizzes(&self) -> Result<Vec<Notice>, Fault> {
        let outdated: Vec<QuizId> = lock(&self.outdated_quizzes).iter().copied().collect();
        let mut notices = Vec::new();
        for id in outdated {
            lock(&self.outdated_quizzes).remove(&id);
            let event =
                self.quiz_as_it_stands(id).await.inspect_err(|_| _ = lock(&self.outdated_quizzes).insert(id))?;
            notices.extend(event.as_ref().map(Event::notice));
        }
        Ok(notices)
    }

    async fn quiz_as_it_stands(&self, id: QuizId) -> Result<Option<Event>, Fault> {
        let now = self.now().steady;
        let Some(quiz) = self.store().quiz(id).await? else { return Ok(None) };
        Ok(Some(Event::Quiz(self.store().quiz_summary(quiz, now).await?.into())))
    }
}
