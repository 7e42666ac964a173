//! Wild: take one of the allowed numbers from one pile; whoever cannot move loses.

use std::cell::RefCell;
use std::collections::HashMap;

use super::classic::unpaired;
use crate::nim::{Counts, Dice, Piles, Position, Takes};

/// More than can be dealt. Players can invent rules without end, so a full memory starts afresh.
const REMEMBERED_RULES: usize = 256;

thread_local! {
    static TABLES: RefCell<HashMap<Takes, Vec<u8>>> = RefCell::default();
}

pub fn counts(position: &Position, pile: u8) -> Counts {
    Counts::Listed(position.rules.takes.fitting(position.piles.size(pile)))
}

pub fn is_lost(position: &Position) -> bool {
    unpaired(&values(position)) == 0
}

/// Each pile's Grundy value: the size of the classic pile that it plays like.
pub fn values(position: &Position) -> Piles {
    let mut values = position.piles;
    with_table(position.rules.takes, |table| {
        for value in values.iter_mut() {
            *value = table.get(usize::from(*value)).copied().unwrap_or(0).into();
        }
    });
    values
}

/// Reads the value of every size of pile, which is worked out once for each rule.
pub fn with_table<T>(takes: Takes, read: impl FnOnce(&[u8]) -> T) -> T {
    TABLES.with_borrow_mut(|tables| {
        if tables.len() >= REMEMBERED_RULES && !tables.contains_key(&takes) {
            tables.clear();
        }
        read(tables.entry(takes).or_insert_with(|| build_table(takes)))
    })
}

/// A size's value is the smallest number that is not the value of a size one move away.
fn build_table(takes: Takes) -> Vec<u8> {
    let mut table: Vec<u8> = Vec::new();
    for size in 0..=Piles::LARGEST {
        let reached = takes.fitting(size).iter().fold(0_u16, |bits, take| bits | 1 << table[usize::from(size - take)]);
        table.push(u8::try_from(reached.trailing_ones()).unwrap_or(0));
    }
    table
}

/// 1, and two or three more up to 9. All odd would be a game of parity, and 1 to k is sticks.
pub fn deal_takes(dice: &mut dyn Dice) -> Takes {
    // Bit 0 of a set stands for a take of 2.
    let has_an_even_take = |set: u8| set & 0b0101_0101 != 0;
    let is_one_to_k = |set: u8| set.trailing_ones() == set.count_ones();
    let sets =
        (0..=u8::MAX).filter(|&set| matches!(set.count_ones(), 2 | 3) && has_an_even_take(set) && !is_one_to_k(set));
    let set = dice.pick(sets).unwrap_or(0);
    let takes: Vec<u16> = (1..=9).filter(|&take| take == 1 || set >> (take - 2) & 1 == 1).collect();
    Takes::new(&takes).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_repeat_with_the_known_periods() {
        for (takes, period) in [(&[1, 3, 4][..], &[0, 1, 0, 1, 2, 3, 2][..]), (&[2, 3], &[0, 0, 1, 1, 2])] {
            let expected: Vec<u8> = period.iter().copied().cycle().take(1001).collect();
            assert_eq!(with_table(Takes::new(takes).unwrap(), <[u8]>::to_vec), expected);
        }
    }
}
