//! The nine lessons: the small questions that lead to each strategy, and the larger ones that prove it.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::deal::{Deck, TIMED_WILD, is_plain_sailing};
use super::fair::{Kind, deal_question};
use super::{Dice, Piles, Position, Question, Rules, Takes, Variant, taught_take};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Lesson {
    Sticks,
    Marbles,
    Mirror,
    Classic,
    Reversed,
    Wythoff,
    Fibonacci,
    Wild,
    Values,
}

/// One of the fixed questions of a lesson's first part.
#[derive(Clone, Copy, Debug)]
pub struct Discovery {
    pub position: Position,
    pub asks_for_a_value: bool,
}

impl Lesson {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// Lessons are counted from 1.
    pub fn number(self) -> usize {
        Self::ALL.partition_point(|&other| other <= self)
    }

    pub fn variant(self) -> Variant {
        match self {
            Self::Sticks => Variant::Sticks,
            Self::Marbles => Variant::Marbles,
            Self::Mirror | Self::Classic | Self::Reversed => Variant::Classic,
            Self::Wythoff => Variant::Wythoff,
            Self::Fibonacci => Variant::Fibonacci,
            Self::Wild | Self::Values => Variant::Wild,
        }
    }

    /// Whether it teaches all that its variant's ranked games need, and no other rule.
    pub fn leads_to_a_ranked_game(self) -> bool {
        !matches!(self, Self::Mirror | Self::Reversed | Self::Wild)
    }

    fn rules(self) -> Rules {
        let standard = Rules::standard(self.variant());
        if self == Self::Reversed { standard.reversed() } else { standard }
    }

    /// Each can be worked out from those before it, or guessed from their pattern.
    pub fn discoveries(self) -> Vec<Discovery> {
        let ask = |rules, list: &[&[u16]]| -> Vec<Discovery> {
            let positions = list.iter().filter_map(|sizes| Some(Position::opening(rules, Piles::new(sizes)?)));
            positions.map(|position| Discovery { position, asks_for_a_value: false }).collect()
        };
        let one_pile = |rules, sizes: &[u16]| ask(rules, &sizes.chunks(1).collect::<Vec<_>>());
        let wild = |takes| Rules::wild(Takes::new(takes).unwrap_or_default());
        let rules = self.rules();
        match self {
            Self::Sticks => one_pile(rules, &[2, 3, 4, 5, 6, 7, 8, 10, 12]),
            Self::Marbles => one_pile(rules, &[2, 3, 4, 6, 7, 8, 12, 14, 15, 20]),
            Self::Mirror => {
                ask(rules, &[&[0, 3], &[1, 1], &[1, 3], &[2, 2], &[5, 2], &[3, 3], &[3, 6], &[4, 4], &[7, 4]])
            }
            Self::Classic => ask(
                rules,
                &[
                    &[2, 2],
                    &[1, 2, 2],
                    &[1, 2, 3],
                    &[1, 2, 5],
                    &[6, 2, 3],
                    &[1, 4, 5],
                    &[1, 4, 7],
                    &[2, 4, 6],
                    &[2, 4, 7],
                    &[3, 5, 6],
                    &[3, 5, 7],
                ],
            ),
            Self::Reversed => ask(
                rules,
                &[
                    &[3],
                    &[1, 1],
                    &[1, 4],
                    &[1, 1, 1],
                    &[1, 1, 3],
                    &[2, 2],
                    &[2, 5],
                    &[1, 2, 2],
                    &[1, 2, 3],
                    &[1, 2, 4],
                    &[1, 1, 1, 4],
                ],
            ),
            Self::Wythoff => ask(
                rules,
                &[&[0, 3], &[2, 2], &[1, 2], &[1, 4], &[3, 4], &[3, 5], &[3, 7], &[4, 6], &[4, 7], &[6, 9], &[7, 8]],
            ),
            Self::Fibonacci => one_pile(rules, &[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]),
            Self::Wild => {
                [one_pile(wild(&[1, 3, 4]), &[1, 2, 3, 4, 5, 6, 7]), one_pile(wild(&[1, 2, 6]), &[3, 4, 5, 6, 7])]
                    .concat()
            }
            Self::Values => {
                let rules = wild(&[1, 3, 4]);
                let values = one_pile(rules, &[1, 2, 3, 4, 5, 6]).into_iter();
                let pairs = ask(rules, &[&[1, 3], &[1, 4], &[4, 6], &[5, 6], &[3, 5]]);
                values.map(|discovery| Discovery { asks_for_a_value: true, ..discovery }).chain(pairs).collect()
            }
        }
    }

    /// The lost positions that a player knows before the discovery with this index: the game's end, and those asked so far.
    pub fn found_before(self, index: usize) -> Vec<Position> {
        let end = Piles::new(if self == Self::Reversed { &[1] } else { &[0, 0] });
        let end = end.filter(|_| matches!(self, Self::Mirror | Self::Reversed | Self::Wythoff));
        let asked = self.discoveries().into_iter().take(index).filter(|discovery| !discovery.asks_for_a_value);
        let known = end
            .map(|piles| Position::opening(self.rules(), piles))
            .into_iter()
            .chain(asked.map(|asked| asked.position));
        known.filter(Position::is_lost).collect()
    }

    /// `None` past the last discovery. Of several winning moves, it offers one that leads to a known position.
    pub fn discovery(self, index: usize, dice: &mut dyn Dice) -> Option<Question> {
        let Discovery { position, asks_for_a_value } = *self.discoveries().get(index)?;
        if asks_for_a_value {
            return Some(Question::of_value(position));
        }
        let known: Vec<Vec<u16>> = self.found_before(index).iter().map(|found| found.piles.in_order()).collect();
        let to_known = position.winning_takes().find(|&take| known.contains(&position.after(take).piles.in_order()));
        Some(Question::offering(to_known.or_else(|| taught_take(&position)), position, dice).or_none())
    }

    fn deck(self) -> Deck {
        let (piles, sizes) = match self {
            Self::Sticks => (1, 13..=32),
            Self::Marbles => (1, 15..=70),
            Self::Mirror => (2, 4..=12),
            Self::Classic => (3, 1..=9),
            Self::Reversed => (3, 1..=7),
            Self::Wythoff => (2, 3..=15),
            Self::Fibonacci => (1, 13..=40),
            Self::Wild => (1, 6..=12),
            Self::Values => (2, TIMED_WILD),
        };
        Deck::new(self.rules(), piles, sizes)
    }

    /// A question that the lesson before would not answer. `recent` holds the last few, oldest first.
    pub fn proof(self, recent: &[Position], dice: &mut dyn Dice) -> Question {
        let deck = self.deck();
        let is_an_ending = |position: &Position| position.piles.iter().filter(|&&size| size > 1).count() <= 1;
        // Reversed differs from classic only in its endings, so every other question is one.
        let wants_an_ending = self == Self::Reversed && !recent.last().is_some_and(is_an_ending);
        let draw = |dice: &mut dyn Dice| {
            if !wants_an_ending {
                return deck.draw_under_way(dice);
            }
            let mut piles = Piles::equal(dice.pick(2..=5).unwrap_or(3), 1);
            let large = dice.roll(piles.len());
            piles.iter_mut().skip(large).take(1).for_each(|size| *size = dice.within(&(1..=7)));
            Position::opening(deck.rules, piles)
        };
        let suits = |position: &Position| match self {
            Self::Mirror | Self::Wild => true,
            _ if wants_an_ending => true,
            _ => position.piles.all_differ() && !is_plain_sailing(position),
        };
        let is_fresh = |position: &Position| recent.iter().all(|asked| asked.fingerprint() != position.fingerprint());
        [Kind::after(recent.iter(), dice), Kind::Winnable]
            .into_iter()
            .find_map(|kind| deal_question(kind, draw, |position| suits(position) && is_fresh(position), dice))
            .unwrap_or_else(|| Question::of_moves_or_none(deck.draw(dice), dice))
    }

    /// The start of a game like the lesson, which its first player can win.
    pub fn practice(self, dice: &mut dyn Dice) -> Position {
        let deck = self.deck();
        let suits = |position: &Position| position.piles.all_differ() && !is_plain_sailing(position);
        let question = deal_question(
            Kind::Winnable,
            |dice| deck.draw(dice),
            |position| self == Self::Mirror || suits(position),
            dice,
        );
        question.map_or_else(|| deck.draw(dice), |question| question.position)
    }
}

#[cfg(test)]
mod tests {
    use super::super::Answer;
    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;
    use crate::nim::brute_force::Search;

    #[test]
    fn the_search_agrees_with_every_discovery_and_each_win_among_several_piles_leads_to_a_known_position() {
        let mut dice = SmallRng::seed_from_u64(1);
        let mut search = Search::default();
        for &lesson in Lesson::ALL {
            let count = lesson.discoveries().len();
            assert!(count <= 12 && lesson.discovery(count, &mut dice).is_none());
            for index in 0..count {
                let question = lesson.discovery(index, &mut dice).unwrap();
                let position = question.position;
                let known: Vec<_> = lesson.found_before(index).iter().map(|found| found.piles.in_order()).collect();
                let leads_on = question.right_answers().any(|(_, answer)| match answer {
                    Answer::Take(take) if position.piles.len() == 1 || lesson == Lesson::Values => {
                        !search.mover_wins(&position.after(take))
                    }
                    Answer::Take(take) => {
                        known.contains(&position.after(take).piles.in_order())
                            && !search.mover_wins(&position.after(take))
                    }
                    Answer::NoMoveWins => !search.mover_wins(&position),

                    Answer::Value(value) => Search::value(&position) == value,
                });
                assert!(leads_on, "{lesson:?}: {question:?}");
            }
        }
    }

    #[test]
    fn about_a_quarter_of_proofs_are_lost_but_never_three_running_and_half_of_reverseds_are_endings() {
        let mut dice = SmallRng::seed_from_u64(2);
        for &lesson in Lesson::ALL {
            let mut asked: Vec<Position> = Vec::new();
            for _ in 0..300 {
                let question = lesson.proof(&asked[asked.len().saturating_sub(4)..], &mut dice);
                assert!((1..=question.offered.len() / 3).contains(&question.right_answers().count()), "{question:?}");
                asked.push(question.position);
            }
            let lost = asked.iter().filter(|position| position.is_lost()).count();
            assert!((45..=95).contains(&lost), "{lesson:?}: {lost}");
            assert!(!asked.windows(3).any(|three| three.iter().all(Position::is_lost)), "{lesson:?}");
            let endings = asked.iter().filter(|position| position.piles.iter().filter(|&&size| size > 1).count() <= 1);
            assert!(lesson != Lesson::Reversed || endings.count() == 150);
            assert!(!lesson.practice(&mut dice).is_lost());
        }
    }
}
