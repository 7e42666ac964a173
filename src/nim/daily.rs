//! The daily puzzle, which is the same on every install and in every release.

use std::ops::RangeInclusive;

use super::deal::can_end_at_once;
use super::{Dice, Piles, PortableDice, Position, Rules, Variant};

/// The puzzle of a day, counted from 1970-01-01. The week runs from easy to hard.
pub fn daily(day: u32) -> Position {
    let mut dice = PortableDice::new(day.into());
    let cap = (&mut dice as &mut dyn Dice).pick(3..=5).unwrap_or(3);
    // Day 0 was a Thursday.
    let (rules, count, sizes) = match day % 7 {
        4 => (Rules::standard(Variant::Sticks).capped(cap), 1, 14..=30),
        5 => (Rules::standard(Variant::Marbles), 1, 20..=100),
        6 => (Rules::standard(Variant::Wythoff), 2, 8..=20),
        0 => (Rules::standard(Variant::Classic), 3, 3..=9),
        1 => (Rules::standard(Variant::Fibonacci), 1, 35..=80),
        2 => (Rules::standard(Variant::Classic).reversed(), 4, 3..=9),
        _ => (Rules::standard(Variant::Classic).capped(cap).reversed(), 4, 6..=13),
    };
    Position::opening(rules, pick_piles(rules, count, &sizes, &mut dice))
}

/// Picks from a list of all that suit. Every install must agree on the daily, so this order is fixed.
fn pick_piles(rules: Rules, count: u8, sizes: &RangeInclusive<u16>, dice: &mut dyn Dice) -> Piles {
    let smallest = Piles::equal(count, *sizes.start());
    let suitable = std::iter::successors(Some(smallest), |&piles| next_piles(piles, sizes)).filter(|&piles| {
        let position = Position::opening(rules, piles);
        !position.is_lost() && !can_end_at_once(&position)
    });
    dice.pick(suitable.collect::<Vec<_>>().into_iter()).unwrap_or(smallest)
}

/// Counts through every combination of sizes, as an odometer does.
fn next_piles(mut piles: Piles, sizes: &RangeInclusive<u16>) -> Option<Piles> {
    let wheel = piles.iter().position(|size| size < sizes.end())?;
    piles[wheel] += 1;
    piles[..wheel].fill(*sizes.start());
    Some(piles)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_daily_can_be_won() {
        assert!((20_820..20_960).all(|day| !daily(day).is_lost()));
    }

    #[test]
    fn dailies_are_the_same_on_every_install() {
        let week: Vec<String> = (20_822..20_829)
            .map(daily)
            .map(|Position { rules, piles, .. }| {
                format!("{:?} {:?} {:?} {:?}", rules.variant, &*piles, rules.max_take, rules.last)
            })
            .collect();
        insta::assert_snapshot!(week.join("\n"), @r"
        Sticks [22] Some(5) Wins
        Marbles [51] None Loses
        Wythoff [20, 10] None Wins
        Classic [3, 4, 5] None Wins
        Fibonacci [50] None Wins
        Classic [8, 6, 3, 3] None Loses
        Classic [8, 11, 10, 6] Some(5) Loses
        ");
    }
}
