//! What the bot has to say, as data. The view finds the words.

use super::Settings;
use crate::model::{Challenge, Game, Page, Player, Ranked, Refusal, Side, Standing};
use crate::nim::Variant;

#[derive(Clone, Debug)]
pub enum Reply {
    /// A game, as a new message.
    Board(Game),
    /// A game, in place of the board that was clicked.
    Redraw(Game),
    Hint(Game),
    Review {
        game: Game,
        viewer: Option<Side>,
    },
    RulesOfGame(Game),
    RulesOf(Variant),

    Challenge(Challenge),
    Accepted(Game),
    Closed(Challenge, Closing),
    /// The clicked challenge closed some time ago.
    ChallengeGone,

    Leaderboard {
        page: Page,
        own: Option<Ranked>,
        in_place: bool,
    },
    Stats(Stats),
    Help(Settings),

    ConfirmForget,
    Forgotten,
    ConfirmReset,
    Reset,
    Voided {
        player: Player,
        games: usize,
    },
    Excluded(Player),
    Included(Player),

    Refused(Refusal),
    /// This request has been seen before, and its first sighting answers it.
    Repeated,
}

#[derive(Clone, Copy, Debug)]
pub enum Closing {
    Declined,
    Withdrawn,
    Lapsed,
    Cancelled,
}

#[derive(Clone, Debug)]
pub struct Stats {
    pub standing: Standing,
    pub solo_rank: Option<i64>,
    pub duels_rank: Option<i64>,
    pub daily_streak: u32,
}

impl Reply {
    /// The game whose state or deadline this shows.
    pub(super) fn game_mut(&mut self) -> Option<&mut Game> {
        match self {
            Self::Board(game) | Self::Redraw(game) | Self::Accepted(game) | Self::RulesOfGame(game) => Some(game),
            _ => None,
        }
    }
}
