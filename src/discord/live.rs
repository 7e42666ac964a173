//! The messages that may need editing later, with their tokens. In memory only.
//!
//! Two requests to one message can overtake each other. Whenever they may have, the message counts as
//! behind, and is edited once more when all are done. So it always ends up showing the newest screen.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use serenity::all::MessageId;
use tokio::time::Instant;

use crate::model::{ArenaId, ServerId};
use crate::view::{Live, Screen, Subject};

const TOKEN_LIFE: Duration = Duration::from_mins(15);
/// Past this age a token is worth an extra request to replace.
const OLD_TOKEN: Duration = Duration::from_mins(10);
const BETWEEN_ARENA_EDITS: Duration = Duration::from_secs(5);

/// Not `Debug`, since the token is a secret.
#[derive(Clone)]
pub struct Address {
    pub token: Arc<str>,
    /// `None`: the interaction's original response.
    pub message: Option<MessageId>,
    pub issued: Instant,
    pub server: Option<ServerId>,
}

impl Address {
    fn is_alive(&self) -> bool {
        self.issued.elapsed() < TOKEN_LIFE
    }
}

#[derive(Default)]
struct Message {
    address: Option<Address>,
    /// Of what the message at that address shows.
    remnant: Option<String>,
    progress: u64,
    is_last: bool,
    /// Kept only while it may be needed, as screens are large.
    newest: Option<Arc<Screen>>,
    writers: u32,
    is_behind: bool,
    edited_at: Option<Instant>,
    /// What to post if this seat cannot be edited.
    ping: Option<Arc<Screen>>,
    has_pinged: bool,
    touched_at: Option<Instant>,
}

#[derive(Default)]
pub struct Aftermath {
    /// The older message of the same subject, and what it should shrink to.
    pub replaced: Option<(Address, String)>,
    /// The caller must go on with [`LiveMessages::next_edit`].
    pub is_behind: bool,
}

/// How an edit or a post went.
#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    Done,
    /// Discord was out of reach.
    Postponed,
    Refused,
}

pub enum Edit {
    Wait(Instant),
    Send(Address, Arc<Screen>),
}

#[derive(Default)]
pub struct LiveMessages {
    messages: DashMap<Subject, Message>,
    /// The newest token of each arena that can post in public.
    public_tokens: DashMap<ArenaId, Address>,
}

impl Message {
    /// Returns whether the screen is the newest.
    fn take_in(&mut self, screen: &Arc<Screen>, live: &Live) -> bool {
        self.touched_at = Some(Instant::now());
        let is_newest = live.progress >= self.progress;
        if is_newest {
            (self.progress, self.is_last, self.newest) = (live.progress, live.is_last, Some(Arc::clone(screen)));
        }
        is_newest
    }

    fn reachable_at(&self) -> Option<&Address> {
        self.address.as_ref().filter(|address| address.is_alive())
    }

    fn is_owed_a_ping(&self) -> bool {
        self.ping.is_some() && !self.has_pinged && self.writers == 0 && self.reachable_at().is_none()
    }

    /// Makes the caller the one who edits, if an edit is owed and nobody else is writing.
    fn claim(&mut self) -> bool {
        let is_claimed = self.is_behind && self.writers == 0 && self.newest.is_some() && self.reachable_at().is_some();
        self.writers += u32::from(is_claimed);
        is_claimed
    }
}

impl LiveMessages {
    /// An answer that shows this screen is about to be sent.
    pub fn begin(&self, screen: &Arc<Screen>) {
        let Some(live) = &screen.live else { return };
        let mut message = self.messages.entry(live.subject).or_default();
        let may_be_overtaken = message.writers > 0 && live.progress != message.progress;
        message.is_behind =
            !message.take_in(screen, live) || may_be_overtaken || message.is_behind && message.writers > 0;
        message.writers += 1;
    }

    /// That answer has arrived at `address`, or has failed.
    pub fn finish(&self, live: &Live, address: Option<Address>, in_place: bool) -> Aftermath {
        let Some(mut message) = self.messages.get_mut(&live.subject) else { return Aftermath::default() };
        message.writers -= 1;
        let mut other = (address, live.remnant.clone());
        match (&other.0, &message.address) {
            // An older token may still reach the player.
            (None, _) => message.is_behind = true,
            (Some(new), Some(known)) if new.issued < known.issued => {}
            _ => {
                other = (
                    std::mem::replace(&mut message.address, other.0),
                    std::mem::replace(&mut message.remnant, other.1),
                );
                (message.ping, message.has_pinged) = (None, false);
            }
        }
        let is_claimed = message.claim();
        drop(message);
        self.free_if_idle(live.subject);
        let replaced = other.0.filter(|address| !in_place && address.is_alive()).zip(other.1);
        Aftermath { replaced, is_behind: is_claimed }
    }

    /// A screen that nobody asked for. Returns whether the caller must go on with [`Self::next_edit`].
    pub fn offer(&self, screen: Screen, ping: Option<Screen>) -> bool {
        let screen = Arc::new(screen);
        let Some(live) = &screen.live else { return false };
        let mut message = self.messages.entry(live.subject).or_default();
        if message.take_in(&screen, live) {
            (message.is_behind, message.ping) = (true, ping.map(Arc::new));
        }
        let is_claimed = message.claim();
        drop(message);
        self.free_if_idle(live.subject);
        is_claimed
    }

    pub fn needs_token(&self, subject: Subject) -> bool {
        self.messages
            .get(&subject)
            .and_then(|message| Some(message.address.as_ref()?.issued.elapsed()))
            .is_none_or(|age| age > OLD_TOKEN)
    }

    /// A new token for the message. Returns whether the caller must go on with [`Self::next_edit`].
    pub fn adopt(&self, subject: Subject, address: Address) -> bool {
        let mut message = self.messages.entry(subject).or_default();
        (message.touched_at, message.address) = (Some(address.issued), Some(address));
        message.claim()
    }

    /// `None` ends the caller's turn to edit.
    pub fn next_edit(&self, subject: Subject) -> Option<Edit> {
        let mut message = self.messages.get_mut(&subject)?;
        let owed = message
            .reachable_at()
            .cloned()
            .zip(message.newest.clone())
            .filter(|_| message.is_behind && message.writers == 1);
        let Some((address, screen)) = owed else {
            message.writers -= 1;
            drop(message);
            self.free_if_idle(subject);
            return None;
        };
        let earliest =
            message.edited_at.filter(|_| matches!(subject, Subject::Arena(_))).map(|at| at + BETWEEN_ARENA_EDITS);
        if let Some(earliest) = earliest.filter(|&earliest| Instant::now() < earliest) {
            return Some(Edit::Wait(earliest));
        }
        (message.is_behind, message.remnant) = (false, screen.live.as_ref().and_then(|live| live.remnant.clone()));
        Some(Edit::Send(address, screen))
    }

    /// After an edit at this address, which is given up if Discord refused it.
    pub fn edited(&self, subject: Subject, address: &Address, delivery: Delivery) {
        if let Some(mut message) = self.messages.get_mut(&subject) {
            message.edited_at = Some(Instant::now());
            message.is_behind |= delivery != Delivery::Done;
            message.address.take_if(|known| delivery == Delivery::Refused && known.token == address.token);
        }
    }

    /// The ping for a seat that is out of reach, and where to post it. It is given only once.
    pub fn claim_ping(&self, seat: Subject) -> Option<(Address, Arc<Screen>)> {
        let address = self.public_token(seat)?;
        let mut message = self.messages.get_mut(&seat)?;
        let ping = message.ping.clone().filter(|_| message.is_owed_a_ping())?;
        message.has_pinged = true;
        Some((address, ping))
    }

    pub fn ping_failed(&self, seat: Subject) {
        if let Some(mut message) = self.messages.get_mut(&seat) {
            message.has_pinged = false;
        }
    }

    /// Whether a seat is owed a ping that no token can post.
    pub fn awaits_public_token(&self, seat: Subject) -> bool {
        self.public_token(seat).is_none() && self.messages.get(&seat).is_some_and(|message| message.is_owed_a_ping())
    }

    /// Returns whether it is the arena's first.
    pub fn note_public_token(&self, arena: ArenaId, address: &Address) -> bool {
        self.public_tokens.insert(arena, address.clone()).is_none()
    }

    /// A token that can post in the channel of this subject.
    pub fn public_token(&self, subject: Subject) -> Option<Address> {
        match subject {
            Subject::Arena(arena) | Subject::Seat(arena, _) => {
                self.public_tokens.get(&arena).map(|address| address.clone())
            }
            _ => self.messages.get(&subject)?.address.clone(),
        }
        .filter(Address::is_alive)
    }

    /// Frees what an idle message no longer needs. An arena's keep their screens, for a token that comes later.
    fn free_if_idle(&self, subject: Subject) {
        self.messages.remove_if_mut(&subject, |_, message| {
            let is_idle = message.writers == 0 && !matches!(subject, Subject::Arena(_) | Subject::Seat(..));
            message.newest.take_if(|_| is_idle);
            is_idle && (message.is_last || message.address.is_none())
        });
    }

    pub fn drop_expired(&self) {
        let is_recent = |message: &Message| message.touched_at.is_some_and(|at| at.elapsed() < TOKEN_LIFE);
        self.messages.retain(|_, message| message.writers > 0 || is_recent(message));
        self.public_tokens.retain(|_, address| address.is_alive());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::PlayerId;

    const SEAT: Subject = Subject::Seat(ArenaId(1), PlayerId(1));

    fn screen(subject: Subject, progress: u64) -> Screen {
        let live = Live { subject, progress, is_last: false, remnant: Some(format!("was {progress}")) };
        Screen { live: Some(live), ..Screen::public(progress.to_string()) }
    }

    fn address(token: &str) -> Address {
        Address { token: token.into(), message: None, issued: Instant::now(), server: None }
    }

    /// The edits that are owed, as token and text.
    fn edits(live: &LiveMessages, subject: Subject) -> Vec<String> {
        let next = || match live.next_edit(subject)? {
            Edit::Send(address, screen) => {
                live.edited(subject, &address, Delivery::Done);
                Some(format!("{} {}", address.token, screen.text))
            }
            Edit::Wait(_) => None,
        };
        std::iter::from_fn(next).collect()
    }

    fn answer(live: &LiveMessages, screen: Screen, token: &str, meanwhile: impl FnOnce()) -> bool {
        let screen = Arc::new(screen);
        live.begin(&screen);
        meanwhile();
        live.finish(screen.live.as_ref().unwrap(), Some(address(token)), true).is_behind
    }

    #[test]
    fn a_seat_ends_up_with_the_newest_screen_in_whatever_order_they_come() {
        let live = LiveMessages::default();
        // News arrives while an older answer is on its way.
        assert!(answer(&live, screen(SEAT, 1), "a", || assert!(!live.offer(screen(SEAT, 2), None))));
        assert_eq!(edits(&live, SEAT), ["a 2"]);
        // An older answer is sent after the news.
        assert!(answer(&live, screen(SEAT, 1), "b", || {}));
        assert_eq!(edits(&live, SEAT), ["b 2"]);
        // An answer is sent while an older edit is on its way.
        assert!(live.offer(screen(SEAT, 3), None) && live.next_edit(SEAT).is_some());
        assert!(!answer(&live, screen(SEAT, 4), "c", || {}));
        assert_eq!(edits(&live, SEAT), ["c 4"]);
        assert!(!live.offer(screen(SEAT, 3), None) && !answer(&live, screen(SEAT, 5), "d", || {}));
    }

    #[test]
    fn a_token_is_kept_through_an_outage_and_given_up_when_refused() {
        for (delivery, owed) in [(Delivery::Postponed, &["a 2"][..]), (Delivery::Refused, &[])] {
            let live = LiveMessages::default();
            answer(&live, screen(SEAT, 1), "a", || {});
            assert!(live.offer(screen(SEAT, 2), None) && live.next_edit(SEAT).is_some());
            live.edited(SEAT, &address("a"), delivery);
            assert_eq!(edits(&live, SEAT), owed);
        }
    }

    #[test]
    fn an_arena_is_edited_once_however_many_results_come() {
        let (live, arena) = (LiveMessages::default(), Subject::Arena(ArenaId(1)));
        answer(&live, screen(arena, 0), "a", || {});
        assert!(live.offer(screen(arena, 1), None));
        assert_eq!(edits(&live, arena), ["a 1"]);
        assert_eq!((2..50).filter(|&progress| live.offer(screen(arena, progress), None)).count(), 1);
        assert!(matches!(live.next_edit(arena), Some(Edit::Wait(_))));
    }

    #[test]
    fn a_lost_seat_is_pinged_once() {
        let live = LiveMessages::default();
        live.note_public_token(ArenaId(1), &address("other"));
        let is_pinged = |progress| {
            live.offer(screen(SEAT, progress), Some(Screen::public("come back")));
            live.claim_ping(SEAT).is_some()
        };
        assert_eq!([is_pinged(1), is_pinged(2)], [true, false]);
    }
}
