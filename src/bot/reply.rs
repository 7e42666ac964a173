//! What the bot has to say, as data. The view finds the words.

use super::Settings;
use crate::model::{
    Arena, Challenge, Closing, Day, Game, Language, Month, Name, Notice, Page, Player, Ranked, Refusal, Seat, Sprint,
    Standing,
};
use crate::nim::{Position, Variant};

#[derive(Debug)]
pub struct Response {
    pub reply: Reply,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Board(Game, Placement),
    /// With an earlier day whose puzzle can still be finished.
    Daily(Game, Option<Day>),
    Sprint(Sprint, Placement),
    ConfirmResign(Game),
    Resigned,
    SharedDaily(Game, Language),
    SharedSprint(Sprint, Language),

    Nudge(Game),
    Hint(Game),
    Review(Game),
    HowToWin(Game),
    RulesOfGame(Game),
    RulesOfPosition(Position),
    RulesOf(Variant),

    Challenge {
        challenge: Challenge,
        may_ping: bool,
    },
    /// The other player must show that they are there.
    Called {
        challenge: Challenge,
        may_ping: bool,
    },
    StillWaiting(Challenge),
    Accepted(Game),
    Closed(Challenge, Closing),
    /// The clicked challenge closed some time ago.
    ChallengeGone,

    ArenaOpened(Arena),
    /// Privately, to someone who cannot open another, or has come too late.
    ArenaAsItStands(Arena),
    ArenaEnding,
    /// The end of an arena, which nobody has announced yet.
    Podium(Arena),
    Seat(Box<Seat>, Placement),

    Leaderboard {
        page: Page,
        own: Option<Ranked<Standing>>,
        month: Month,
        last_months_winners: Vec<Standing>,
        in_place: bool,
        language: Language,
    },
    Stats(Stats, Language),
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
    /// With the server's setting.
    Languages(Option<Language>),
    LanguageSet(Option<Language>),

    Refused(Refusal),
    /// This request has been seen before, and its first sighting answers it.
    Repeated,
}

/// Where a board or a seat goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Placement {
    New,
    /// New, after a click on the arena's public message.
    BesideArena,
    /// In place of the message that was clicked.
    InPlace,
    /// The same, saying that this player's tap made no move.
    Outdated(Name),
}

#[derive(Clone, Debug)]
pub struct Stats {
    pub standing: Standing,
    pub month: Month,
    pub solo_rank: Option<i64>,
    pub duels_rank: Option<i64>,
    pub sprint_rank: Option<i64>,
    pub daily_streak: u32,
    pub best_daily_streak: i64,
}

impl Reply {
    /// The game whose state or deadline this shows.
    pub fn game_mut(&mut self) -> Option<&mut Game> {
        match self {
            Self::Board(game, _) | Self::Daily(game, _) | Self::Accepted(game) | Self::RulesOfGame(game) => Some(game),
            Self::Seat(seat, _) => seat.game.as_mut(),
            _ => None,
        }
    }
}
