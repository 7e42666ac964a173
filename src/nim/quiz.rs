//! A quiz's questions, which grow harder and never repeat.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::deal::{Deck, TIMED_WILD, is_plain_sailing};
use super::fair::{Kind, deal_question};
use super::{Dice, Piles, Position, Question, Rules, Variant, deal};

/// Each difficulty spans this many grades. A question's piles grow with its grade.
const GRADES_IN_A_DIFFICULTY: u16 = 4;
const EASIEST_FIRST: [Variant; 6] =
    [Variant::Sticks, Variant::Marbles, Variant::Classic, Variant::Fibonacci, Variant::Wythoff, Variant::Wild];

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// What a quiz asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syllabus {
    Mixed(Difficulty),
    Rules(Rules, Difficulty),
    /// These piles are the first question, and no other has larger ones.
    Piles(Rules, Piles),
}

impl Syllabus {
    pub fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Mixed(difficulty) | Self::Rules(_, difficulty) => Some(difficulty),
            Self::Piles(..) => None,
        }
    }
}

/// Deals `count` questions. If there seem to be too few, the error says how many were found.
pub fn deal_quiz(syllabus: Syllabus, count: u16, dice: &mut dyn Dice) -> Result<Vec<Question>, usize> {
    let mut questions: Vec<Question> = Vec::new();
    let first_variant = dice.roll(EASIEST_FIRST.len());
    for index in 0..count {
        let grade = |difficulty| difficulty as u16 * GRADES_IN_A_DIFFICULTY + index * GRADES_IN_A_DIFFICULTY / count;
        // The second deck is for when the first has run out.
        let decks = match (syllabus, questions.first()) {
            (Syllabus::Piles(rules, piles), None) => {
                questions.push(Question::of_moves_or_none(deal(rules, Some(piles), true, dice), dice));
                continue;
            }
            (Syllabus::Piles(..), Some(first)) => [index, count].map(|step| deck_within(&first.position, step, count)),
            (Syllabus::Rules(rules, difficulty), _) => [0, 4].map(|more| deck(rules, grade(difficulty) + more)),
            (Syllabus::Mixed(difficulty), _) => {
                let variant =
                    EASIEST_FIRST[(usize::from(index) * EASIEST_FIRST.len() + first_variant) / usize::from(count)];
                let rules = mixed_rules(variant, difficulty, dice);
                [0, 4].map(|more| deck(rules, grade(difficulty) + more))
            }
        };
        questions.push(next_question(&decks, &questions, dice).ok_or(questions.len())?);
    }
    Ok(questions)
}

fn next_question(decks: &[Deck; 2], earlier: &[Question], dice: &mut dyn Dice) -> Option<Question> {
    let asked: Vec<u32> = earlier.iter().map(|question| question.position.fingerprint()).collect();
    let suits = |position: &Position| !asked.contains(&position.fingerprint()) && !is_plain_sailing(position);
    let kinds = [Kind::after(earlier.iter().map(|question| &question.position), dice), Kind::Winnable];
    let mut tries = decks.iter().flat_map(|deck| kinds.map(|kind| (deck, kind)));
    tries.find_map(|(deck, kind)| deal_question(kind, |dice| deck.draw_under_way(dice), suits, dice))
}

/// A hard quiz of every variant also varies their rules.
fn mixed_rules(variant: Variant, difficulty: Difficulty, dice: &mut dyn Dice) -> Rules {
    let mut rules = Rules::standard(variant);
    if variant == Variant::Sticks && difficulty != Difficulty::Easy {
        rules = rules.capped(dice.within(&(4..=7)));
    }
    if variant.allows_last() && difficulty == Difficulty::Hard { dice.either(rules, rules.reversed()) } else { rules }
}

fn deck(rules: Rules, grade: u16) -> Deck {
    let (piles, sizes) = match (rules.variant, rules.max_take.unwrap_or(0)) {
        (Variant::Sticks, cap) => (1, (cap + 1 + 2 * grade).min(Piles::LARGEST / 2)..=(cap + 1) * (4 + 2 * grade)),
        (Variant::Marbles, _) => (1, 6 + 2 * grade..=31 + 9 * grade),
        (Variant::Classic, _) => (if grade < 10 { 3 } else { 4 }, 1..=(6 + grade).min(15)),
        (Variant::Wythoff, _) => (2, 1 + grade / 2..=9 + grade),
        (Variant::Fibonacci, _) => (1, 5 + grade..=21 + 6 * grade),
        (Variant::Wild, _) if rules.takes.last() >= Some(TIMED_WILD.end()) => return Deck::usual(rules),
        (Variant::Wild, _) => (if grade < 3 { 1 } else { 2 + u8::from(grade >= 10) }, TIMED_WILD),
    };
    Deck::new(rules, piles, sizes)
}

/// Positions like `first`, whose piles grow from half of its own to the whole as `step` nears `steps`.
fn deck_within(first: &Position, step: u16, steps: u16) -> Deck {
    let mut largest = first.piles;
    largest.iter_mut().for_each(|size| *size = (*size * (steps + step)).div_ceil(2 * steps));
    Deck { rules: first.rules, smallest: first.rules.variant.smallest_pile(), largest }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::super::fair::assert_no_shortcut;
    use super::super::{PortableDice, Takes};
    use super::*;

    const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    fn dealt(syllabus: Syllabus, count: u16, seed: u64) -> Vec<Question> {
        let questions = deal_quiz(syllabus, count, &mut PortableDice::new(seed)).expect("enough questions");
        let different: HashSet<u32> = questions.iter().map(|question| question.position.fingerprint()).collect();
        assert_eq!(different.len(), usize::from(count));
        assert!(!questions.windows(3).any(|three| three.iter().all(|question| question.position.is_lost())));
        questions
    }

    #[test]
    fn no_shortcut_passes_a_quiz_of_any_variant_and_some_questions_have_no_winning_move() {
        for variant in Variant::RACED {
            let syllabuses = DIFFICULTIES.map(|difficulty| Syllabus::Rules(Rules::standard(variant), difficulty));
            let quizzes = syllabuses.iter().cycle().zip(0..36).map(|(&syllabus, seed)| dealt(syllabus, 10, seed));
            let questions: Vec<Question> = quizzes.flatten().collect();
            assert!(questions.iter().all(|asked| 3 * asked.right_answers().count() <= asked.offered.len()));
            assert_no_shortcut(&questions, &variant);
            let lost = questions.iter().filter(|question| question.position.is_lost()).count();
            assert!((12..=33).contains(&(100 * lost / questions.len())), "{variant:?}: {lost}");
        }
    }

    #[test]
    fn the_longest_quiz_can_be_dealt_at_every_difficulty() {
        for (difficulty, seed) in DIFFICULTIES.into_iter().zip(0..) {
            for variant in Variant::all() {
                dealt(Syllabus::Rules(Rules::standard(variant), difficulty), 15, seed);
            }
            let mixed = dealt(Syllabus::Mixed(difficulty), 15, seed);
            assert_eq!(mixed.iter().map(|asked| asked.position.rules.variant).collect::<HashSet<_>>().len(), 6);
        }
    }

    #[test]
    fn given_piles_come_first_and_bound_the_rest() {
        let takes = Takes::new(&[1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 1000]).unwrap();
        for (rules, piles) in [
            (Rules::standard(Variant::Classic), Piles::new(&[3, 5, 7]).unwrap()),
            (Rules::wild(takes), Piles::equal(8, 1000)),
        ] {
            let questions = dealt(Syllabus::Piles(rules, piles), 15, 1);
            assert_eq!(questions[0].position, Position::opening(rules, piles));
            let is_within = |asked: &Position| asked.piles.iter().zip(piles.iter()).all(|(size, most)| size <= most);
            assert!(questions.iter().all(|asked| asked.position.rules == rules && is_within(&asked.position)));
        }
    }

    #[test]
    fn piles_that_leave_too_few_questions_say_how_many_there_are() {
        let two_marbles = Syllabus::Piles(Rules::standard(Variant::Marbles), Piles::equal(1, 2));
        assert_eq!(deal_quiz(two_marbles, 10, &mut PortableDice::new(0)), Err(1));
    }
}
