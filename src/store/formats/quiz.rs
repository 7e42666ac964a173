//! A quiz.

use serde::{Deserialize, Serialize};

use super::question::StoredQuestion;
use super::schedule::StoredOccasion;
use super::{Word, inner};
use crate::model::{Language, Place, Player, Quiz, QuizId, Timestamp};
use crate::nim::Difficulty;
use crate::store::Fault;

#[derive(Serialize, Deserialize)]
pub struct StoredQuiz {
    occasion: Option<StoredOccasion>,
    language: Word<Language>,
    is_private: bool,
    difficulty: Option<Word<Difficulty>>,
    questions: Vec<StoredQuestion>,
    closes_at: i64,
}

impl StoredQuiz {
    pub fn new(quiz: &Quiz) -> Self {
        Self {
            occasion: quiz.occasion.map(StoredOccasion::new),
            language: Word(quiz.language),
            is_private: quiz.is_private,
            difficulty: quiz.difficulty.map(Word),
            questions: quiz.questions.iter().map(StoredQuestion::new).collect(),
            closes_at: quiz.closes_at.0,
        }
    }

    pub fn restore(self, id: QuizId, place: Place, setter: Option<Player>, is_closed: bool) -> Result<Quiz, Fault> {
        Ok(Quiz {
            id,
            place,
            setter,
            occasion: self.occasion.map(StoredOccasion::restore),
            language: self.language.0,
            is_private: self.is_private,
            difficulty: inner(self.difficulty),
            questions: self.questions.iter().map(StoredQuestion::restore).collect::<Result<_, _>>()?,
            closes_at: Timestamp(self.closes_at),
            is_closed,
        })
    }
}
