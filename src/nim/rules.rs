//! The six variants, and the options that each allows.

use std::ops::RangeInclusive;

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::Takes;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Variant {
    Marbles,
    Sticks,
    Classic,
    Wythoff,
    Fibonacci,
    Wild,
}

impl Variant {
    /// Sticks is left out: it is always 21, which players know by heart.
    pub const RACED: [Self; 5] = [Self::Marbles, Self::Classic, Self::Wythoff, Self::Fibonacci, Self::Wild];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        <Self as VariantArray>::VARIANTS.iter().copied()
    }

    /// Every variant, from the one after this round to this.
    pub fn following(self) -> impl Iterator<Item = Self> {
        Self::all().filter(move |&other| other > self).chain(Self::all().filter(move |&other| other <= self))
    }

    /// How many piles a player may ask for.
    pub fn pile_counts(self) -> RangeInclusive<u8> {
        match self {
            Self::Classic | Self::Wild => 1..=8,
            Self::Wythoff => 2..=2,
            Self::Marbles | Self::Sticks | Self::Fibonacci => 1..=1,
        }
    }

    /// The smallest pile that a player may ask for.
    pub fn smallest_pile(self) -> u16 {
        match self {
            Self::Marbles | Self::Fibonacci => 2,
            Self::Sticks | Self::Classic | Self::Wythoff | Self::Wild => 1,
        }
    }

    pub fn allows_max_take(self) -> bool {
        matches!(self, Self::Sticks | Self::Classic)
    }

    pub fn allows_last(self) -> bool {
        matches!(self, Self::Sticks | Self::Classic | Self::Wythoff)
    }

    pub fn allows_takes(self) -> bool {
        self == Self::Wild
    }
}

/// What happens to whoever gets the last piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Last {
    Wins,
    Loses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub variant: Variant,
    pub max_take: Option<u16>,
    pub last: Last,
    pub takes: Takes,
}

impl Rules {
    pub fn standard(variant: Variant) -> Self {
        Self {
            variant,
            max_take: (variant == Variant::Sticks).then_some(3),
            last: if variant == Variant::Marbles { Last::Loses } else { Last::Wins },
            takes: Takes::default(),
        }
    }

    pub fn wild(takes: Takes) -> Self {
        Self { takes, ..Self::standard(Variant::Wild) }
    }

    pub fn capped(self, max_take: u16) -> Self {
        Self { max_take: Some(max_take), ..self }
    }

    pub fn reversed(self) -> Self {
        Self { last: Last::Loses, ..self }
    }

    /// Whether these are wild's rules with the takes still to be dealt.
    pub fn awaits_takes(&self) -> bool {
        self.variant == Variant::Wild && self.takes.is_empty()
    }
}
