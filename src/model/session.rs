//! What is going on in one channel, or for one player, and a change to it.

use super::{Arena, Challenge, Game, GameId, Phase, PlayerId, ServerId, Sprint, Timestamp};

/// A channel's holds its unfinished games, challenges and arena. A player's holds their latest
/// dailies and sprints, finished or not.
#[derive(Debug, Default)]
pub struct Session {
    pub games: Vec<Game>,
    pub challenges: Vec<Challenge>,
    pub arena: Option<Arena>,
    pub sprints: Vec<Sprint>,
    pub alarm: Option<Alarm>,
}

/// When the clocks should next look at a session. A move leaves it as it is, so it may be early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Alarm {
    pub at: Timestamp,
    /// Whose shard runs those clocks.
    pub server: ServerId,
}

/// What one request or tick does to a session, stored all or nothing.
#[derive(Debug, Default)]
pub struct Change {
    pub started: Vec<Game>,
    pub updated: Vec<Game>,
    /// New or changed.
    pub offered: Vec<Challenge>,
    pub closed: Vec<GameId>,
    /// A finished game from which `offered` took a player's id and name. It must still hold them.
    pub copied_from: Option<(GameId, PlayerId)>,
    pub arena: Option<Arena>,
    pub removed_entrant: Option<PlayerId>,
    pub sprints: Vec<Sprint>,
    pub new_alarm: Option<Alarm>,
    pub clears_alarm: bool,
}

impl Change {
    pub fn is_empty(&self) -> bool {
        self.games().next().is_none()
            && self.offered.is_empty()
            && self.closed.is_empty()
            && self.arena.is_none()
            && self.sprints.is_empty()
            && self.new_alarm.is_none()
            && !self.clears_alarm
    }

    pub fn games(&self) -> impl Iterator<Item = &Game> + Clone {
        self.started.iter().chain(&self.updated)
    }
}

impl Session {
    /// Today's and yesterday's.
    pub const KEPT_DAILIES: u8 = 2;
    pub const KEPT_SPRINTS: u8 = 5;

    pub fn apply(&mut self, change: &Change) {
        for game in change.games() {
            put(&mut self.games, game, |game| game.id);
            self.games.retain(|game| game.end.is_none() || game.purpose.daily().is_some());
            if game.purpose.daily().is_some() {
                keep_last(&mut self.games, Self::KEPT_DAILIES);
            }
        }
        self.challenges.retain(|challenge| !change.closed.contains(&challenge.id));
        change.offered.iter().for_each(|challenge| put(&mut self.challenges, challenge, |challenge| challenge.id));
        if let Some(arena) = &change.arena {
            self.arena = (arena.phase != Phase::Over).then(|| arena.clone());
        }
        change.sprints.iter().for_each(|sprint| put(&mut self.sprints, sprint, |sprint| sprint.id));
        keep_last(&mut self.sprints, Self::KEPT_SPRINTS);
        self.alarm = change.new_alarm.or(self.alarm.filter(|_| !change.clears_alarm));
    }
}

/// Replaces the item with the same id, or adds it at the end.
pub fn put<T: Clone, Id: PartialEq>(items: &mut Vec<T>, item: &T, id: impl Fn(&T) -> Id) {
    if let Some(known) = items.iter_mut().find(|known| id(known) == id(item)) {
        known.clone_from(item);
    } else {
        // Most sessions hold one game, and a list would otherwise make room for four.
        items.reserve_exact(1);
        items.push(item.clone());
    }
}

fn keep_last<T>(items: &mut Vec<T>, count: u8) {
    items.drain(..items.len().saturating_sub(count.into()));
}
