//! Deals opening positions.

use std::ops::RangeInclusive;

use super::variants::wild;
use super::{Dice, Piles, Position, Rules, Variant};

/// Enough to find the rarest position that is asked for: one in 250, when wild's only take is 1,000.
const TRIES: usize = 5000;

/// The piles of wild against a clock, whose values can be worked out in the head.
pub const TIMED_WILD: RangeInclusive<u16> = 4..=12;

/// The positions that a deal is drawn from.
pub struct Deck {
    pub rules: Rules,
    pub smallest: u16,
    /// The most that each pile may hold.
    pub largest: Piles,
}

impl Deck {
    pub fn new(rules: Rules, piles: u8, sizes: RangeInclusive<u16>) -> Self {
        Self { rules, smallest: *sizes.start(), largest: Piles::equal(piles, *sizes.end()) }
    }

    pub fn usual(rules: Rules) -> Self {
        let (piles, sizes) = match (rules.variant, rules.takes.last()) {
            (Variant::Marbles, _) => (1, 10..=100),
            (Variant::Sticks, _) => (1, 21..=21),
            (Variant::Classic, _) => (3, 3..=9),
            // A player's own takes may be too large for the usual piles.
            (Variant::Wild, Some(&most @ 10..)) => (2, most.min(Piles::LARGEST / 2)..=(3 * most).min(Piles::LARGEST)),
            (Variant::Wythoff | Variant::Wild, _) => (2, 8..=20),
            (Variant::Fibonacci, _) => (1, 20..=50),
        };
        Self::new(rules, piles, sizes)
    }

    pub fn draw(&self, dice: &mut dyn Dice) -> Position {
        let mut piles = self.largest;
        piles.iter_mut().for_each(|size| *size = dice.within(&(self.smallest.min(*size)..=*size)));
        Position::opening(with_takes(self.rules, dice), piles)
    }

    /// As [`Self::draw`], but half of Fibonacci's positions are from the middle of a game.
    pub fn draw_under_way(&self, dice: &mut dyn Dice) -> Position {
        let position = self.draw(dice);
        let is_under_way = self.rules.variant == Variant::Fibonacci && dice.either(true, false);
        Position { previous: is_under_way.then(|| dice.within(&(1..=position.piles.total().div_ceil(4)))), ..position }
    }
}

fn with_takes(rules: Rules, dice: &mut dyn Dice) -> Rules {
    if rules.awaits_takes() { Rules::wild(wild::deal_takes(dice)) } else { rules }
}

/// The first drawn position that suits. `None` if there seems to be none.
fn find(draw: impl FnMut() -> Position, suits: impl Fn(&Position) -> bool) -> Option<Position> {
    std::iter::repeat_with(draw).take(TRIES).find(suits)
}

/// An opening that the starter can win, or cannot, as asked. Whatever is given stays as it is, so
/// where that leaves no such opening (sticks is always 21), this is any that has a first move.
pub fn deal(rules: Rules, piles: Option<Piles>, starter_wins: bool, dice: &mut dyn Dice) -> Position {
    let deck = Deck::usual(rules);
    let mut draw = || match piles {
        Some(piles) => Position::opening(with_takes(rules, dice), piles),
        None => deck.draw(dice),
    };
    if !rules.awaits_takes() && (piles.is_some() || rules.variant == Variant::Sticks) {
        return draw();
    }
    let is_fair = |position: &Position| position.is_lost() != starter_wins && !position.is_over();
    find(&mut draw, |position| is_fair(position) && !is_plain_sailing(position))
        .or_else(|| find(&mut draw, is_fair))
        // Equal piles are lost for the starter, and the largest have a move.
        .unwrap_or_else(|| Position { piles: piles.unwrap_or(deck.largest), ..draw() })
}

/// Whether the position can be won with no thought for the strategy.
pub fn is_plain_sailing(position: &Position) -> bool {
    can_end_at_once(position) || invites_mirroring(position)
}

/// Whether one move can end the game, as with equal piles in Wythoff.
pub fn can_end_at_once(position: &Position) -> bool {
    position.choices().filter_map(|choice| choice.take(choice.most())).any(|take| position.after(take).is_over())
}

/// In wild, whoever leaves two equal piles wins by copying, without a thought for the rule.
fn invites_mirroring(position: &Position) -> bool {
    match position.piles[..] {
        [first, second] if position.rules.variant == Variant::Wild => {
            first == second || position.rules.takes.contains(&first.abs_diff(second))
        }
        _ => false,
    }
}

/// Whether there is a winning move, and at most one move in `moves` is one.
pub fn wins_at_most_one_in(moves: usize, position: &Position) -> bool {
    !position.is_lost() && moves * position.winning_takes().count() <= position.take_count()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;
    use crate::nim::Takes;

    fn dealt(rules: Rules, starter_wins: bool) -> Vec<Position> {
        let mut dice = SmallRng::seed_from_u64(5);
        (0..100).map(|_| deal(rules, None, starter_wins, &mut dice)).collect()
    }

    fn totals(variant: Variant, starter_wins: bool) -> BTreeSet<u16> {
        dealt(Rules::standard(variant), starter_wins).iter().map(|position| position.piles.total()).collect()
    }

    #[test]
    fn the_side_that_should_win_can() {
        let own_takes = [&[2, 3][..], &[1], &[50], &[7, 300, 999], &[1000], &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]];
        let mut all: Vec<Rules> = own_takes.map(|takes| Rules::wild(Takes::new(takes).unwrap())).into();
        for standard in Variant::RACED.map(Rules::standard) {
            all.push(standard);
            all.extend(standard.variant.allows_last().then_some(standard.reversed()));
            if standard.variant.allows_max_take() {
                all.extend((1..=10).map(|cap| standard.capped(cap)));
            }
        }
        for (rules, starter_wins) in all.into_iter().flat_map(|rules| [(rules, true), (rules, false)]) {
            for position in dealt(rules, starter_wins) {
                assert!(position.is_lost() != starter_wins && !position.is_over(), "{position:?}");
            }
        }
    }

    #[test]
    fn a_computer_that_opens_at_marbles_opens_from_a_safe_pile() {
        assert_eq!(totals(Variant::Marbles, false), [15, 31, 63].into());
    }

    #[test]
    fn sticks_is_always_21() {
        assert_eq!([true, false].map(|starter_wins| totals(Variant::Sticks, starter_wins)), [[21].into(), [21].into()]);
    }

    #[test]
    fn wild_deals_many_rules_and_none_that_a_trick_wins() {
        let positions = [true, false].map(|starter_wins| dealt(Rules::standard(Variant::Wild), starter_wins)).concat();
        for Position { rules: Rules { takes, .. }, piles, .. } in &positions {
            let most = usize::from(takes[takes.len() - 1]);
            assert!(takes[0] == 1 && (3..=4).contains(&takes.len()) && takes.len() < most && most <= 9, "{takes:?}");
            assert!(takes.iter().any(|take| take % 2 == 0), "{takes:?}");
            assert!(piles.all_differ() && !takes.contains(&piles[0].abs_diff(piles[1])), "{takes:?} {piles:?}");
        }
        assert!(positions.iter().map(|position| position.rules.takes.to_vec()).collect::<BTreeSet<_>>().len() > 50);
    }
}
