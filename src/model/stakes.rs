//! Whether a game is ranked. Nothing else decides that.

use super::{Setup, Side};
use crate::nim::{Position, Variant};

/// The limit holds for one pair of players in one server.
pub const RANKED_DUELS_A_DAY: i64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    Ranked,
    Practice(Practice),
}

/// Why a game is not ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    /// The player's own options make it practice, and a rematch repeats them.
    Chosen,
    Unwinnable,
    KnownByHeart,
    PairLimit,
    Excluded,
    /// A player's stored record cannot be read, and must not be overwritten.
    UnreadableRecord,
}

impl Stakes {
    pub fn of_solo_game(setup: &Setup, opening: &Position, starter: Side) -> Self {
        let can_be_won = opening.is_lost() == (starter == Side::Rival);
        Self::Ranked.unless(setup.is_practice, Practice::Chosen).unless(!can_be_won, Practice::Unwinnable)
    }

    pub fn of_duel(setup: &Setup) -> Self {
        let is_sticks = setup.rules.variant == Variant::Sticks;
        Self::Ranked.unless(setup.is_practice, Practice::Chosen).unless(is_sticks, Practice::KnownByHeart)
    }

    pub fn given_exclusion(self, anyone_is_excluded: bool) -> Self {
        self.unless(anyone_is_excluded, Practice::Excluded)
    }

    pub fn given_unreadable_record(self, any_is_unreadable: bool) -> Self {
        self.unless(any_is_unreadable, Practice::UnreadableRecord)
    }

    /// `earlier` counts the ranked duels that the pair has begun today, before this one.
    pub fn given_duels_today(self, earlier: i64) -> Self {
        self.unless(earlier >= RANKED_DUELS_A_DAY, Practice::PairLimit)
    }

    pub fn is_ranked(self) -> bool {
        self == Self::Ranked
    }

    /// An earlier reason stands.
    fn unless(self, condition: bool, reason: Practice) -> Self {
        if condition && self.is_ranked() { Self::Practice(reason) } else { self }
    }
}
