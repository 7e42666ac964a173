//! A change to a session in the making. It reads as the session would after that change.

mod arena;
mod clocks;

use super::session::put;
use super::{
    Arena, Challenge, Change, Closing, Daily, Day, Dealer, Game, GameId, Notice, PlayerId, Purpose, Refusal, Session,
    Sprint,
};

pub struct Draft<'a> {
    session: &'a Session,
    change: Change,
    notices: Vec<Notice>,
    pub dealer: Dealer<'a>,
}

impl<'a> Draft<'a> {
    pub fn new(session: &'a Session, dealer: Dealer<'a>) -> Self {
        Self { session, change: Change::default(), notices: Vec::new(), dealer }
    }

    /// The change with all that follows from it, and who should hear of it.
    pub fn finish(mut self) -> (Change, Vec<Notice>) {
        self.run_arena();
        self.announce_arena();
        self.set_alarm();
        (self.change, self.notices)
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    pub fn games(&self) -> impl Iterator<Item = &Game> {
        let is_unchanged = |game: &&Game| self.change.games().all(|changed| changed.id != game.id);
        self.change.games().chain(self.session.games.iter().filter(is_unchanged))
    }

    pub fn game(&self, id: GameId) -> Option<&Game> {
        self.change.games().chain(&self.session.games).find(|game| game.id == id)
    }

    /// The unfinished one.
    pub fn game_of(&self, player: PlayerId) -> Option<&Game> {
        let known = self.change.games().chain(&self.session.games).filter(|game| game.side_of(player).is_some());
        known.filter_map(|game| self.game(game.id)).find(|game| game.end.is_none())
    }

    pub fn unfinished_daily(&self, day: Day) -> Option<&Game> {
        self.game(Daily::id(day)).filter(|game| game.end.is_none())
    }

    pub fn require_free(&self, player: PlayerId) -> Result<(), Refusal> {
        self.game_of(player).map_or(Ok(()), |_| Err(Refusal::AlreadyPlaying))
    }

    /// Its players leave the queue of an arena here.
    pub fn start(&mut self, game: Game) {
        for player in game.players() {
            self.leave_queue(player.id);
        }
        self.change.started.push(game);
    }

    pub fn update(&mut self, game: &Game) {
        let now = self.dealer.now.steady;
        if game.end.is_some()
            && matches!(game.purpose, Purpose::Arena(_))
            && let Some(arena) = self.arena_mut()
        {
            arena.record(game, now);
        }
        put(&mut self.change.updated, game, |game| game.id);
    }

    /// For a change that was not made on the game's board. An arena's seats hear of every change anyway.
    pub fn update_and_notify(&mut self, game: Game) {
        self.update(&game);
        if !matches!(game.purpose, Purpose::Arena(_)) {
            self.notify(Notice::Board(game));
        }
    }

    /// Those that were open before this change.
    pub fn challenges(&self) -> &'a [Challenge] {
        &self.session.challenges
    }

    pub fn offer(&mut self, challenge: Challenge) {
        self.change.offered.push(challenge);
    }

    pub fn note_copied_from(&mut self, game: GameId, player: PlayerId) {
        self.change.copied_from = Some((game, player));
    }

    pub fn close(&mut self, challenge: GameId) {
        self.change.closed.push(challenge);
    }

    pub fn close_and_notify(&mut self, challenge: &Challenge, closing: Closing) {
        self.close(challenge.id);
        self.notify(Notice::Closed(challenge.clone(), closing));
    }

    pub fn cancel_challenges_of(&mut self, player: PlayerId) {
        for challenge in self.challenges().iter().filter(|open| open.names(player)) {
            self.close_and_notify(challenge, Closing::Cancelled);
        }
    }

    /// As they were before this change, oldest first.
    pub fn sprints(&self) -> &'a [Sprint] {
        &self.session.sprints
    }

    pub fn running_sprint(&self) -> Option<&'a Sprint> {
        self.sprints().last().filter(|sprint| !sprint.is_over && self.dealer.now.steady < sprint.ends_at)
    }

    pub fn save_sprint(&mut self, sprint: Sprint) {
        self.change.sprints.push(sprint);
    }

    /// Returns how many were running.
    pub fn stop_sprints(&mut self, which: impl Fn(&Sprint) -> bool) -> usize {
        for sprint in self.sprints().iter().filter(|sprint| !sprint.is_over && which(sprint)) {
            let stopped = Sprint { is_over: true, ..sprint.clone() };
            self.notify(Notice::Sprint(stopped.clone()));
            self.save_sprint(stopped);
        }
        self.change.sprints.len()
    }

    pub fn arena(&self) -> Option<&Arena> {
        self.change.arena.as_ref().or(self.session.arena.as_ref())
    }

    pub fn arena_mut(&mut self) -> Option<&mut Arena> {
        if self.change.arena.is_none() {
            self.change.arena = self.session.arena.clone().map(|arena| Arena { revision: arena.revision + 1, ..arena });
        }
        self.change.arena.as_mut()
    }

    pub fn open_arena(&mut self, arena: Arena) {
        self.change.arena = Some(arena);
    }
}
