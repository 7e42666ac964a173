//! A player's place in a lesson.

use serde::{Deserialize, Serialize};

use super::Word;
use super::question::{StoredPosition, StoredQuestion, answers_text};
use crate::model::{Course, PlayerId, Stage};
use crate::nim::Lesson;
use crate::store::Fault;

#[derive(Serialize, Deserialize)]
pub struct StoredCourse {
    lesson: Word<Lesson>,
    stage: StoredStage,
    last: Option<(StoredPosition, String)>,
    recent: Vec<StoredPosition>,
    step: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredStage {
    Find(usize, StoredQuestion),
    Idea,
    Prove(u8, StoredQuestion),
    Miss,
    Passed,
}

impl StoredCourse {
    pub fn new(course: &Course) -> Self {
        let stage = match &course.stage {
            Stage::Find(index, question) => StoredStage::Find(*index, StoredQuestion::new(question)),
            Stage::Idea => StoredStage::Idea,
            Stage::Prove(in_a_row, question) => StoredStage::Prove(*in_a_row, StoredQuestion::new(question)),
            Stage::Miss => StoredStage::Miss,
            Stage::Passed => StoredStage::Passed,
        };
        Self {
            lesson: Word(course.lesson),
            stage,
            last: course.last.map(|last| (StoredPosition::new(&last.position), answers_text(&[last.answer]))),
            recent: course.recent.iter().map(StoredPosition::new).collect(),
            step: course.step,
        }
    }

    pub fn restore(self, player: PlayerId) -> Result<Course, Fault> {
        let stage = match self.stage {
            StoredStage::Find(index, question) => Stage::Find(index, question.restore()?),
            StoredStage::Idea => Stage::Idea,
            StoredStage::Prove(in_a_row, question) => Stage::Prove(in_a_row, question.restore()?),
            StoredStage::Miss => Stage::Miss,
            StoredStage::Passed => Stage::Passed,
        };
        Ok(Course {
            lesson: self.lesson.0,
            stage,
            last: self.last.map(|(position, answer)| position.answered(&answer)).transpose()?,
            recent: self.recent.iter().map(StoredPosition::restore).collect::<Result<_, _>>()?,
            step: self.step,
            ..Course::new(player)
        })
    }
}
