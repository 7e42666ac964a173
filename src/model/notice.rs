//! News for a message other than the one being answered.

use std::sync::Arc;

use super::{Arena, Challenge, Game, QuizSummary, Seat, Sprint};

#[derive(Clone, Debug)]
pub enum Notice {
    Board(Game),
    /// A ping for whoever is to move in a duel.
    Reminder(Game),
    /// A ping for a player whose seat may have vanished.
    SeatReminder(Seat),
    Closed(Challenge, Closing),
    Sprint(Sprint),
    Seat(Seat),
    Arena(Arc<Arena>),
    Quiz(Arc<QuizSummary>),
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
            Self::Seat(seat) | Self::SeatReminder(seat) => seat.game.as_mut(),
            Self::Closed(..) | Self::Sprint(_) | Self::Arena(_) | Self::Quiz(_) => None,
        }
    }
}
