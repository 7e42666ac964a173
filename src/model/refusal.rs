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
    UnreadablePiles,
    AmbiguousPiles,
    PileCount(Variant),
    PileSize(Variant),
    MaxTakeDoesNotFit(Variant),
    LastDoesNotFit(Variant),

    NoGame,
    OnlyDaily,
    AlreadyPlaying,
    NotYourGame,
    NotYourTurn { mover: Name },
    Illegal(Illegal, Position),
    GameGone,
    StillRunning,
    NoHintInRankedDuel,
    NoHintInDaily,
    DailyClosed,
    NothingToReview,

    SelfChallenge,
    BotChallenge,
    OwnChallenge,
    NotYourChallenge,
    AlreadyAccepted,
    ChallengerBusy(Name),
    RematchOffered(Name),
    OpponentGone,
    NobodyToChallenge,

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
}
