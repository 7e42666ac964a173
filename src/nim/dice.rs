//! Chance, passed in so that tests can script it.

use std::ops::RangeInclusive;

/// A source of random choices.
pub trait Dice {
    /// A number below `sides`, which is at least 1, each equally likely.
    fn roll(&mut self, sides: usize) -> usize;
}

impl<R: rand::Rng> Dice for R {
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

    pub(crate) fn pick<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        match choices.clone().count() {
            0 => None,
            count => choices.nth(self.roll(count)),
        }
    }
}
