//! One channel's session: its unfinished games, challenges and events, and its schedules.

use std::sync::Arc;

use super::{Alarm, Draft, Session, Write, put};
use crate::model::{
    Arena, ArenaId, Challenge, Closing, Game, GameId, Limits, Notice, Phase, PlayerId, Post, Purpose, Quiz, Refusal,
    Schedule, ScheduleId,
};

#[derive(Clone, Debug, Default)]
pub struct ChannelSession {
    pub games: Vec<Arc<Game>>,
    pub challenges: Vec<Arc<Challenge>>,
    pub arena: Option<Arc<Arena>>,
    pub quizzes: Vec<Arc<Quiz>>,
    pub schedules: Vec<Arc<Schedule>>,
}

#[derive(Debug)]
pub enum ChannelWrite {
    Started(Arc<Game>),
    Updated(Arc<Game>),
    Offered(Arc<Challenge>),
    Closed(GameId),
    /// A player's id and name were copied from this finished game, which must still hold them.
    CopiedFrom(GameId, PlayerId),
    Arena(Arc<Arena>),
    ErasedFromArena(ArenaId, PlayerId),
    Quiz(Arc<Quiz>),
    Scheduled(Arc<Schedule>),
    Unscheduled(ScheduleId),
    Owed(Post),
}

pub type ChannelDraft<'a> = Draft<'a, ChannelSession>;

impl From<ChannelWrite> for Write {
    fn from(write: ChannelWrite) -> Self {
        Self::Channel(write)
    }
}

impl Session for ChannelSession {
    type Write = ChannelWrite;

    fn apply(&mut self, write: &ChannelWrite) {
        match write {
            ChannelWrite::Started(game) | ChannelWrite::Updated(game) => {
                put(&mut self.games, game, |game| game.id);
                self.games.retain(|game| game.end.is_none());
            }
            ChannelWrite::Offered(challenge) => put(&mut self.challenges, challenge, |challenge| challenge.id),
            ChannelWrite::Closed(id) => self.challenges.retain(|challenge| challenge.id != *id),
            ChannelWrite::Arena(arena) => self.arena = (arena.phase != Phase::Over).then(|| Arc::clone(arena)),
            ChannelWrite::Quiz(quiz) => {
                put(&mut self.quizzes, quiz, |quiz| quiz.id);
                self.quizzes.retain(|quiz| !quiz.is_closed);
            }
            ChannelWrite::Scheduled(schedule) => put(&mut self.schedules, schedule, |schedule| schedule.id),
            ChannelWrite::Unscheduled(id) => self.schedules.retain(|schedule| schedule.id != *id),
            ChannelWrite::CopiedFrom(..) | ChannelWrite::ErasedFromArena(..) | ChannelWrite::Owed(_) => {}
        }
    }

    /// Schedules set no alarm, since they keep to the wall clock.
    fn alarms(&self, limits: &Limits) -> impl Iterator<Item = Alarm> {
        let turns = self.games.iter().map(|game| (game.turn.map(|turn| turn.next_alarm()), game.place));
        let lapses = self.challenges.iter().map(|challenge| (challenge.deadline, challenge.place));
        let arena = self.arena.iter().map(|arena| (arena.next_alarm(limits.presence), arena.place));
        let quizzes = self.quizzes.iter().map(|quiz| (Some(quiz.closes_at), quiz.place));
        turns
            .chain(lapses)
            .chain(arena)
            .chain(quizzes)
            .filter_map(|(at, place)| Some(Alarm { at: at?, server: place.server }))
    }

    fn follow_up(draft: &mut ChannelDraft) {
        draft.conclude_arena();
    }
}

impl ChannelDraft<'_> {
    /// The unfinished game with this id.
    pub fn game(&self, id: GameId) -> Option<&Game> {
        self.session.games.iter().map(Arc::as_ref).find(|game| game.id == id)
    }

    /// The unfinished game of this player.
    pub fn game_of(&self, player: PlayerId) -> Option<&Game> {
        self.session.games.iter().map(Arc::as_ref).find(|game| game.side_of(player).is_some())
    }

    pub fn require_free(&self, player: PlayerId) -> Result<(), Refusal> {
        self.game_of(player).map_or(Ok(()), |_| Err(Refusal::AlreadyPlaying))
    }

    /// Starts a casual game, whose players leave the queue of an arena here.
    pub fn start(&mut self, game: &Game) {
        for player in game.players() {
            self.leave_queue(player.id);
        }
        self.write(ChannelWrite::Started(game.clone().into()));
    }

    /// Stores a change that its player will see as the answer to their request.
    pub fn update(&mut self, game: &Game) {
        let now = self.now();
        if game.end.is_some() && self.is_in_the_arena(game) {
            self.change_arena(|arena| arena.record(game, now));
        }
        self.write(ChannelWrite::Updated(game.clone().into()));
    }

    /// Stores a change that was not made on the game's board.
    pub fn update_and_notify(&mut self, game: Game) {
        self.update(&game);
        match game.purpose {
            Purpose::Casual | Purpose::Daily(_) => self.notify(Notice::Board(game)),
            // Seats hear of every change anyway.
            Purpose::Arena(_) => {}
        }
    }

    /// The open challenges that meet a condition.
    pub fn challenges(&self, which: impl Fn(&Challenge) -> bool) -> Vec<Challenge> {
        self.session.challenges.iter().map(Arc::as_ref).filter(|open| which(open)).cloned().collect()
    }

    pub fn offer(&mut self, challenge: Challenge) {
        self.write(ChannelWrite::Offered(challenge.into()));
    }

    pub fn close_challenges(&mut self, which: impl Fn(&Challenge) -> bool, closing: Closing) {
        for challenge in self.challenges(which) {
            self.write(ChannelWrite::Closed(challenge.id));
            self.notify(Notice::Closed(challenge, closing));
        }
    }
}
