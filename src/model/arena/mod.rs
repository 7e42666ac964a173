//! An arena: who is in it, and what each of them is doing.

mod entrant;
pub(super) mod pairing;
mod table;

use std::time::Duration;

pub use entrant::{Activity, Entrant, Line, Seat};

use super::{ArenaId, Game, GameId, Language, Occasion, Place, Player, PlayerId, Refusal, Timestamp};
use crate::nim::Variant;

/// How long running games may go on after the end.
const OVERTIME: Duration = Duration::from_mins(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Open,
    /// No more games start, and running ones finish.
    Closing,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arena {
    pub id: ArenaId,
    pub place: Place,
    /// `None` once a game has finished, after which only a moderator may end it.
    pub opener: Option<PlayerId>,
    pub occasion: Option<Occasion>,
    /// `None`: mixed.
    pub variant: Option<Variant>,
    pub language: Language,
    pub ends_at: Timestamp,
    pub phase: Phase,
    /// Every change raises it.
    pub revision: u32,
    pub entrants: Vec<Entrant>,
}

impl Arena {
    pub const MOST_PLAYERS: usize = 200;
    /// A game that reaches this move goes to whoever could force the win, so that nobody waits long for an opponent.
    pub const MOST_MOVES: usize = 12;

    pub fn new(id: ArenaId, place: Place, variant: Option<Variant>, language: Language, ends_at: Timestamp) -> Self {
        Self {
            id,
            place,
            opener: None,
            occasion: None,
            variant,
            language,
            ends_at,
            phase: Phase::Open,
            revision: 0,
            entrants: Vec::new(),
        }
    }

    pub fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.player.id == player)
    }

    /// Also marks them as changed, so that they are stored and their seat is redrawn.
    pub fn change_entrant(&mut self, player: PlayerId, change: impl FnOnce(&mut Entrant)) {
        if let Some(entrant) = self.entrants.iter_mut().find(|entrant| entrant.player.id == player) {
            entrant.revision = self.revision;
            change(entrant);
        }
    }

    /// The players whom the latest revision changed.
    pub fn just_changed(&self) -> impl Iterator<Item = PlayerId> {
        self.entrants.iter().filter(|entrant| entrant.revision == self.revision).map(|entrant| entrant.player.id)
    }

    pub fn set_activity(&mut self, player: PlayerId, activity: Activity) {
        self.change_entrant(player, |entrant| entrant.activity = activity);
    }

    /// Puts a player in the queue, or notes that they are still there.
    pub fn queue(&mut self, player: &Player, language: Language, now: Timestamp) -> Result<(), Refusal> {
        if self.entrant(player.id).is_none() {
            if self.entrants.len() >= Self::MOST_PLAYERS {
                return Err(Refusal::ArenaFull);
            }
            self.entrants.push(Entrant::new(player.clone(), language, self.revision));
        }
        self.change_entrant(player.id, |entrant| {
            entrant.player.clone_from(player);
            entrant.language = language;
            let since = match entrant.activity {
                Activity::Waiting { since, .. } | Activity::Called { since, .. } => since,
                Activity::Resting | Activity::Playing(_) => now,
            };
            entrant.activity = Activity::Waiting { since, acted_at: now };
        });
        Ok(())
    }

    /// Counts a game that has ended.
    pub fn record(&mut self, game: &Game, now: Timestamp) {
        self.opener = None;
        for player in game.players() {
            let side = game.side_of(player.id);
            let opponent = side.and_then(|side| Some(self.entrant(game.player(side.other())?.id)?.number));
            self.change_entrant(player.id, |entrant| {
                if game.winner() == side {
                    entrant.won += 1;
                } else if game.winner().is_some() {
                    entrant.lost += 1;
                    entrant.lost_to.extend(opponent);
                }
                entrant.activity = Activity::Resting;
                entrant.last_game = opponent.map(|number| (number, now));
            });
        }
    }

    /// Brings the end forward to now.
    pub fn close(&mut self, now: Timestamp) {
        self.ends_at = self.ends_at.min(now);
    }

    /// When the games that are still running are judged.
    pub fn judges_at(&self) -> Timestamp {
        self.ends_at + OVERTIME
    }

    /// The next moment at which something happens with nobody acting.
    pub fn next_alarm(&self, presence_limit: Duration) -> Option<Timestamp> {
        let lapses = self.entrants.iter().filter_map(|entrant| match entrant.activity {
            Activity::Called { at, .. } => Some(at + presence_limit),
            Activity::Resting | Activity::Waiting { .. } | Activity::Playing(_) => None,
        });
        let phase_ends = if self.phase == Phase::Open { self.ends_at } else { self.judges_at() };
        lapses.chain([phase_ends]).chain(pairing::rematch_time(&self.entrants)).min()
    }

    /// Closes the arena if its time is up, and sends away all who have no game or call to wait for.
    pub(super) fn send_away(&mut self, running: &[GameId], presence_limit: Duration, now: Timestamp) {
        if self.phase == Phase::Open && now >= self.ends_at {
            self.phase = Phase::Closing;
        }
        for entrant in &mut self.entrants {
            let must_rest = match entrant.activity {
                Activity::Resting => false,
                Activity::Playing(id) => !running.contains(&id),
                Activity::Called { at, .. } if now >= at + presence_limit => true,
                Activity::Called { .. } | Activity::Waiting { .. } => self.phase != Phase::Open,
            };
            if must_rest {
                entrant.activity = Activity::Resting;
                entrant.revision = self.revision;
            }
        }
    }

    pub(super) fn end_if_done(&mut self) {
        if self.phase == Phase::Closing && self.entrants.iter().all(|entrant| entrant.activity == Activity::Resting) {
            self.phase = Phase::Over;
            self.opener = None;
            // Every seat is to say so.
            self.entrants.iter_mut().for_each(|entrant| entrant.revision = self.revision);
        }
    }

    /// Whether it is over and calls for a last message. A scheduled one to which nobody came does not.
    pub fn has_a_podium(&self) -> bool {
        self.phase == Phase::Over && (self.occasion.is_none() || !self.entrants.is_empty())
    }

    pub fn seat(&self, entrant: &Entrant, game: Option<Game>, presence_limit: Duration) -> Seat {
        Seat {
            arena: self.id,
            place: self.place,
            public_language: self.language,
            phase: self.phase,
            ends_at: self.ends_at,
            entrant: entrant.clone(),
            presence_limit,
            line: self.line_of(entrant.player.id),
            game,
        }
    }
}
