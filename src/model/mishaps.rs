//! Which players may have been kept from moving, or from seeing their turn. In memory only, since a restart
//! gives everybody a whole turn anyway.

use std::collections::HashMap;
use std::time::Duration;

use super::{Cause, ChannelId, GameId, PlayerId, Sight, Timestamp, TurnId};

/// News of a turn that takes this long is a mishap.
const LATE: Duration = Duration::from_secs(2);
/// Long enough for the clocks to have looked at a race that was shown late.
const LATE_RACES_KEPT: Duration = Duration::from_secs(5);

type Key = (ChannelId, PlayerId);

#[derive(Debug, Default)]
pub struct Mishaps {
    latest: HashMap<Key, (Timestamp, Cause)>,
    /// Turns that their players have not been told of, and since when.
    untold: HashMap<Key, (TurnId, Timestamp)>,
    /// Races that have not been shown to a player, or were shown late.
    races: HashMap<Key, UnseenRace>,
}

#[derive(Debug)]
struct UnseenRace {
    game: GameId,
    dealt_at: Timestamp,
    shown_at: Option<Timestamp>,
}

impl Mishaps {
    pub fn note(&mut self, channel: ChannelId, player: PlayerId, cause: Cause, now: Timestamp) {
        self.latest.insert((channel, player), (now, cause));
    }

    pub fn note_sight(&mut self, turn: TurnId, sight: Sight, at: Timestamp) {
        let key = (turn.channel, turn.player);
        let is_covered = |untold: &TurnId| untold.game == turn.game && untold.moves <= turn.moves;
        if sight == Sight::OnItsWay {
            if self.untold.get(&key).is_none_or(|(untold, _)| *untold != turn) {
                self.untold.insert(key, (turn, at));
            }
        } else if let Some(&(_, since)) = self.untold.get(&key).filter(|(untold, _)| is_covered(untold)) {
            self.untold.remove(&key);
            if sight != Sight::Moot && at >= since + LATE {
                self.note(turn.channel, turn.player, Cause::UnshownTurn, at);
            }
        }
        match (sight, self.races.get_mut(&key).filter(|race| race.game == turn.game)) {
            (Sight::OnItsWay, None) if turn.is_race => {
                self.races.insert(key, UnseenRace { game: turn.game, dealt_at: at, shown_at: None });
            }
            (Sight::Shown, Some(race)) if at >= race.dealt_at + LATE => _ = race.shown_at.get_or_insert(at),
            (Sight::Shown | Sight::Moot, Some(_)) => _ = self.races.remove(&key),
            _ => {}
        }
    }

    /// The last moment at which this player may have been kept from this game, and by what.
    pub fn last(&self, key: Key, game: GameId, now: Timestamp) -> Option<(Timestamp, Cause)> {
        match self.untold.get(&key) {
            Some(&(turn, since)) if turn.game == game && now >= since + LATE => Some((now, Cause::UnshownTurn)),
            _ => self.latest.get(&key).copied(),
        }
    }

    /// Whether this player's seat still did not show the race well after the other had opened it.
    pub fn missed_race(&self, key: Key, game: GameId, opened_at: Timestamp, now: Timestamp) -> bool {
        self.races.get(&key).is_some_and(|race| race.game == game && race.shown_at.unwrap_or(now) >= opened_at + LATE)
    }

    /// The channels in which a race may have to be called off.
    pub fn with_unseen_races(&self, now: Timestamp) -> impl Iterator<Item = ChannelId> {
        let is_in_doubt = move |race: &UnseenRace| {
            now >= race.dealt_at + LATE && now < race.shown_at.unwrap_or(now) + LATE_RACES_KEPT
        };
        self.races.iter().filter(move |(_, race)| is_in_doubt(race)).map(|(&(channel, _), _)| channel)
    }

    /// Forgets what is too old to matter to a turn of this length.
    pub fn drop_old(&mut self, longest_turn: Duration, now: Timestamp) {
        let oldest = now - longest_turn;
        self.latest.retain(|_, (at, _)| *at > oldest - LATE_RACES_KEPT);
        self.untold.retain(|_, (_, since)| *since > oldest - longest_turn.saturating_mul(3));
        self.races.retain(|_, race| race.dealt_at > oldest && now < race.shown_at.unwrap_or(now) + LATE_RACES_KEPT);
    }
}
