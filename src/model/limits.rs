//! Time limits, and the clock of one turn.

use std::time::Duration;

use super::{Game, Purpose, Timestamp};

const LONGEST_BEFORE_A_REMINDER: Duration = Duration::from_mins(1);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub solo_turn: Duration,
    pub duel_turn: Duration,
    pub blitz_turn: Duration,
    pub challenge: Duration,
    /// How long after acting a player still counts as being there.
    pub presence: Duration,
    pub sprint: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub deadline: Timestamp,
    /// A game keeps the limit that it began with. Format 1 did not store it.
    pub limit: Option<Duration>,
    /// `None` once the player has been reminded, or if they will not be.
    pub remind_at: Option<Timestamp>,
    /// How often a mishap has given the player this turn again.
    pub renewals: u8,
}

impl Turn {
    pub fn next_alarm(&self) -> Timestamp {
        self.remind_at.unwrap_or(self.deadline)
    }
}

impl Limits {
    pub fn of(&self, game: &Game) -> Duration {
        match game.turn.and_then(|turn| turn.limit) {
            Some(limit) => limit,
            None if game.setup.is_blitz => self.blitz_turn,
            None if game.is_duel() => self.duel_turn,
            None => self.solo_turn,
        }
    }

    pub fn new_turn(&self, game: &Game, now: Timestamp) -> Turn {
        let limit = self.of(game);
        let is_reminded = match game.purpose {
            Purpose::Casual => game.is_duel() && !game.setup.is_blitz && game.starter.is_some(),
            // A seat can vanish unnoticed, and only the player who opened has shown that theirs is there.
            Purpose::Arena(_) => game.moves().len() == 1,
            Purpose::Daily(_) => false,
        };
        let remind_at = is_reminded.then(|| now + LONGEST_BEFORE_A_REMINDER.min(limit / 2));
        Turn { deadline: now + limit, limit: Some(limit), remind_at, renewals: 0 }
    }
}
