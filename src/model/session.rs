//! What is going on in one channel, and a change to it.

use super::{Challenge, Game, GameId, PlayerId, Refusal, RequestId};

#[derive(Debug, Default)]
pub struct Session {
    /// Raised by every write, so that a stale copy is noticed.
    pub version: i64,
    /// The last requests that wrote here, so that two processes cannot both act on one.
    pub recent: Vec<RequestId>,
    /// Unfinished games only.
    pub games: Vec<Game>,
    pub challenges: Vec<Challenge>,
}

/// What one request does to a session, stored all or nothing.
#[derive(Clone, Debug, Default)]
pub struct Change {
    pub started: Option<Game>,
    pub updated: Vec<Game>,
    pub opened: Vec<Challenge>,
    pub closed: Vec<Challenge>,
}

impl Change {
    pub fn is_empty(&self) -> bool {
        self.games().next().is_none() && self.opened.is_empty() && self.closed.is_empty()
    }

    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.started.iter().chain(&self.updated)
    }

    pub fn into_game(mut self) -> Option<Game> {
        self.started.or_else(|| self.updated.pop())
    }
}

impl Session {
    const REMEMBERED_REQUESTS: usize = 8;

    pub fn game(&self, id: GameId) -> Option<&Game> {
        self.games.iter().find(|game| game.id == id)
    }

    pub fn game_of(&self, player: PlayerId) -> Option<&Game> {
        self.games.iter().find(|game| game.side_of(player).is_some())
    }

    pub fn challenge(&self, id: GameId) -> Option<&Challenge> {
        self.challenges.iter().find(|challenge| challenge.id == id)
    }

    pub fn require_free(&self, player: PlayerId) -> Result<(), Refusal> {
        self.game_of(player).map_or(Ok(()), |_| Err(Refusal::AlreadyPlaying))
    }

    /// Moves on to the next version, which a write is about to store.
    pub fn advance(&mut self, request: Option<RequestId>) {
        self.version += 1;
        self.recent.extend(request);
        self.recent.drain(..self.recent.len().saturating_sub(Self::REMEMBERED_REQUESTS));
    }

    pub fn apply(&mut self, change: &Change) {
        self.games.retain(|game| change.games().all(|changed| changed.id != game.id));
        self.games.extend(change.games().filter(|game| game.end.is_none()).cloned());
        self.challenges.retain(|challenge| change.closed.iter().all(|closed| closed.id != challenge.id));
        self.challenges.extend_from_slice(&change.opened);
    }
}
