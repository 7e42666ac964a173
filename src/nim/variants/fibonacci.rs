//! Fibonacci Nim: not the whole pile at first, then up to twice the last take.

use crate::nim::{Counts, Position};

/// As far as the largest pile needs.
pub const NUMBERS: [u16; 15] = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987];

pub fn counts(position: &Position) -> Counts {
    Counts::UpTo(most(position))
}

pub fn most(position: &Position) -> u16 {
    let pile = position.piles.total();
    position.previous.map_or(pile.saturating_sub(1), |previous| pile.min(previous.saturating_mul(2)))
}

pub fn is_lost(position: &Position) -> bool {
    pieces(position.piles.total()).last().is_none_or(|smallest| most(position) < smallest)
}

/// The pile's Zeckendorf terms, largest first.
pub fn pieces(mut pile: u16) -> impl Iterator<Item = u16> {
    NUMBERS.into_iter().rev().filter(move |&number| {
        let fits = number <= pile;
        if fits {
            pile -= number;
        }
        fits
    })
}
