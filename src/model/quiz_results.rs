//! What a quiz's tries add up to: the summary on its post, and its setter's report.

use std::sync::Arc;

use super::{Mark, Player, Quiz, Ranked, Timestamp, Try};
use crate::nim::{Answer, Question};

/// A player's line in a quiz's table.
#[derive(Clone, Debug)]
pub struct QuizLine {
    pub player: Player,
    pub mark: Mark,
    pub is_finished: bool,
}

/// All that a quiz's public messages may show.
#[derive(Clone, Debug)]
pub struct QuizSummary {
    pub quiz: Arc<Quiz>,
    pub read_at: Timestamp,
    pub players: i64,
    /// The first lines of the table. A private quiz has none.
    pub top: Vec<Ranked<QuizLine>>,
    /// How many share first place.
    pub winners: i64,
}

impl QuizSummary {
    pub fn unplayed(quiz: Arc<Quiz>, read_at: Timestamp) -> Self {
        Self { quiz, read_at, players: 0, top: Vec::new(), winners: 0 }
    }
}

/// Every try that has an answer, and how each question went.
#[derive(Clone, Debug)]
pub struct Report {
    /// Each try comes with its mark.
    pub tries: Vec<(Try, Mark)>,
    /// For each question, every answer that was given and how often.
    given: Vec<Vec<(Answer, usize)>>,
}

/// How one question went.
pub struct Finding {
    pub answered: usize,
    pub right: usize,
    /// The commonest wrong answer, and how many gave it.
    pub mistake: Option<(Answer, usize)>,
}

impl Report {
    pub fn new(quiz: &Quiz) -> Self {
        let nobody_yet = |question: &Question| question.offered.iter().map(|&answer| (answer, 0)).collect();
        Self { tries: Vec::new(), given: quiz.questions.iter().map(nobody_yet).collect() }
    }

    pub fn add(&mut self, one: Try) {
        let mark = one.mark();
        for (given, &answer) in self.given.iter_mut().zip(&one.answers) {
            match given.iter_mut().find(|(known, _)| *known == answer) {
                Some((_, count)) => *count += 1,
                None => given.push((answer, 1)),
            }
        }
        self.tries.push((one, mark));
    }

    /// Every answer that was given to the question with this index.
    pub fn answers(&self, index: usize) -> impl DoubleEndedIterator<Item = (Answer, usize)> + Clone {
        self.given.get(index).into_iter().flatten().copied().filter(|&(_, count)| count > 0)
    }

    pub fn finding(&self, index: usize, question: &Question) -> Finding {
        let is_right = |&(answer, _): &(Answer, usize)| question.answered(answer).is_right();
        let answers = self.answers(index);
        Finding {
            answered: answers.clone().map(|(_, count)| count).sum(),
            right: answers.clone().filter(is_right).map(|(_, count)| count).sum(),
            mistake: answers.rev().filter(|given| !is_right(given)).max_by_key(|&(_, count)| count),
        }
    }
}
