//! What each message that can change should show, and what it does show. It is kept in memory only, and sends nothing.
//!
//! An answer to an interaction cannot wait its turn, so two writes to one message may overtake each other. When they
//! may have, the message counts as behind, and its keeper (see `keeper.rs`) edits it once more.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::time::Instant;

use super::address::{Address, TOKEN_LIFE};
use crate::model::{PlayerId, TurnId};
use crate::view::{Call, Live, Screen, Subject};

/// A message that somebody is waiting on is remembered this long, since their turn may outlast its token.
const AWAITED_KEPT: Duration = Duration::from_hours(24);
/// A last screen is remembered this long, so that slower news of an earlier one is known to be older.
const LAST_KEPT: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Messages(DashMap<Subject, Box<Message>>);

pub struct Message {
    /// How the newest screen stands.
    live: Live,
    /// The newest screen. It is let go once it is shown and nobody is waiting on it, as screens are large.
    wanted: Option<Arc<Screen>>,
    /// `None` if it is not known what the message shows.
    shown: Option<Arc<Screen>>,
    /// A screen that there was no way to show, and that is not tried again until an address comes.
    given_up: Option<Arc<Screen>>,
    address: Option<Address>,
    /// What the message at that address would shrink to.
    remnant: Option<String>,
    /// Older messages of the same subject, each with what it should shrink to.
    replaced: Vec<(Address, String)>,
    finished_writes: u64,
    answers_on_their_way: u32,
    has_a_keeper: bool,
    /// The turns that their players have been shown or pinged for.
    told: Vec<TurnId>,
    /// The players who have been pinged since the message last had an address.
    called: Vec<PlayerId>,
    touched_at: Instant,
}

/// A screen on its way to a message.
pub struct Showing {
    pub screen: Arc<Screen>,
    finished_before: u64,
}

pub enum Job {
    Shrink(Address, String),
    Edit(Option<Address>, Showing),
}

fn is_same(one: Option<&Arc<Screen>>, other: Option<&Arc<Screen>>) -> bool {
    one.map(Arc::as_ptr) == other.map(Arc::as_ptr)
}

impl Messages {
    /// Changes a message, which is made known first if need be.
    pub fn with<T>(&self, live: &Live, change: impl FnOnce(&mut Message) -> T) -> T {
        change(&mut self.0.entry(live.subject).or_insert_with(|| Message::new(live.clone())))
    }

    pub fn if_known<T>(&self, subject: Subject, change: impl FnOnce(&mut Message) -> T) -> Option<T> {
        self.0.get_mut(&subject).map(|mut message| change(&mut message))
    }

    pub fn drop_old(&self) {
        self.0.retain(|_, message| {
            let kept_for = match &message.live {
                live if !live.calls.is_empty() => AWAITED_KEPT,
                live if live.is_last && !message.is_behind() => LAST_KEPT,
                _ => TOKEN_LIFE,
            };
            message.has_a_keeper || message.answers_on_their_way > 0 || message.touched_at.elapsed() < kept_for
        });
    }
}

impl Message {
    fn new(live: Live) -> Box<Self> {
        Box::new(Self {
            live,
            wanted: None,
            shown: None,
            given_up: None,
            address: None,
            remnant: None,
            replaced: Vec::new(),
            finished_writes: 0,
            answers_on_their_way: 0,
            has_a_keeper: false,
            told: Vec::new(),
            called: Vec::new(),
            touched_at: Instant::now(),
        })
    }

    pub fn live(&self) -> &Live {
        &self.live
    }

    pub fn address(&self) -> Option<&Address> {
        self.address.as_ref()
    }

    pub fn is_at(&self, address: &Address) -> bool {
        self.address.as_ref().is_some_and(|known| known.is_same_message(address))
    }

    /// Whether a new message whose id is not known could be mixed up with another of the same subject.
    pub fn could_mistake(&self, new: &Address) -> bool {
        new.message.is_none() && (self.answers_on_their_way > 1 || self.is_at(new))
    }

    pub fn is_behind(&self) -> bool {
        !is_same(self.wanted.as_ref(), self.shown.as_ref())
    }

    /// Takes in a screen, unless a later one is known. Returns the turns that it ends.
    pub fn want(&mut self, screen: &Arc<Screen>, live: &Live) -> Vec<TurnId> {
        if live.progress < self.live.progress {
            return Vec::new();
        }
        let goes_on = |turn: &TurnId| {
            live.calls
                .iter()
                .any(|call| call.turn.is_some_and(|next| next.player == turn.player && next.game == turn.game))
        };
        let ended = self.live.turns().filter(|turn| !goes_on(turn)).collect();
        self.told.retain(|told| live.turns().any(|turn| turn == *told));
        self.live.clone_from(live);
        self.wanted = Some(Arc::clone(screen));
        self.touched_at = Instant::now();
        ended
    }

    pub fn untold_turns(&self) -> impl Iterator<Item = TurnId> {
        self.live.turns().filter(|turn| !self.told.contains(turn))
    }

    pub fn begin_answer(&mut self, screen: Arc<Screen>) -> Showing {
        self.answers_on_their_way += 1;
        Showing { screen, finished_before: self.finished_writes }
    }

    /// Ends an answer, which has arrived at an address or has failed.
    pub fn end_answer(&mut self, write: &Showing, arrived_at: Option<Address>) {
        self.answers_on_their_way = self.answers_on_their_way.saturating_sub(1);
        let remnant = write.screen.live.as_ref().and_then(|live| live.remnant.clone());
        let Some(address) = arrived_at else { return self.end_write(write, false) };
        // No other write can have overtaken the one that made a new message.
        let finished_before = if self.is_at(&address) { write.finished_before } else { self.finished_writes };
        if self.learn_of(address, remnant) {
            self.end_write(&Showing { screen: Arc::clone(&write.screen), finished_before }, true);
        }
    }

    /// Ends a write to the message's present address.
    pub fn end_write(&mut self, write: &Showing, has_arrived: bool) {
        let may_be_overtaken =
            self.finished_writes != write.finished_before && !is_same(self.shown.as_ref(), Some(&write.screen));
        self.shown = (has_arrived && !may_be_overtaken).then(|| Arc::clone(&write.screen));
        self.finished_writes += 1;
        if let Some(live) = write.screen.live.as_ref().filter(|_| has_arrived) {
            self.told.extend(live.turns());
            self.told.dedup();
            if self.shown.is_some() {
                self.remnant.clone_from(&live.remnant);
            }
        }
    }

    /// Takes in an address at which the subject is shown, in a state that is not known.
    pub fn adopt(&mut self, address: Address, remnant: Option<String>) {
        let is_known = self.is_at(&address);
        if self.learn_of(address, remnant) && !is_known {
            self.shown = None;
        }
        self.finished_writes += 1;
    }

    /// Of two messages of one subject, the older shrinks if it can. Returns whether `address` is now the live one.
    fn learn_of(&mut self, address: Address, remnant: Option<String>) -> bool {
        self.address = Some(match (self.address.take(), remnant) {
            (Some(known), _) if known.is_same_message(&address) => known.merged_with(address),
            (Some(known), Some(remnant)) if address.birth() < known.birth() => {
                self.replaced.push((address, remnant));
                self.address = Some(known);
                return false;
            }
            (known, remnant) => {
                self.replaced.extend(known.zip(std::mem::replace(&mut self.remnant, remnant)));
                address
            }
        });
        self.given_up = None;
        self.called.clear();
        self.touched_at = Instant::now();
        true
    }

    /// Stops trying to show this screen, unless something has happened to the message since the try began.
    pub fn give_up(&mut self, write: &Showing) {
        if self.finished_writes == write.finished_before {
            self.given_up = Some(Arc::clone(&write.screen));
        }
    }

    pub fn forget_address(&mut self, gone: &Address) {
        self.address.take_if(|known| known.is_same_message(gone));
    }

    pub fn has_called(&self, call: &Call) -> bool {
        self.called.contains(&call.player.id)
    }

    /// Notes that a player has been pinged, and returns the turn that they have thereby been told of.
    pub fn note_called(&mut self, player: PlayerId) -> Option<TurnId> {
        if self.is_behind() && !self.called.contains(&player) {
            self.called.push(player);
        }
        let turn = self.untold_turns().find(|turn| turn.player == player);
        self.told.extend(turn);
        turn
    }

    /// Whether there is work that nobody is doing. The caller then becomes the keeper.
    pub fn needs_a_keeper(&mut self) -> bool {
        let is_needed = !self.has_a_keeper && self.has_work();
        self.has_a_keeper |= is_needed;
        self.let_screens_go();
        is_needed
    }

    /// The keeper's next job. With `None`, it is the keeper no more.
    pub fn next_job(&mut self) -> Option<Job> {
        self.has_a_keeper = self.has_work();
        self.let_screens_go();
        match self.wanted.clone().filter(|_| self.needs_an_edit()) {
            _ if !self.has_a_keeper => None,
            Some(screen) => {
                Some(Job::Edit(self.address.clone(), Showing { screen, finished_before: self.finished_writes }))
            }
            None => self.replaced.pop().map(|(address, remnant)| Job::Shrink(address, remnant)),
        }
    }

    fn needs_an_edit(&self) -> bool {
        self.wanted.is_some() && self.is_behind() && !is_same(self.wanted.as_ref(), self.given_up.as_ref())
    }

    /// An answer that is on its way may bring the message up to date, or bring a new address.
    fn has_work(&self) -> bool {
        self.answers_on_their_way == 0 && (self.needs_an_edit() || !self.replaced.is_empty())
    }

    fn let_screens_go(&mut self) {
        let is_idle = !self.has_a_keeper && self.answers_on_their_way == 0;
        let is_done = !self.is_behind() || !matches!(self.live.subject, Subject::Event(_)) && self.address.is_none();
        if is_idle && is_done && self.live.calls.is_empty() || self.wanted.is_none() {
            self.wanted = None;
            self.shown = None;
            self.given_up = None;
        }
    }
}
