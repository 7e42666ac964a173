//! The five variants, and the options that each allows.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Variant {
    Marbles,
    Sticks,
    Classic,
    Wythoff,
    Fibonacci,
}

impl Variant {
    /// How many piles a player may ask for.
    pub fn pile_counts(self) -> RangeInclusive<u8> {
        match self {
            Self::Classic => 1..=8,
            Self::Wythoff => 2..=2,
            Self::Marbles | Self::Sticks | Self::Fibonacci => 1..=1,
        }
    }

    /// The smallest opening pile that leaves a move to make.
    pub fn smallest_pile(self) -> u16 {
        match self {
            Self::Marbles | Self::Fibonacci => 2,
            Self::Sticks | Self::Classic | Self::Wythoff => 1,
        }
    }

    pub fn allows_max_take(self) -> bool {
        matches!(self, Self::Sticks | Self::Classic)
    }

    pub fn allows_last(self) -> bool {
        matches!(self, Self::Sticks | Self::Classic | Self::Wythoff)
    }
}

/// What happens to whoever gets the last piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Last {
    Wins,
    Loses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    pub variant: Variant,
    pub max_take: Option<u16>,
    pub last: Last,
}

impl Rules {
    pub fn standard(variant: Variant) -> Self {
        Self {
            variant,
            max_take: (variant == Variant::Sticks).then_some(3),
            last: if variant == Variant::Marbles { Last::Loses } else { Last::Wins },
        }
    }
}
