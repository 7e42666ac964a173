//! Sessions: all that is going on in one channel, or for one player. A change to one is made on a draft.

mod arena;
mod channel;
mod clocks;
mod player;
mod quizzes;
mod schedules;

use std::sync::Arc;

pub use channel::{ChannelDraft, ChannelSession, ChannelWrite};
pub use player::{PlayerDraft, PlayerSession, PlayerWrite};

use super::{Dealer, Limits, Notice, ServerId, Timestamp};

/// A copy is cheap, since what is large in a session is shared until it changes.
pub trait Session: Clone {
    type Write: Into<Write>;

    fn apply(&mut self, write: &Self::Write);

    /// Every moment at which the clocks have something to do.
    fn alarms(&self, limits: &Limits) -> impl Iterator<Item = Alarm>;

    /// Adds to a draft whatever follows from its changes so far.
    fn follow_up(_: &mut Draft<Self>) {}
}

/// One thing to store. The writes of one draft are stored all or not at all.
#[derive(Debug)]
pub enum Write {
    Channel(ChannelWrite),
    Player(PlayerWrite),
    Alarm(Option<Alarm>),
}

/// When the clocks should next look at a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Alarm {
    pub at: Timestamp,
    /// The shard of this server runs those clocks.
    pub server: ServerId,
}

/// A session as it will be after a change, with the writes that make it so.
pub struct Draft<'a, S: Session> {
    before: &'a S,
    session: S,
    writes: Vec<S::Write>,
    notices: Vec<Notice>,
    pub dealer: Dealer<'a>,
}

/// A finished draft.
pub struct Change<S> {
    pub session: S,
    pub alarm: Option<Alarm>,
    pub writes: Vec<Write>,
    pub notices: Vec<Notice>,
}

impl<'a, S: Session> Draft<'a, S> {
    pub fn new(before: &'a S, dealer: Dealer<'a>) -> Self {
        Self { before, session: before.clone(), writes: Vec::new(), notices: Vec::new(), dealer }
    }

    pub fn now(&self) -> Timestamp {
        self.dealer.now.steady
    }

    pub fn write(&mut self, write: S::Write) {
        self.session.apply(&write);
        self.writes.push(write);
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    /// An alarm that is merely early stays until it rings, so that most moves need not store one.
    pub fn finish(mut self, stored: Option<Alarm>) -> Change<S> {
        S::follow_up(&mut self);
        let due = self.session.alarms(self.dealer.limits).filter(|alarm| alarm.server != ServerId::TERMINAL).min();
        let will_do = |stored: &Alarm| self.now() < stored.at && due.is_none_or(|due| stored.at <= due.at);
        let alarm = stored.filter(will_do).or(due);
        let writes = self.writes.into_iter().map(Into::into).chain((alarm != stored).then_some(Write::Alarm(alarm)));
        Change { session: self.session, alarm, writes: writes.collect(), notices: self.notices }
    }
}

/// Replaces the item with the same id, or adds it at the end.
fn put<T, Id: PartialEq>(items: &mut Vec<Arc<T>>, item: &Arc<T>, id: impl Fn(&T) -> Id) {
    match items.iter_mut().find(|known| id(known) == id(item)) {
        Some(known) => *known = Arc::clone(item),
        None => items.push(Arc::clone(item)),
    }
}
