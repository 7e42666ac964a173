//! What a typed move or number acts on.

use crate::bot::Reply;
use crate::command::{Action, Control};
use crate::model::{Game, Run, RunId};
use crate::nim::{Attempt, Guess, Position, Question};

pub enum Focus {
    Nothing,
    Game(Box<Game>),
    Question { run: RunId, step: u32, question: Question },
}

impl Focus {
    /// `None` if the reply is no board, and so leaves the focus as it is.
    pub fn of(reply: &Reply) -> Option<Self> {
        match reply {
            Reply::Board(game, _) | Reply::Daily(game, _) => Some(Self::Game(Box::new(game.clone()))),
            Reply::Sprint(sprint, _) => Some(Self::of_run(sprint)),
            Reply::Lesson(course, _) => Some(Self::of_run(&**course)),
            _ => None,
        }
    }

    fn of_run(run: &impl Run) -> Self {
        let asking =
            |question: &Question| Self::Question { run: run.id(), step: run.step(), question: question.clone() };
        run.question().map_or(Self::Nothing, asking)
    }

    /// The position in which a move is wanted, if one is.
    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::Game(game) if game.end.is_none() => Some(game.position()),
            Self::Question { question, .. } if !question.asks_for_a_value() => Some(&question.position),
            _ => None,
        }
    }

    pub fn control(&self, attempt: Attempt) -> Option<Control> {
        match self {
            Self::Game(game) => game.end.is_none().then(|| Control::on(game, Action::Take(attempt))),
            &Self::Question { run, step, ref question } => {
                let value = u16::try_from(attempt.count).ok().filter(|_| question.asks_for_a_value());
                Some(Control::Answer { run, step, guess: value.map_or(Guess::Take(attempt), Guess::Value) })
            }
            Self::Nothing => None,
        }
    }
}
