//! Wythoff's game: any number from one pile, or the same from both.

use crate::nim::{Counts, Last, Position, Source};

pub fn counts(position: &Position, from: Source) -> Counts {
    Counts::UpTo(match from {
        Source::Pile(pile) => position.piles.size(pile),
        Source::Both => pair(position).0,
    })
}

pub fn is_lost(position: &Position) -> bool {
    let (smaller, larger) = pair(position);
    safe_pair(position.rules.last, larger - smaller) == (smaller, larger)
}

/// The two piles, smaller first.
pub fn pair(position: &Position) -> (u16, u16) {
    let first = position.piles.size(0);
    let second = position.piles.size(1);
    (first.min(second), first.max(second))
}

/// The one lost position whose piles differ by `gap`.
pub fn safe_pair(last: Last, gap: u16) -> (u16, u16) {
    let smaller = match (last, u64::from(gap)) {
        (Last::Loses, 0) => 2,
        (Last::Loses, 1) => 0,
        // The gap times the golden ratio, rounded down, without floats.
        (_, gap) => gap.midpoint((5 * gap * gap).isqrt()),
    };
    let smaller = u16::try_from(smaller).unwrap_or(u16::MAX);
    (smaller, smaller.saturating_add(gap))
}
