//! The sprint's questions, which grow harder with the count of those solved.

use super::deal::{Deck, TIMED_WILD, is_plain_sailing};
use super::fair::{Kind, deal_question};
use super::{Dice, Position, Question, Rules, Variant, deal};

const POSITIONS_IN_A_STAGE: u32 = 3;
/// Piles grow no further from this stage on.
const LAST_STAGE: u16 = 12;

/// A winnable position that `is_new` accepts. With `drill`, it is of that variant.
pub fn deal_sprint(
    drill: Option<Variant>,
    solved: u32,
    is_new: impl Fn(&Position) -> bool,
    dice: &mut dyn Dice,
) -> Question {
    let stage = u16::try_from(solved / POSITIONS_IN_A_STAGE).unwrap_or(LAST_STAGE).min(LAST_STAGE);
    let deck = drill.map_or_else(|| ladder(stage, solved), |variant| drill_deck(variant, stage));
    let draw = |dice: &mut dyn Dice| deck.draw_under_way(dice);
    // Only a long drill on one pile can run out of new positions.
    deal_question(Kind::Sprint, draw, |position| is_new(position) && !is_plain_sailing(position), dice)
        .or_else(|| deal_question(Kind::Sprint, draw, |position| !is_plain_sailing(position), dice))
        .unwrap_or_else(|| Question::of_moves(deal(deck.rules, None, true, dice), dice))
}

fn ladder(stage: u16, solved: u32) -> Deck {
    let [sticks, classic, wythoff, wild] =
        [Variant::Sticks, Variant::Classic, Variant::Wythoff, Variant::Wild].map(Rules::standard);
    let (rules, piles, sizes) = match (stage, solved % POSITIONS_IN_A_STAGE) {
        (0, _) => (sticks, 1, 5..=15),
        (1, _) => (Rules::standard(Variant::Marbles), 1, 9..=45),
        (2, _) => (classic, 3, 1..=7),
        (3, _) => (Rules::standard(Variant::Fibonacci), 1, 14..=54),
        (4, _) => (wythoff, 2, 5..=20),
        (5, 0) => (sticks.capped(6), 1, 22..=60),
        (5, _) => (classic.capped(4), 3, 5..=14),
        (6, 0) => (sticks.capped(5).reversed(), 1, 20..=60),
        (6, 1) => (classic.reversed(), 3, 1..=9),
        (6, _) => (wythoff.reversed(), 2, 2..=16),
        (7, _) => (classic, 4, 3..=15),
        (8, _) => (wild, 2, TIMED_WILD),
        (_, 0) => (classic.capped(5).reversed(), 4, 6..=stage + 6),
        (_, 1) => (classic, 5, 3..=15),
        _ => (wild, 3, TIMED_WILD),
    };
    Deck::new(rules, piles, sizes)
}

fn drill_deck(variant: Variant, stage: u16) -> Deck {
    let standard = Rules::standard(variant);
    let rules = if variant.allows_last() && stage % 4 == 3 { standard.reversed() } else { standard };
    let (rules, piles, sizes) = match variant {
        Variant::Sticks => (rules.capped(3 + stage / 2), 1, 5 + stage..=20 + 20 * stage),
        Variant::Marbles => (rules, 1, 5 + stage..=25 + 20 * stage),
        Variant::Fibonacci => (rules, 1, 6 + stage..=33 + 9 * stage),
        Variant::Classic => (rules, if stage < 4 { 3 } else { 4 }, 1..=(6 + stage).min(15)),
        Variant::Wythoff => (rules, 2, 2..=10 + 2 * stage),
        Variant::Wild => (rules, if stage < 5 { 2 } else { 3 }, TIMED_WILD),
    };
    Deck::new(rules, piles, sizes)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;
    use crate::nim::fair::assert_no_shortcut;

    /// The questions of a run that solves this many, after two misses at the start, where positions are fewest.
    fn run(drill: Option<Variant>, length: u32, dice: &mut dyn Dice) -> Vec<Question> {
        let mut seen = HashSet::new();
        let ask = |solved| {
            let question = deal_sprint(drill, solved, |position| !seen.contains(position), dice);
            assert!(seen.insert(question.position), "{question:?}");
            question
        };
        [0, 0].into_iter().chain(0..length).map(ask).collect()
    }

    #[test]
    fn a_long_run_repeats_nothing_and_few_moves_win() {
        let mut dice = SmallRng::seed_from_u64(10);
        for drill in Variant::all().map(Some).chain([None]) {
            for question @ Question { position, offered } in &run(drill, 150, &mut dice) {
                assert!((1..=offered.len() / 3).contains(&question.right_answers().count()), "{question:?}");
                assert!(drill.is_none_or(|variant| variant == position.rules.variant));
                assert!(position.rules.variant != Variant::Wild || position.piles.largest() <= 12, "{position:?}");
            }
        }
    }

    #[test]
    fn no_shortcut_answers_over_two_in_five_of_any_variant_in_a_sprint_or_a_drill() {
        let mut dice = SmallRng::seed_from_u64(9);
        let sprints: Vec<Question> = (0..150).flat_map(|_| run(None, 27, &mut dice)).collect();
        for variant in Variant::RACED {
            let of_variant = sprints.iter().filter(|question| question.position.rules.variant == variant);
            assert_no_shortcut(&of_variant.cloned().collect::<Vec<_>>(), &variant);
            let drills: Vec<Question> = (0..30).flat_map(|_| run(Some(variant), 20, &mut dice)).collect();
            assert_no_shortcut(&drills, &("drill", variant));
        }
    }
}
