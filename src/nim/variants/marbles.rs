//! Marbles: take up to half; whoever faces the last one loses.

use crate::nim::Position;

pub fn most(position: &Position) -> u16 {
    position.piles.total() / 2
}

pub fn is_lost(position: &Position) -> bool {
    let pile = position.piles.total();
    ladder(pile).last() == Some(pile)
}

/// The lost piles up to `pile`: 1, 3, 7, 15 and so on.
pub fn ladder(pile: u16) -> impl Iterator<Item = u16> {
    std::iter::successors(Some(1_u16), |rung| rung.checked_mul(2).map(|twice| twice + 1))
        .take_while(move |&rung| rung <= pile)
}
