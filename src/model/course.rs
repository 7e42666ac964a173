//! One player's way through the lessons. It follows them everywhere, and scores nothing.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Dealer, PlayerId, PlayerSession, PlayerWrite, Run, RunId};
use crate::nim::{Answered, Lesson, Position, Question, Variant};

/// This many right answers in a row pass a lesson.
pub const TO_PASS: u8 = 5;
/// A proof does not repeat any of this many questions before it.
const RECENT_KEPT: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// The fixed question with this index.
    Find(usize, Question),
    Idea,
    /// A dealt question, after this many right answers in a row.
    Prove(u8, Question),
    /// A wrong answer to a dealt question is being worked through.
    Miss,
    Passed,
}

/// Which lesson to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Whichever the player stopped in, or else the next that they have not passed.
    Onward,
    Of(Variant),
    /// This one, from its beginning.
    Lesson(Lesson),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    pub player: PlayerId,
    pub passed: BTreeSet<Lesson>,
    pub lesson: Lesson,
    pub stage: Stage,
    /// The answer that led to this board, if one did.
    pub last: Option<Answered>,
    /// The positions of the latest dealt questions, oldest first.
    pub recent: Vec<Position>,
    pub step: u32,
}

impl Course {
    /// A course in which nothing has been begun. Call [`Self::open`] before showing it.
    pub fn new(player: PlayerId) -> Self {
        Self {
            player,
            passed: BTreeSet::new(),
            lesson: Lesson::Values,
            stage: Stage::Passed,
            last: None,
            recent: Vec::new(),
            step: 0,
        }
    }

    /// The first lesson that is not passed, from the one after this round to this.
    pub fn next_unpassed(&self) -> Option<Lesson> {
        let (earlier, later) = Lesson::ALL.split_at(self.lesson.number());
        later.iter().chain(earlier).copied().find(|lesson| !self.passed.contains(lesson))
    }

    pub fn open(&mut self, topic: Topic, dealer: &mut Dealer) {
        let under_way = (self.stage != Stage::Passed).then_some(self.lesson);
        let to_begin = match topic {
            Topic::Lesson(lesson) => Some(lesson),
            Topic::Onward => self.next_unpassed().filter(|_| under_way.is_none()),
            Topic::Of(variant) => {
                let mut lessons = Lesson::ALL.iter().copied().filter(|lesson| lesson.variant() == variant);
                let wanted = lessons.clone().find(|lesson| !self.passed.contains(lesson)).or(lessons.next_back());
                wanted.filter(|_| wanted != under_way)
            }
        };
        if let Some(lesson) = to_begin {
            self.lesson = lesson;
            self.recent.clear();
            let first = self.discovery(0, dealer);
            self.show(first, None);
        }
    }

    /// Handles Skip or Next. A tap on an earlier board does nothing.
    pub fn advance(&mut self, step: u32, dealer: &mut Dealer) {
        let next = match self.stage {
            _ if step != self.step => return,
            Stage::Prove(..) => return,
            Stage::Passed => return self.open(Topic::Onward, dealer),
            Stage::Find(..) => Stage::Idea,
            Stage::Idea | Stage::Miss => self.proof(0, dealer),
        };
        self.show(next, None);
    }

    fn discovery(&self, index: usize, dealer: &mut Dealer) -> Stage {
        self.lesson.discovery(index, dealer.dice).map_or(Stage::Idea, |question| Stage::Find(index, question))
    }

    fn proof(&mut self, in_a_row: u8, dealer: &mut Dealer) -> Stage {
        let question = self.lesson.proof(&self.recent, dealer.dice);
        self.recent.push(question.position);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_KEPT));
        Stage::Prove(in_a_row, question)
    }

    fn show(&mut self, stage: Stage, last: Option<Answered>) {
        self.stage = stage;
        self.last = last;
        self.step = self.step.wrapping_add(1);
    }
}

impl Run for Course {
    fn id(&self) -> RunId {
        RunId::Lesson
    }

    fn held_in(session: &PlayerSession) -> impl Iterator<Item = &Self> {
        session.course.iter().map(Arc::as_ref)
    }

    fn into_write(self) -> PlayerWrite {
        PlayerWrite::Course(self.into())
    }

    fn question(&self) -> Option<&Question> {
        match &self.stage {
            Stage::Find(_, question) | Stage::Prove(_, question) => Some(question),
            Stage::Idea | Stage::Miss | Stage::Passed => None,
        }
    }

    fn step(&self) -> u32 {
        self.step
    }

    fn go_on(&mut self, answered: Answered, dealer: &mut Dealer) {
        let next = match (&self.stage, answered.is_right()) {
            (&Stage::Find(index, _), true) => self.discovery(index + 1, dealer),
            (&Stage::Prove(in_a_row, _), true) if in_a_row < TO_PASS - 1 => self.proof(in_a_row + 1, dealer),
            (Stage::Prove(..), true) => {
                self.passed.insert(self.lesson);
                Stage::Passed
            }
            (Stage::Prove(..), false) => Stage::Miss,
            (asked_again, _) => asked_again.clone(),
        };
        self.show(next, Some(answered));
    }
}
