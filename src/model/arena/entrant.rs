//! One player in an arena, and their view of it.

use std::time::Duration;

use super::Phase;
use crate::model::{ArenaId, Game, GameId, Language, Place, Player, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// They are not in the queue.
    Resting,
    Waiting {
        since: Timestamp,
        acted_at: Timestamp,
    },
    /// They have been asked to tap Ready, and keep their place in the queue meanwhile.
    Called {
        since: Timestamp,
        at: Timestamp,
    },
    Playing(GameId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub player: Player,
    pub language: Language,
    /// This stands for them in others' rows, so that forgetting them leaves no id behind.
    pub number: u32,
    pub activity: Activity,
    pub won: u32,
    pub lost: u32,
    /// The number of the winner of each game that they lost. Format 2 did not store it.
    pub lost_to: Vec<u32>,
    /// The opponent's number and the end of their last game.
    pub last_game: Option<(u32, Timestamp)>,
    pub is_excluded: bool,
    /// Whether they have been pinged in case their seat has vanished.
    pub was_reminded: bool,
    /// The revision that the arena had when they last changed.
    pub revision: u32,
}

/// A player's line in an arena's table.
#[derive(Clone, Debug)]
pub struct Line {
    pub player: Player,
    pub won: u32,
    /// Losses to excluded players are left out.
    pub lost: u32,
}

/// One player's view of an arena.
#[derive(Clone, Debug)]
pub struct Seat {
    pub arena: ArenaId,
    pub place: Place,
    /// The language of the arena's public messages.
    pub public_language: Language,
    pub phase: Phase,
    pub ends_at: Timestamp,
    pub entrant: Entrant,
    /// How long they have to answer a call.
    pub presence_limit: Duration,
    /// `None` before their first result.
    pub line: Option<crate::model::Ranked<Line>>,
    /// The game that they are playing, or have just finished.
    pub game: Option<Game>,
}

impl Entrant {
    pub(super) fn new(player: Player, language: Language, number: u32) -> Self {
        Self {
            player,
            language,
            number,
            activity: Activity::Resting,
            won: 0,
            lost: 0,
            lost_to: Vec::new(),
            last_game: None,
            is_excluded: false,
            was_reminded: false,
            revision: number,
        }
    }

    pub fn must_act(&self) -> bool {
        matches!(self.activity, Activity::Playing(_) | Activity::Called { .. })
    }

    pub fn is_queued(&self) -> bool {
        matches!(self.activity, Activity::Waiting { .. } | Activity::Called { .. })
    }
}
