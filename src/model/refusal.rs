//! A player's mistakes. Each changes nothing and is answered privately.

use super::Name;
use crate::nim::{Illegal, Position, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    UnknownCommand,
    UnknownControl,
    UnknownOption { allowed: Vec<&'static str> },
    RepeatedOption(&'static str),
    BadOption { option: &'static str, expected: Expected },
    UnreadableNumbers(&'static str),
    AmbiguousNumbers(&'static str),
    PileCount(Variant),
    PileSize(Variant),
    TooManyTakes,
    TakeSize,
    RepeatedTake,
    NoFirstMove { smallest_take: u16 },
    DoesNotFit { option: &'static str, fitting: Vec<Variant> },

    NoGame,
    OnlyDaily,
    OnlySprint,
    AlreadyPlaying,
    NotYourGame,
    NotYourTurn { mover: Name },
    OpenOnTheBoard,
    Illegal(Illegal, Position),
    NotOffered,
    GameGone,
    StillRunning,
    AlreadyOver,
    NoHints,
    DailyClosed,
    NothingToReview,
    AlreadyShared,

    SelfChallenge,
    BotChallenge,
    OwnChallenge,
    NotYourChallenge,
    NotYoursToWithdraw,
    AlreadyAccepted,
    OpponentBusy(Name),
    RematchOffered(Name),
    OpponentGone,
    NobodyElseHere,
    NobodyElseWouldSee,

    ArenaFull,
    ArenaClosing,
    ExcludedFromArena,
    NotYourArena,
    InADuel,
    HiddenStats,
    TooFewQuestions { found: usize },

    QuizFull,
    QuizClosed,
    NotYourQuiz,
    IncompleteSchedule,
    UnreadableTime,
    UnreadableZone,
    NoZone,
    MinutesOfAQuiz,
    CannotPost,
    TooManySchedules,

    ServersOnly,
    OwnStatsOnly,
    NotAModerator,
}

/// What an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// A whole number from 1, up to a limit if the option has a fixed one.
    Number {
        most: Option<u16>,
    },
    OneOf(&'static [&'static str]),
    Flag,
    Text {
        longest: u16,
    },
    Player,
    Role,
}
