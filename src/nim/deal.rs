//! Picks opening piles, for ordinary games and for the daily puzzle.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Dice, Last, Piles, Position, Rules, Variant};

/// Piles from which the starter can win, or cannot, as asked. Where the rules leave no such
/// piles (sticks is always 21), the smallest are dealt.
pub fn deal(rules: Rules, starter_wins: bool, dice: &mut dyn Dice) -> Piles {
    let (count, sizes) = match rules.variant {
        Variant::Marbles => (1, 10..=100),
        Variant::Sticks => (1, 21..=21),
        Variant::Classic => (3, 3..=9),
        Variant::Wythoff => (2, 8..=20),
        Variant::Fibonacci => (1, 20..=50),
    };
    deal_from(rules, count, &sizes, starter_wins, dice)
}

/// The puzzle of a day, counted from 1970-01-01. The week runs from easy to hard.
pub fn daily(day: u32) -> Position {
    let capped = |variant, cap| Rules { max_take: Some(cap), ..Rules::standard(variant) };
    let reversed = |rules| Rules { last: Last::Loses, ..rules };
    let mut dice = PortableDice(Xoshiro256PlusPlus::seed_from_u64(day.into()));
    let cap = (&mut dice as &mut dyn Dice).pick(3..=5).unwrap_or(3);
    // Day 0 was a Thursday.
    let (rules, count, sizes) = match day % 7 {
        4 => (capped(Variant::Sticks, cap), 1, 14..=30),
        5 => (Rules::standard(Variant::Marbles), 1, 20..=100),
        6 => (Rules::standard(Variant::Wythoff), 2, 8..=20),
        0 => (Rules::standard(Variant::Classic), 3, 3..=9),
        1 => (Rules::standard(Variant::Fibonacci), 1, 35..=80),
        2 => (reversed(Rules::standard(Variant::Classic)), 4, 3..=9),
        _ => (reversed(capped(Variant::Classic, cap)), 4, 6..=13),
    };
    Position::opening(rules, deal_from(rules, count, &sizes, true, &mut dice))
}

fn deal_from(rules: Rules, count: u8, sizes: &RangeInclusive<u16>, starter_wins: bool, dice: &mut dyn Dice) -> Piles {
    let smallest = Piles::equal(count, *sizes.start());
    let suitable = std::iter::successors(Some(smallest), |&piles| next_piles(piles, sizes)).filter(|&piles| {
        let position = Position::opening(rules, piles);
        // Equal piles in Wythoff would be over in one move.
        position.is_lost() != starter_wins && !position.largest_takes().any(|take| position.after(take).is_over())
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

/// A named generator and a plain remainder: rand's own range sampling may change between releases.
struct PortableDice(Xoshiro256PlusPlus);

impl Dice for PortableDice {
    fn roll(&mut self, sides: usize) -> usize {
        usize::try_from(self.0.next_u64() % sides.max(1) as u64).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::rngs::SmallRng;
    use strum::VariantArray;

    use super::*;

    fn dealt(rules: Rules, starter_wins: bool) -> BTreeSet<Vec<u16>> {
        let mut dice = SmallRng::seed_from_u64(5);
        (0..100).map(|_| deal(rules, starter_wins, &mut dice).to_vec()).collect()
    }

    #[test]
    fn the_side_that_should_win_can() {
        for &variant in Variant::VARIANTS.iter().filter(|&&variant| variant != Variant::Sticks) {
            let standard = Rules::standard(variant);
            let mut all = vec![standard];
            all.extend(variant.allows_last().then_some(Rules { last: Last::Loses, ..standard }));
            if variant.allows_max_take() {
                all.extend((1..=10).map(|cap| Rules { max_take: Some(cap), ..standard }));
            }
            for (rules, starter_wins) in all.into_iter().flat_map(|rules| [(rules, true), (rules, false)]) {
                for piles in dealt(rules, starter_wins) {
                    let position = Position::opening(rules, Piles::new(&piles).unwrap());
                    assert_ne!(position.is_lost(), starter_wins, "{position:?}");
                }
            }
        }
    }

    #[test]
    fn a_computer_that_opens_at_marbles_opens_from_the_ladder() {
        assert_eq!(dealt(Rules::standard(Variant::Marbles), false), [vec![15], vec![31], vec![63]].into());
    }

    #[test]
    fn sticks_is_always_21() {
        for starter_wins in [true, false] {
            assert_eq!(dealt(Rules::standard(Variant::Sticks), starter_wins), [vec![21]].into());
        }
    }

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
