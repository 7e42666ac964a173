//! News for a message other than the one being answered.

use super::{Arena, Challenge, Game, Seat, Sprint};

#[derive(Clone, Debug)]
pub enum Notice {
    Board(Game),
    /// To whoever is to move.
    Reminder(Game),
    Closed(Challenge, Closing),
    Sprint(Sprint),
    Seat(Seat),
    /// Its table or its phase has changed.
    Arena(Arena),
}

/// Why a challenge closed without a duel.
#[derive(Clone, Copy, Debug)]
pub enum Closing {
    Declined,
    Withdrawn,
    Lapsed,
    Cancelled,
}

impl Notice {
    pub(crate) fn game_mut(&mut self) -> Option<&mut Game> {
        match self {
            Self::Board(game) | Self::Reminder(game) => Some(game),
            Self::Seat(seat) => seat.game.as_mut(),
            Self::Closed(..) | Self::Sprint(_) | Self::Arena(_) => None,
        }
    }
}
