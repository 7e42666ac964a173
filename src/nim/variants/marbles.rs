//! Marbles: take up to half; whoever faces the last one loses.

use crate::nim::{Counts, Position};

pub fn counts(position: &Position) -> Counts {
    Counts::UpTo(position.piles.total() / 2)
}

pub fn is_lost(position: &Position) -> bool {
    let pile = position.piles.total();
    safe_piles(pile).last() == Some(pile)
}

/// The lost piles up to `pile`: 1, 3, 7, 15 and so on.
pub fn safe_piles(pile: u16) -> impl Iterator<Item = u16> {
    std::iter::successors(Some(1_u16), |safe| safe.checked_mul(2).map(|twice| twice + 1))
        .take_while(move |&safe| safe <= pile)
}
