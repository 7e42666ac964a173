//! A run: one player's series of questions on one private board. A kind of run supplies its questions and its ending.

use super::{Dealer, PlayerSession, PlayerWrite, QuizId, Refusal, SprintId};
use crate::nim::{Answered, Guess, Question, Unfit};

/// A run's board is private, so whoever taps it owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RunId {
    Sprint(SprintId),
    Quiz(QuizId),
    /// A player has one lesson under way at a time.
    Lesson,
}

pub trait Run: Clone + 'static {
    fn id(&self) -> RunId;

    /// Those of this kind that a player's session holds.
    fn held_in(session: &PlayerSession) -> impl Iterator<Item = &Self>;

    fn into_write(self) -> PlayerWrite;

    /// The question that is waiting for an answer, if one is.
    fn question(&self) -> Option<&Question>;

    /// A count that rises with each new board. Buttons carry it, so that a double tap is one answer.
    fn step(&self) -> u32;

    /// Takes in an answer, and goes on to the next question or to the end.
    fn go_on(&mut self, answered: Answered, dealer: &mut Dealer);

    /// Returns whether the guess counted. One from an earlier board does not.
    ///
    /// # Errors
    /// If the guess is no answer to this question.
    fn answer(&mut self, step: u32, guess: Guess, dealer: &mut Dealer) -> Result<bool, Refusal> {
        let Some(question) = self.question().filter(|_| step == self.step()) else { return Ok(false) };
        let answer = question.check(guess).map_err(|unfit| match unfit {
            Unfit::Illegal(why) => Refusal::Illegal(why, question.position),
            Unfit::NotOffered => Refusal::NotOffered,
        })?;
        self.go_on(question.answered(answer), dealer);
        Ok(true)
    }
}
