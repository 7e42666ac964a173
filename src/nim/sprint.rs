//! The sprint's positions, which grow harder with the count of those solved.

use super::deal::{Deck, can_end_at_once, find, invites_mirroring, wins_at_most_one_in};
use super::{Dice, Position, Rules, Variant, deal};

const POSITIONS_IN_A_STAGE: u32 = 3;
/// As many as a board can offer.
const MOST_MOVES: usize = 100;
/// Piles grow no further from this stage on.
const LAST_STAGE: u16 = 24;

/// A winnable position that `is_new` accepts. With `drill`, it is of that variant.
pub fn deal_sprint(
    drill: Option<Variant>,
    solved: u32,
    is_new: impl Fn(&Position) -> bool,
    dice: &mut dyn Dice,
) -> Position {
    let stage = u16::try_from(solved / POSITIONS_IN_A_STAGE).unwrap_or(LAST_STAGE).min(LAST_STAGE);
    let deck = drill.map_or_else(|| ladder(stage, solved), |variant| drill_deck(variant, stage));
    let suits = |position: &Position| {
        position.take_count() <= MOST_MOVES
            && !can_end_at_once(position)
            && !invites_mirroring(position)
            && wins_at_most_one_in(3, position)
    };
    let mut draw = || {
        let mut position = deck.draw(dice);
        // An opening of Fibonacci this large has too many moves, so the game is under way.
        if deck.rules.variant == Variant::Fibonacci && position.take_count() > MOST_MOVES {
            position.previous = Some(dice.within(&(3..=25)));
        }
        position
    };
    // Only a drill on marbles can run out of new positions, after more than 180.
    find(&mut draw, |position| is_new(position) && suits(position))
        .or_else(|| find(&mut draw, suits))
        .unwrap_or_else(|| deal(deck.rules, None, true, dice))
}

fn ladder(stage: u16, solved: u32) -> Deck {
    let [sticks, classic, wythoff, wild] =
        [Variant::Sticks, Variant::Classic, Variant::Wythoff, Variant::Wild].map(Rules::standard);
    let (rules, piles, sizes) = match (stage, solved % POSITIONS_IN_A_STAGE) {
        (0, _) => (sticks, 1, 5..=15),
        (1, _) => (Rules::standard(Variant::Marbles), 1, 9..=40),
        (2, _) => (classic, 3, 1..=7),
        (3, _) => (Rules::standard(Variant::Fibonacci), 1, 14..=50),
        (4, _) => (wythoff, 2, 5..=20),
        (5, 0) => (sticks.capped(6), 1, 22..=60),
        (5, _) => (classic.capped(4), 3, 5..=14),
        (6, 0) => (sticks.capped(5).reversed(), 1, 20..=60),
        (6, 1) => (classic.reversed(), 3, 1..=9),
        (6, _) => (wythoff.reversed(), 2, 2..=16),
        (7, _) => (classic, 4, 3..=15),
        (8, _) => (wild, 2, 8..=20),
        (_, 0) => (classic.capped(5).reversed(), 4, 6..=stage + 6),
        (_, 1) => (classic, 5, 3..=stage + 6),
        _ => (wild, 3, 8..=stage + 12),
    };
    Deck { rules, piles, sizes }
}

fn drill_deck(variant: Variant, stage: u16) -> Deck {
    let standard = Rules::standard(variant);
    let rules = if variant.allows_last() && stage % 4 == 3 { standard.reversed() } else { standard };
    let (rules, piles, sizes) = match variant {
        Variant::Sticks => (rules.capped(3 + stage / 2), 1, 5 + stage..=20 + 15 * stage),
        Variant::Marbles => (rules, 1, 5 + stage..=(20 + 15 * stage).min(201)),
        Variant::Fibonacci => (rules, 1, 6 + stage..=20 + 12 * stage),
        Variant::Classic => (rules, if stage < 4 { 3 } else { 4 }, 1..=5 + stage),
        Variant::Wythoff => (rules, 2, 2..=10 + 2 * stage),
        Variant::Wild => (rules, if stage < 5 { 2 } else { 3 }, 4..=10 + 2 * stage),
    };
    Deck { rules, piles, sizes }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;

    /// The average score of a player who solves the first `stages`, and guesses from then on.
    fn average_score(stages: u32, dice: &mut dyn Dice) -> f64 {
        let mut total = 0;
        for _ in 0..300 {
            let (mut solved, mut lives) = (stages * POSITIONS_IN_A_STAGE, 3);
            while lives > 0 {
                let position = deal_sprint(None, solved, |_| true, dice);
                if position.is_winning(dice.pick(position.takes()).unwrap()) { solved += 1 } else { lives -= 1 }
            }
            total += solved;
        }
        f64::from(total) / 300.0
    }

    #[test]
    fn guessing_averages_under_two_and_passes_no_stage() {
        let mut dice = SmallRng::seed_from_u64(9);
        for stages in 0..10 {
            let gained = average_score(stages, &mut dice) - f64::from(stages * POSITIONS_IN_A_STAGE);
            assert!(gained < 2.0, "{gained} by guessing in stage {stages}");
        }
    }

    #[test]
    fn a_long_run_repeats_nothing_and_few_moves_win() {
        let mut dice = SmallRng::seed_from_u64(10);
        for drill in Variant::all().map(Some).chain([None]) {
            let mut seen = HashSet::new();
            // Two misses at the start, where positions are fewest.
            for solved in [0, 0].into_iter().chain(0..150) {
                let position = deal_sprint(drill, solved, |position| !seen.contains(position), &mut dice);
                let winning = position.takes().filter(|&take| position.is_winning(take)).count();
                assert!((1..=position.take_count() / 3).contains(&winning), "{position:?}");
                assert!(seen.insert(position) && position.take_count() <= MOST_MOVES, "{position:?}");
                assert!(drill.is_none_or(|variant| variant == position.rules.variant));
            }
        }
    }
}
