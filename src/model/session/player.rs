//! One player's session: their dailies and runs, wherever they play them.

use std::sync::Arc;

use super::{Alarm, Draft, Session, Write, put};
use crate::model::{Course, Daily, Day, Game, Limits, Notice, Purpose, Run, RunId, Sprint, Try};

/// It holds the latest few dailies and sprints, finished or not, oldest first.
#[derive(Clone, Debug, Default)]
pub struct PlayerSession {
    pub dailies: Vec<Arc<Game>>,
    pub sprints: Vec<Arc<Sprint>>,
    pub course: Option<Arc<Course>>,
    /// The tries at quizzes that were open when the session was loaded, or since.
    pub tries: Vec<Arc<Try>>,
}

#[derive(Debug)]
pub enum PlayerWrite {
    Daily(Arc<Game>),
    Sprint(Arc<Sprint>),
    Course(Arc<Course>),
    Try(Arc<Try>),
}

pub type PlayerDraft<'a> = Draft<'a, PlayerSession>;

impl From<PlayerWrite> for Write {
    fn from(write: PlayerWrite) -> Self {
        Self::Player(write)
    }
}

impl PlayerSession {
    /// Enough to hold every daily that can have been finished within the life of a streak.
    pub const KEPT_DAILIES: u8 = 5;
    pub const KEPT_SPRINTS: u8 = 5;
}

impl Session for PlayerSession {
    type Write = PlayerWrite;

    fn apply(&mut self, write: &PlayerWrite) {
        match write {
            PlayerWrite::Daily(game) => {
                put(&mut self.dailies, game, |game| game.id);
                keep_last(&mut self.dailies, Self::KEPT_DAILIES);
            }
            PlayerWrite::Sprint(sprint) => {
                put(&mut self.sprints, sprint, |sprint| sprint.id);
                keep_last(&mut self.sprints, Self::KEPT_SPRINTS);
            }
            PlayerWrite::Course(course) => self.course = Some(Arc::clone(course)),
            PlayerWrite::Try(one) => put(&mut self.tries, one, |one| one.quiz.id),
        }
    }

    fn alarms(&self, _: &Limits) -> impl Iterator<Item = Alarm> {
        let running = self.sprints.iter().filter(|sprint| !sprint.is_over);
        running.map(|sprint| Alarm { at: sprint.ends_at, server: sprint.server })
    }
}

fn keep_last<T>(items: &mut Vec<T>, count: u8) {
    items.drain(..items.len().saturating_sub(count.into()));
}

impl PlayerDraft<'_> {
    pub fn daily(&self, day: Day) -> Option<&Game> {
        self.session.dailies.iter().map(Arc::as_ref).find(|game| game.id == Daily::id(day))
    }

    pub fn unfinished_daily(&self, day: Day) -> Option<&Game> {
        self.daily(day).filter(|game| game.end.is_none())
    }

    /// Stores a move in a daily, or its start. One that ends here takes up the player's streak as it then stands.
    pub fn save_daily(&mut self, game: &mut Game) {
        if let (Some(daily), Some(_)) = (game.purpose.daily(), game.end) {
            let streak_before = Daily::streak(self.session.dailies.iter().map(Arc::as_ref), self.now());
            game.purpose = Purpose::Daily(Daily { streak_before, ..daily });
        }
        self.write(PlayerWrite::Daily(game.clone().into()));
    }

    pub fn run<R: Run>(&self, id: RunId) -> Option<&R> {
        R::held_in(&self.session).find(|run| run.id() == id)
    }

    pub fn save_run(&mut self, run: &impl Run) {
        self.write(run.clone().into_write());
    }

    pub fn running_sprint(&self) -> Option<&Sprint> {
        Sprint::held_in(&self.session).find(|sprint| !sprint.is_over && self.now() < sprint.ends_at)
    }

    /// Returns whether any was running.
    pub fn stop_sprints(&mut self, which: impl Fn(&Sprint) -> bool) -> bool {
        let running = Sprint::held_in(&self.session).filter(|sprint| !sprint.is_over && which(sprint));
        let stopped: Vec<Sprint> = running.map(|sprint| Sprint { is_over: true, ..sprint.clone() }).collect();
        for sprint in &stopped {
            self.save_run(sprint);
            self.notify(Notice::Sprint(sprint.clone()));
        }
        !stopped.is_empty()
    }

    /// Ends whatever has run out of time.
    pub fn tick(&mut self) {
        let now = self.now();
        self.stop_sprints(|sprint| sprint.ends_at <= now);
    }
}
