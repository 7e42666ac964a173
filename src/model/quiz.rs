//! A quiz: the same questions for everybody, each in their own time.

use std::time::Duration;

use super::{Language, Occasion, Place, Player, PlayerId, QuizId, Timestamp};
use crate::nim::{Difficulty, Question, Syllabus, Variant};

/// A quiz as its setter asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuizPlan {
    pub syllabus: Syllabus,
    pub questions: u16,
    pub length: Duration,
    pub is_private: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub id: QuizId,
    pub place: Place,
    /// `None` if a schedule opened it, or its setter has been forgotten.
    pub setter: Option<Player>,
    pub occasion: Option<Occasion>,
    pub language: Language,
    pub is_private: bool,
    /// `None` if the setter's own piles decide how hard it is.
    pub difficulty: Option<Difficulty>,
    pub questions: Vec<Question>,
    pub closes_at: Timestamp,
    pub is_closed: bool,
}

impl Quiz {
    pub const USUAL_QUESTIONS: u16 = 8;
    pub const MOST_OPEN_FOR_A_SETTER: usize = 5;
    /// With more players, the report's file could be too large for Discord.
    pub const MOST_PLAYERS: i64 = 15_000;

    /// `None`: mixed.
    pub fn variant(&self) -> Option<Variant> {
        let mut variants = self.questions.iter().map(|question| question.position.rules.variant);
        variants.next().filter(|&first| variants.all(|variant| variant == first))
    }

    pub fn is_open(&self, now: Timestamp) -> bool {
        !self.is_closed && now < self.closes_at
    }

    pub fn is_set_by(&self, player: PlayerId) -> bool {
        self.setter.as_ref().is_some_and(|setter| setter.id == player)
    }

    /// The report gives the answers away, so moderators get a scheduled quiz's only once it has closed.
    pub fn reports_to(&self, player: PlayerId, is_moderator: bool) -> bool {
        self.is_set_by(player) || is_moderator && self.occasion.is_some() && self.is_closed
    }
}
