//! Opening and closing a channel's quizzes. Their tries are in the players' own sessions.

use std::sync::Arc;

use super::{ChannelDraft, ChannelWrite};
use crate::model::{EventId, Part, PlayerId, Post, Quiz};

impl ChannelDraft<'_> {
    /// The open quizzes that meet a condition.
    pub fn quizzes(&self, which: impl Fn(&Quiz) -> bool) -> Vec<Quiz> {
        self.session.quizzes.iter().map(Arc::as_ref).filter(|quiz| which(quiz)).cloned().collect()
    }

    pub fn save_quiz(&mut self, quiz: Quiz) {
        self.write(ChannelWrite::Quiz(quiz.into()));
    }

    /// Every quiz owes an ending, if only to bring its post up to date.
    pub fn close_quizzes(&mut self, which: impl Fn(&Quiz) -> bool) {
        for quiz in self.quizzes(which) {
            self.write(ChannelWrite::Owed(Post {
                event: EventId::Quiz(quiz.id),
                part: Part::Ending,
                place: quiz.place,
            }));
            self.save_quiz(Quiz { is_closed: true, closes_at: quiz.closes_at.min(self.now()), ..quiz });
        }
    }

    pub fn erase_as_a_setter(&mut self, player: PlayerId) {
        for quiz in self.quizzes(|quiz| quiz.is_set_by(player)) {
            self.save_quiz(Quiz { setter: None, ..quiz });
        }
    }
}
