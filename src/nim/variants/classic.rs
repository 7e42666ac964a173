//! Classic Nim, with or without a cap. Sticks is this with one pile and a cap.

use crate::nim::{Counts, Last, Piles, Position};

pub fn counts(position: &Position, pile: u8) -> Counts {
    Counts::UpTo(position.piles.size(pile).min(position.rules.max_take.unwrap_or(u16::MAX)))
}

pub fn is_lost(position: &Position) -> bool {
    let values = values(position);
    unpaired(&values) == u16::from(is_reversed(position.rules.last, &values))
}

/// Under a cap, two moves can always add up to this.
pub fn cycle(position: &Position) -> Option<u16> {
    position.rules.max_take.map(|cap| cap.saturating_add(1))
}

/// What counts of each pile: all of it, or under a cap the remainder after whole cycles.
pub fn values(position: &Position) -> Piles {
    let mut values = position.piles;
    if let Some(cycle) = cycle(position) {
        values.iter_mut().for_each(|value| *value %= cycle);
    }
    values
}

/// The powers of two that occur an odd number of times, as bits.
pub fn unpaired(values: &Piles) -> u16 {
    values.iter().fold(0, |odd, value| odd ^ value)
}

/// Where the last piece loses, the aim flips once only 0s and 1s remain.
pub fn is_reversed(last: Last, values: &Piles) -> bool {
    last == Last::Loses && values.largest() <= 1
}
