//! Positions, questions and their answers.

use serde::{Deserialize, Serialize};

use super::{StoredRules, piles};
use crate::nim::{Answer, Answered, Guess, PortableDice, Position, Question};
use crate::store::Fault;

#[derive(Serialize, Deserialize)]
pub struct StoredPosition {
    rules: StoredRules,
    piles: Vec<u16>,
    previous: Option<u16>,
}

impl StoredPosition {
    pub fn new(position: &Position) -> Self {
        Self { rules: StoredRules::new(position.rules), piles: position.piles.to_vec(), previous: position.previous }
    }

    pub fn restore(&self) -> Result<Position, Fault> {
        Ok(Position { rules: self.rules.restore()?, piles: piles(&self.piles)?, previous: self.previous })
    }

    pub fn answered(&self, answer: &str) -> Result<Answered, Fault> {
        let position = self.restore()?;
        Ok(Answered { position, answer: read_answer(answer, &position)? })
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredQuestion {
    position: StoredPosition,
    offered: String,
}

impl StoredQuestion {
    pub fn new(question: &Question) -> Self {
        Self { position: StoredPosition::new(&question.position), offered: answers_text(&question.offered) }
    }

    pub fn restore(&self) -> Result<Question, Fault> {
        read_question(self.position.restore()?, &self.offered, 0)
    }
}

/// Writes a list such as `3 5@2 none`.
pub fn answers_text(answers: &[Answer]) -> String {
    answers.iter().map(|&answer| Guess::from(answer).to_string()).collect::<Vec<_>>().join(" ")
}

pub fn read_answer(word: &str, position: &Position) -> Result<Answer, Fault> {
    Guess::parse(word).and_then(|guess| guess.fit(position).ok()).ok_or(Fault::Damaged("an illegal move"))
}

/// Format 2 offered every move, and stored no list. The id of the game or the run then picks the same few each time.
pub fn read_question(position: Position, offered: &str, id: i64) -> Result<Question, Fault> {
    if offered.is_empty() {
        return Ok(Question::of_moves(position, &mut PortableDice::new(id.cast_unsigned())));
    }
    let offered = offered.split(' ').map(|word| read_answer(word, &position));
    Ok(Question { position, offered: offered.collect::<Result<_, _>>()? })
}
