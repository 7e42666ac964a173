//! A question: a position, and the few answers on offer.

use std::fmt;

use super::{Attempt, Dice, Illegal, Position, Take, taught_take, variants};

/// More buttons would need scrolling on a phone, and scrolling must not decide a race.
pub const MOST_MOVES_OFFERED: usize = 12;

/// An answer as a player gave it. [`Question::check`] makes it an [`Answer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Take(Attempt),
    NoMoveWins,
    Value(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Take(Take),
    NoMoveWins,
    /// The Grundy value of the only pile.
    Value(u16),
}

/// Why a guess is no answer to a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    Illegal(Illegal),
    NotOffered,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub position: Position,
    /// The answers on its buttons, in order.
    pub offered: Vec<Answer>,
}

/// A question that has been answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answered {
    pub position: Position,
    pub answer: Answer,
}

impl Answered {
    pub fn is_right(&self) -> bool {
        match self.answer {
            Answer::Take(take) => self.position.is_winning(take),
            Answer::NoMoveWins => self.position.is_lost(),
            Answer::Value(value) => variants::wild::values(&self.position).total() == value,
        }
    }
}

impl Question {
    /// Asks for a winning move. Of too many moves, it offers the one that is taught and others drawn evenly.
    pub fn of_moves(position: Position, dice: &mut dyn Dice) -> Self {
        Self::offering(taught_take(&position), position, dice)
    }

    pub(super) fn offering(winner: Option<Take>, position: Position, dice: &mut dyn Dice) -> Self {
        let moves: Vec<Take> = position.takes().collect();
        let mut places: Vec<usize> = (0..moves.len()).collect();
        if moves.len() > MOST_MOVES_OFFERED {
            let (mut winning, mut losing): (Vec<_>, Vec<_>) =
                places.iter().partition(|&&place| position.is_winning(moves[place]));
            places = winning.extract_if(.., |place| Some(moves[*place]) == winner).collect();
            let others = std::iter::from_fn(|| dice.draw_from(&mut losing).or_else(|| dice.draw_from(&mut winning)));
            places.extend(others.take(MOST_MOVES_OFFERED - places.len()));
            places.sort_unstable();
        }
        Self { position, offered: places.into_iter().map(|place| Answer::Take(moves[place])).collect() }
    }

    /// Asks for a winning move, or to see that there is none.
    pub fn of_moves_or_none(position: Position, dice: &mut dyn Dice) -> Self {
        Self::of_moves(position, dice).or_none()
    }

    pub(super) fn or_none(mut self) -> Self {
        self.offered.push(Answer::NoMoveWins);
        self
    }

    /// Asks for the value of a single pile of wild, which is never more than its number of takes.
    pub fn of_value(position: Position) -> Self {
        Self { position, offered: (0..).take(position.rules.takes.len() + 1).map(Answer::Value).collect() }
    }

    pub fn asks_for_a_value(&self) -> bool {
        matches!(self.offered.first(), Some(Answer::Value(_)))
    }

    /// Any legal move is an answer, on offer or not: it may be typed, or an older release may have offered it.
    pub fn check(&self, guess: Guess) -> Result<Answer, Unfit> {
        let answer = guess.fit(&self.position).map_err(Unfit::Illegal)?;
        let is_a_move_as_asked = matches!(answer, Answer::Take(_)) && !self.asks_for_a_value();
        if is_a_move_as_asked || self.offered.contains(&answer) { Ok(answer) } else { Err(Unfit::NotOffered) }
    }

    pub fn answered(&self, answer: Answer) -> Answered {
        Answered { position: self.position, answer }
    }

    /// The right answers on offer, each with its place among the buttons.
    pub fn right_answers(&self) -> impl Iterator<Item = (usize, Answer)> {
        self.offered.iter().copied().enumerate().filter(|&(_, answer)| self.answered(answer).is_right())
    }
}

impl Guess {
    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix('=') {
            Some(value) => value.parse().ok().map(Self::Value),
            None if text == "none" => Some(Self::NoMoveWins),
            None => Attempt::parse(text).map(Self::Take),
        }
    }

    /// Checks that a move is legal in this position.
    pub fn fit(self, position: &Position) -> Result<Answer, Illegal> {
        Ok(match self {
            Self::Take(attempt) => Answer::Take(position.check(attempt)?),
            Self::NoMoveWins => Answer::NoMoveWins,
            Self::Value(value) => Answer::Value(value),
        })
    }
}

/// The notation of controls and stored runs: a move such as `3@2`, `none`, or a value such as `=2`.
impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(attempt) => attempt.fmt(f),
            Self::NoMoveWins => f.write_str("none"),
            Self::Value(value) => write!(f, "={value}"),
        }
    }
}

impl From<Answer> for Guess {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Take(take) => Self::Take(take.into()),
            Answer::NoMoveWins => Self::NoMoveWins,
            Answer::Value(value) => Self::Value(value),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;
    use crate::nim::Variant;
    use crate::nim::brute_force::{Search, position, small_positions};

    #[test]
    fn every_question_offers_a_right_answer_among_few_moves_in_their_usual_order() {
        let mut dice = SmallRng::seed_from_u64(1);
        let mut search = Search::default();
        for position in small_positions().filter(|position| !position.is_over()) {
            let question = Question::of_moves_or_none(position, &mut dice);
            let usual = position.takes().map(Answer::Take).chain([Answer::NoMoveWins]);
            assert!(usual.filter(|answer| question.offered.contains(answer)).eq(question.offered.iter().copied()));
            assert_eq!(question.offered.len(), position.take_count().min(MOST_MOVES_OFFERED) + 1);
            let is_right = |answer: &&Answer| match **answer {
                Answer::Take(take) => !search.mover_wins(&position.after(take)),
                _ => !search.mover_wins(&position),
            };
            let right: Vec<Answer> = question.offered.iter().filter(is_right).copied().collect();
            assert!(!right.is_empty() && question.right_answers().map(|(_, answer)| answer).eq(right), "{position:?}");
        }
    }

    #[test]
    fn the_wrong_moves_on_offer_are_drawn_evenly() {
        let (mut dice, mut offered) = (SmallRng::seed_from_u64(2), [0; 24]);
        for _ in 0..2200 {
            for answer in Question::of_moves(position(Variant::Marbles, &[46]), &mut dice).offered {
                let Answer::Take(take) = answer else { panic!("not a move") };
                offered[usize::from(take.count())] += 1;
            }
        }
        assert_eq!(std::mem::replace(&mut offered[15], 1100), 2200);
        assert!(offered[1..].iter().all(|times| (1000..1200).contains(times)), "{offered:?}");
    }
}
