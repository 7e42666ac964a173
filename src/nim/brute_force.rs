//! For tests: the rules written a second way, and a plain search of the game tree over them.

use std::collections::HashMap;

use super::{Last, Piles, Position, Rules, Takes, Variant};

pub fn position(variant: Variant, piles: &[u16]) -> Position {
    Position::opening(Rules::standard(variant), Piles::new(piles).unwrap())
}

/// Every small position of every variant, under each cap and ending.
pub fn small_positions() -> impl Iterator<Item = Position> {
    let mut all: Vec<_> = (1..=130).map(|pile| position(Variant::Marbles, &[pile])).collect();
    for pile in 2..=60 {
        let opening = position(Variant::Fibonacci, &[pile]);
        all.push(opening);
        all.extend((1..=pile / 2 + 1).map(|take| Position { previous: Some(take), ..opening }));
    }
    for last in [Last::Wins, Last::Loses] {
        let mut add = |variant, max_take, piles: &[u16]| {
            all.push(Position::opening(
                Rules { max_take, last, ..Rules::standard(variant) },
                Piles::new(piles).unwrap(),
            ));
        };
        for code in 0..21 * 21 {
            add(Variant::Wythoff, None, &[code / 21, code % 21]);
        }
        for code in 0..6 * 31 {
            add(Variant::Sticks, Some(code / 31 + 1), &[code % 31]);
        }
        for cap in [None, Some(1), Some(2), Some(3), Some(4)] {
            for code in 0..8 * 8 * 8 {
                add(Variant::Classic, cap, &[code / 64, code / 8 % 8, code % 8]);
            }
            for code in 0..4 * 4 * 4 * 4 {
                add(Variant::Classic, cap, &[code / 64, code / 16 % 4, code / 4 % 4, code % 4]);
            }
        }
    }
    for takes in [&[1, 4, 5][..], &[1, 2, 6, 9], &[2, 3], &[2, 5, 7], &[4], &[1, 3, 4, 8]] {
        let rules = Rules::wild(Takes::new(takes).unwrap());
        let two_piles = (0..18 * 18).map(|code| vec![code / 18, code % 18]);
        let three_piles = (0..7 * 7 * 7).map(|code| vec![code / 49, code / 7 % 7, code % 7]);
        let piles = (0..40).map(|pile| vec![pile]).chain(two_piles).chain(three_piles);
        all.extend(piles.map(|piles| Position::opening(rules, Piles::new(&piles).unwrap())));
    }
    all.into_iter()
}

pub fn successors(position: &Position) -> Vec<Position> {
    let mut found = Vec::new();
    for (pile, &size) in position.piles.iter().enumerate() {
        for take in 1..=size {
            let allowed = match (position.rules.variant, position.previous) {
                (Variant::Marbles, _) => 2 * take <= size,
                (Variant::Fibonacci, None) => take < size,
                (Variant::Fibonacci, Some(previous)) => take <= 2 * previous,
                (Variant::Wild, _) => position.rules.takes.contains(&take),
                _ => position.rules.max_take.is_none_or(|cap| take <= cap),
            };
            if !allowed {
                continue;
            }
            let mut next = Position { previous: Some(take), ..*position };
            next.piles[pile] -= take;
            found.push(next);
            if position.rules.variant == Variant::Wythoff && pile == 0 && take <= next.piles[1] {
                next.piles[1] -= take;
                found.push(next);
            }
        }
    }
    found
}

#[derive(Default)]
pub struct Search(HashMap<Position, bool>);

impl Search {
    /// The smallest number that is not the value of a position one move away.
    pub fn value(position: &Position) -> u16 {
        let reached: Vec<u16> = successors(position).iter().map(Self::value).collect();
        (0..=u16::MAX).find(|value| !reached.contains(value)).unwrap()
    }
    pub fn mover_wins(&mut self, position: &Position) -> bool {
        let previous = position.previous.filter(|_| position.rules.variant == Variant::Fibonacci);
        let key = Position { previous, ..*position };
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let wins = match position.piles.total() {
            0 => position.rules.last == Last::Loses,
            _ => successors(position).iter().any(|next| !self.mover_wins(next)),
        };
        self.0.insert(key, wins);
        wins
    }
}
