//! Chance, passed in so that tests can script it.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A source of random choices.
pub trait Dice {
    /// A number below `sides`, which is at least 1, each equally likely.
    fn roll(&mut self, sides: usize) -> usize;
}

/// Rolls the same from one seed in every release, which rand's own range sampling does not promise.
pub struct PortableDice(Xoshiro256PlusPlus);

impl PortableDice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

impl Dice for PortableDice {
    fn roll(&mut self, sides: usize) -> usize {
        usize::try_from(self.0.next_u64() % sides.max(1) as u64).unwrap_or(0)
    }
}

impl<R: Rng> Dice for R {
    fn roll(&mut self, sides: usize) -> usize {
        rand::RngExt::random_range(self, 0..sides.max(1))
    }
}

impl dyn Dice + '_ {
    pub(crate) fn either<T>(&mut self, heads: T, tails: T) -> T {
        if self.roll(2) == 0 { heads } else { tails }
    }

    pub(crate) fn within(&mut self, range: &RangeInclusive<u16>) -> u16 {
        range.clone().nth(self.roll(range.len().max(1))).unwrap_or(*range.start())
    }

    /// Takes a random item out of a bag.
    pub(crate) fn draw_from<T>(&mut self, bag: &mut Vec<T>) -> Option<T> {
        (!bag.is_empty()).then(|| bag.swap_remove(self.roll(bag.len()).min(bag.len() - 1)))
    }

    pub(crate) fn pick<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        match choices.clone().count() {
            0 => None,
            count => choices.nth(self.roll(count)),
        }
    }
}
