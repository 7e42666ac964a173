//! One player's only try at a quiz.

use std::sync::Arc;
use std::time::Duration;

use super::{Dealer, Player, PlayerSession, PlayerWrite, Quiz, Run, RunId, Timestamp};
use crate::nim::{Answer, Answered, Question};

/// No question counts for longer, so a player can stop and come back.
const LONGEST_QUESTION: Duration = Duration::from_mins(1);

#[derive(Clone, Debug, PartialEq)]
pub struct Try {
    pub quiz: Arc<Quiz>,
    pub player: Player,
    pub answers: Vec<Answer>,
    /// The time that those answers took.
    pub spent: Duration,
    /// When the present question was first shown. `None` until the first has been.
    pub asked_at: Option<Timestamp>,
    /// Whether the player read the report before they had finished, and so is not ranked.
    pub has_read_the_report: bool,
}

/// How well a try went. Most right leads, then least time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub right: i64,
    pub seconds: i64,
}

impl Mark {
    /// One right answer outweighs the seconds of the longest quiz.
    const WORTH_OF_AN_ANSWER: i64 = 1000;

    /// The whole order as one number: higher is better, and equal is a tie.
    pub fn score(self) -> i64 {
        (self.right + 1) * Self::WORTH_OF_AN_ANSWER - 1 - self.seconds
    }

    pub fn of_score(score: i64) -> Self {
        let worth = Self::WORTH_OF_AN_ANSWER;
        Self { right: score / worth, seconds: worth - 1 - score % worth }
    }
}

impl Try {
    pub fn new(quiz: Arc<Quiz>, player: Player) -> Self {
        Self { quiz, player, answers: Vec::new(), spent: Duration::ZERO, asked_at: None, has_read_the_report: false }
    }

    pub fn answered(&self) -> impl DoubleEndedIterator<Item = Answered> {
        self.quiz.questions.iter().zip(&self.answers).map(|(question, &answer)| question.answered(answer))
    }

    pub fn is_finished(&self) -> bool {
        self.answers.len() >= self.quiz.questions.len()
    }

    /// A question that has not been answered counts for the longest time.
    pub fn mark(&self) -> Mark {
        let unanswered = self.quiz.questions.iter().skip(self.answers.len()).map(|_| LONGEST_QUESTION);
        Mark {
            right: self.answered().map(|answered| i64::from(answered.is_right())).sum(),
            seconds: (self.spent + unanswered.sum::<Duration>()).as_secs().cast_signed(),
        }
    }

    pub fn is_ranked(&self) -> bool {
        !self.answers.is_empty() && !self.has_read_the_report
    }
}

impl Run for Try {
    fn id(&self) -> RunId {
        RunId::Quiz(self.quiz.id)
    }

    fn held_in(session: &PlayerSession) -> impl Iterator<Item = &Self> {
        session.tries.iter().map(Arc::as_ref)
    }

    fn into_write(self) -> PlayerWrite {
        PlayerWrite::Try(self.into())
    }

    fn question(&self) -> Option<&Question> {
        self.quiz.questions.get(self.answers.len())
    }

    fn step(&self) -> u32 {
        self.answers.len().try_into().unwrap_or(u32::MAX)
    }

    fn go_on(&mut self, answered: Answered, dealer: &mut Dealer) {
        let now = dealer.now.steady;
        if self.quiz.is_open(now) {
            self.answers.push(answered.answer);
            self.spent += self.asked_at.replace(now).map_or(LONGEST_QUESTION, |at| now.since(at).min(LONGEST_QUESTION));
        }
    }
}
