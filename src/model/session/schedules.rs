//! What a channel's schedules do: open their events, and pause when Discord keeps refusing them.

use std::sync::Arc;
use std::time::Duration;

use super::{ChannelDraft, ChannelWrite};
use crate::model::{
    Arena, ArenaId, EventId, Fixture, Language, Occasion, Part, Post, Quiz, QuizId, Schedule, ScheduleId, Timestamp,
};
use crate::nim::{self, Difficulty, Rules, Syllabus};

/// An arena that is later than this is skipped, since those who came for it have left.
const LATEST_ARENA: Duration = Duration::from_mins(15);

/// A quiz that an outage has left less time than this is skipped.
const SHORTEST_QUIZ: Duration = Duration::from_hours(1);

impl ChannelDraft<'_> {
    pub fn schedules(&self, which: impl Fn(&Schedule) -> bool) -> Vec<Schedule> {
        self.session.schedules.iter().map(Arc::as_ref).filter(|schedule| which(schedule)).cloned().collect()
    }

    pub fn save_schedule(&mut self, schedule: Schedule) {
        self.write(ChannelWrite::Scheduled(schedule.into()));
    }

    /// An event that it has opened runs on, but promises no next one.
    pub fn remove_schedule(&mut self, id: ScheduleId) {
        let last = |occasion: Option<Occasion>| occasion.map(|occasion| Occasion { next_at: None, ..occasion });
        self.write(ChannelWrite::Unscheduled(id));
        for quiz in self.quizzes(|quiz| is_of(quiz.occasion, id)) {
            self.save_quiz(Quiz { occasion: last(quiz.occasion), ..quiz });
        }
        if self.arena().is_some_and(|arena| is_of(arena.occasion, id)) {
            self.change_arena(|arena| arena.occasion = last(arena.occasion));
        }
    }

    /// Opens the events that are due. `setting` is the language that the server has set.
    pub fn run_schedules(&mut self, setting: Option<Language>) {
        let wall = self.dealer.now.wall;
        let is_due = |schedule: &Schedule| schedule.next_at.is_some_and(|at| at <= wall);
        let is_astray = |schedule: &Schedule| schedule.next_at > Some(wall + Schedule::LONGEST_WAIT);
        for stored in self.schedules(|schedule| is_due(schedule) || is_astray(schedule)) {
            let due_at = stored.recurrence.last_by(wall).filter(|_| is_due(&stored));
            let schedule = Schedule { next_at: stored.recurrence.next_after(wall), ..stored };
            let language = setting.unwrap_or(schedule.language);
            if let Some(event) = due_at.and_then(|due_at| self.open_event(&schedule, due_at, language)) {
                self.write(ChannelWrite::Owed(Post { event, part: Part::Opening, place: schedule.place }));
            }
            self.save_schedule(schedule);
        }
    }

    /// `None` if the event is skipped.
    fn open_event(&mut self, schedule: &Schedule, due_at: Timestamp, language: Language) -> Option<EventId> {
        let wall = self.dealer.now.wall;
        let number = self.dealer.new_id();
        let occasion = Some(schedule.occasion());
        match schedule.fixture {
            Fixture::Arena { .. } if self.arena().is_some() || wall > due_at + LATEST_ARENA => None,
            Fixture::Arena { length } => {
                let arena =
                    Arena::new(ArenaId(number), schedule.place, schedule.variant, language, self.now() + length);
                self.open_arena(Arena { occasion, ..arena });
                Some(EventId::Arena(ArenaId(number)))
            }
            Fixture::Quiz if schedule.next_at < Some(wall + SHORTEST_QUIZ) => None,
            Fixture::Quiz => {
                self.close_quizzes(|quiz| is_of(quiz.occasion, schedule.id));
                let of_variant = |variant| Syllabus::Rules(Rules::standard(variant), Difficulty::Medium);
                let syllabus = schedule.variant.map_or(Syllabus::Mixed(Difficulty::Medium), of_variant);
                let questions = nim::deal_quiz(syllabus, Quiz::USUAL_QUESTIONS, self.dealer.dice).ok()?;
                self.save_quiz(Quiz {
                    id: QuizId(number),
                    place: schedule.place,
                    setter: None,
                    occasion,
                    language,
                    is_private: false,
                    difficulty: syllabus.difficulty(),
                    questions,
                    closes_at: self.now() + schedule.next_at?.since(wall),
                    is_closed: false,
                });
                Some(EventId::Quiz(QuizId(number)))
            }
        }
    }

    /// Takes in whether a scheduled event's opening post was made. Without it, the event does not happen.
    pub fn note_opening(&mut self, event: EventId, was_posted: bool) {
        let now = self.now();
        let is_the_quiz = |quiz: &Quiz| EventId::Quiz(quiz.id) == event;
        let arena = self.arena().filter(|arena| EventId::Arena(arena.id) == event);
        let is_the_arena = arena.is_some();
        let occasion = arena.and_then(|arena| arena.occasion).or_else(|| self.quizzes(is_the_quiz).pop()?.occasion);
        for mut schedule in
            self.schedules(|schedule| is_of(occasion, schedule.id) && (!was_posted || schedule.refusals > 0))
        {
            schedule.refusals = if was_posted { 0 } else { schedule.refusals + 1 };
            schedule.next_at.take_if(|_| schedule.refusals >= Schedule::REFUSALS_TO_PAUSE);
            self.save_schedule(schedule);
        }
        if !was_posted {
            self.close_quizzes(is_the_quiz);
            if is_the_arena {
                self.change_arena(|arena| arena.close(now));
            }
        }
    }
}

fn is_of(occasion: Option<Occasion>, schedule: ScheduleId) -> bool {
    occasion.is_some_and(|occasion| occasion.schedule == schedule)
}
