//! When a clock has really run out, given the outages and mishaps. Nobody loses on time who could not reach the bot.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;
use std::time::Duration;

use super::incident::Effect;
use super::mishaps::Mishaps;
use super::{Cause, ChannelId, Game, Incident, ServerId, Shards, Side, Sight, Timestamp, Turn, TurnId};

/// How often mishaps may give a player the same turn again.
const MOST_RENEWALS: u8 = 2;

const LONG_OUTAGE: Duration = Duration::from_secs(30);
/// The most time that a short outage gives back. A whole solo turn each time could keep a game for ever.
const LONGEST_SHORT_REPRIEVE: Duration = Duration::from_mins(10);
/// Outages this close together are one.
const LONGEST_LULL: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Running,
    /// The deadline has moved to this moment.
    Renewed(Timestamp, Cause),
    /// The deadline has passed, but the gateway has not been heard from since.
    Unproven,
    Expired,
    /// Time has run out on a player who still cannot be reached.
    Unreachable,
}

/// Something that every shard needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Service {
    Database,
    Api,
}

#[derive(Debug, Default)]
pub struct Uptime {
    shard_count: u32,
    /// The shards that have connected at least once.
    shards: BTreeMap<u32, Shard>,
    /// Servers whose events have come on another shard than their own, as those of a user install may.
    roaming: HashSet<ServerId>,
    down_since: BTreeMap<Service, Timestamp>,
    mishaps: Mishaps,
}

#[derive(Debug)]
struct Shard {
    down_since: Option<Timestamp>,
    heard_at: Timestamp,
    needs_proof: bool,
    /// Whether its arenas' players have been called back since the bot started.
    is_recalled: bool,
    outage_began: Timestamp,
    last_outage: (Timestamp, Cause),
    last_long_outage: (Timestamp, Cause),
}

impl Shard {
    /// All that went before the first connection counts as one long outage.
    fn new(now: Timestamp) -> Self {
        Self {
            down_since: None,
            heard_at: Timestamp::default(),
            needs_proof: false,
            is_recalled: false,
            outage_began: now,
            last_outage: (now, Cause::Restart),
            last_long_outage: (now, Cause::Restart),
        }
    }

    fn note_outage(&mut self, cause: Cause, began: Timestamp, ended: Timestamp) {
        let is_new = began > self.last_outage.0 + LONGEST_LULL;
        self.outage_began = if is_new { began } else { self.outage_began.min(began) };
        self.last_outage = (ended, cause);
        if ended.since(self.outage_began) >= LONG_OUTAGE {
            self.last_long_outage = self.last_outage;
        }
    }

    /// When a turn of this length ends at the earliest, after the last long outage and after the last of any length.
    fn reprieves(&self, limit: Duration) -> [(Timestamp, Cause); 2] {
        [(self.last_long_outage, limit), (self.last_outage, limit.min(LONGEST_SHORT_REPRIEVE))]
            .map(|((ended, cause), time)| (ended + time, cause))
    }
}

impl Uptime {
    pub fn connected(&mut self, shard: u32, shard_count: u32, now: Timestamp) {
        self.shard_count = shard_count;
        let shard = self.shards.entry(shard).or_insert_with(|| Shard::new(now));
        if let Some(began) = shard.down_since.take() {
            shard.note_outage(Cause::Gateway, began, now);
        }
    }

    pub fn disconnected(&mut self, shard: u32, since: Timestamp) {
        if let Some(shard) = self.shards.get_mut(&shard) {
            shard.down_since.get_or_insert(since);
        }
    }

    /// The gateway delivered something at this moment, and so everything before it.
    pub fn heard(&mut self, shard: u32, at: Timestamp) {
        if let Some(shard) = self.shards.get_mut(&shard) {
            shard.heard_at = shard.heard_at.max(at);
            shard.needs_proof = false;
        }
    }

    /// An event of this server came on this shard.
    pub fn note_route(&mut self, server: ServerId, shard: u32) {
        if self.shard_of(server).is_some_and(|own| own != shard) {
            self.roaming.insert(server);
        }
    }

    pub fn report(&mut self, Incident { cause, place, player }: Incident, now: Timestamp) {
        match (cause.effect(), player) {
            (Effect::Outage, _) => {
                let serving = self.shards.range_mut(self.serving(place.server));
                serving.for_each(|(_, shard)| shard.note_outage(cause, now, now));
            }
            (Effect::Mishap, Some(player)) => self.mishaps.note(place.channel, player, cause, now),
            (Effect::Mishap, None) | (Effect::Nothing, _) => {}
        }
    }

    pub fn report_sight(&mut self, turn: TurnId, sight: Sight, at: Timestamp) {
        self.mishaps.note_sight(turn, sight, at);
    }

    pub(crate) fn failed(&mut self, service: Service, since: Timestamp) {
        self.down_since.entry(service).or_insert(since);
    }

    pub(crate) fn is_down(&self, service: Service) -> bool {
        self.down_since.contains_key(&service)
    }

    pub(crate) fn recovered(&mut self, service: Service, now: Timestamp) {
        if let Some(since) = self.down_since.remove(&service) {
            let cause = match service {
                Service::Database => Cause::Database,
                Service::Api => Cause::Api,
            };
            self.shards.values_mut().for_each(|shard| shard.note_outage(cause, since, now));
        }
    }

    pub(crate) fn drop_old(&mut self, longest_turn: Duration, now: Timestamp) {
        self.mishaps.drop_old(longest_turn, now);
    }

    pub(crate) fn ask_for_proof(&mut self, server: ServerId) {
        self.shards.range_mut(self.serving(server)).for_each(|(_, shard)| shard.needs_proof = true);
    }

    /// Whether a deadline is waiting to hear from this shard.
    #[must_use]
    pub fn needs_proof(&self, shard: u32) -> bool {
        self.shards.get(&shard).is_some_and(|shard| shard.needs_proof)
    }

    pub(crate) fn connected_shards(&self) -> Shards {
        let connected = self.shards.iter().filter(|(_, shard)| shard.down_since.is_none());
        Shards { count: self.shard_count, ids: connected.map(|(&id, _)| id).collect() }
    }

    /// The shards whose arenas' players have not been called back since the bot started.
    pub(crate) fn unrecalled_shards(&self) -> Shards {
        let unrecalled = self.shards.iter().filter(|(_, shard)| !shard.is_recalled);
        Shards { count: self.shard_count, ids: unrecalled.map(|(&id, _)| id).collect() }
    }

    pub(crate) fn note_recalled(&mut self, shards: &Shards) {
        self.shards.iter_mut().for_each(|(id, shard)| shard.is_recalled |= shards.ids.contains(id));
    }

    /// The deadline to which outages have put off a stored one. `limit` is the length of a whole turn.
    fn after_outages(&self, server: ServerId, stored: Timestamp, limit: Duration) -> Option<(Timestamp, Cause)> {
        let reprieves = self.shards.range(self.serving(server)).flat_map(|(_, shard)| shard.reprieves(limit));
        reprieves.filter(|&(deadline, _)| deadline > stored).max_by_key(|&(deadline, _)| deadline)
    }

    /// The deadline to which a mishap of the player to move would put off their turn.
    fn after_mishap(&self, game: &Game, limit: Duration, now: Timestamp) -> Option<(Timestamp, Cause)> {
        let mover = game.player(game.mover()?)?;
        let (at, cause) = self.mishaps.last((game.place.channel, mover.id), game.id, now)?;
        Some((at + limit, cause))
    }

    /// When a turn will end, as far as is known now. The stored deadline is put off only when it passes.
    pub(crate) fn deadline(&self, game: &Game, turn: Turn, limit: Duration, now: Timestamp) -> Timestamp {
        let outage = self.after_outages(game.place.server, turn.deadline, limit);
        let mishap = self.after_mishap(game, limit, now).filter(|_| turn.renewals < MOST_RENEWALS);
        outage.into_iter().chain(mishap).fold(turn.deadline, |latest, (deadline, _)| latest.max(deadline))
    }

    /// Rules on a deadline that only outages can move, as a challenge's.
    pub(crate) fn rule_on(&self, server: ServerId, stored: Timestamp, limit: Duration, now: Timestamp) -> Ruling {
        let heard_at = |shard: &Shard| shard.down_since.is_none().then_some(shard.heard_at);
        let all_heard_at = self.shards.range(self.serving(server)).map(|(_, shard)| heard_at(shard)).min().flatten();
        match self.after_outages(server, stored, limit) {
            _ if now < stored => Ruling::Running,
            Some((deadline, cause)) if now < deadline => Ruling::Renewed(deadline, cause),
            outage if all_heard_at < Some(outage.map_or(stored, |(deadline, _)| deadline)) => Ruling::Unproven,
            _ if self.down_since.is_empty() => Ruling::Expired,
            _ => Ruling::Unproven,
        }
    }

    pub(crate) fn rule_on_turn(&self, game: &Game, turn: Turn, limit: Duration, now: Timestamp) -> Ruling {
        let mishap = self.after_mishap(game, limit, now).filter(|&(deadline, _)| deadline > now);
        match (self.rule_on(game.place.server, turn.deadline, limit, now), mishap) {
            (Ruling::Expired, Some(_)) if turn.renewals >= MOST_RENEWALS => Ruling::Unreachable,
            (Ruling::Expired, Some((deadline, cause))) => Ruling::Renewed(deadline, cause),
            (ruling, _) => ruling,
        }
    }

    /// Whether a race was opened against a player who could not see it.
    pub(crate) fn is_unseen_race(&self, game: &Game, turn: Turn, limit: Duration, now: Timestamp) -> bool {
        let second = game.starter.map(Side::other).and_then(|side| game.player(side));
        second.filter(|_| game.moves().len() == 1).is_some_and(|second| {
            self.mishaps.missed_race((game.place.channel, second.id), game.id, turn.deadline - limit, now)
        })
    }

    pub(crate) fn channels_with_unseen_races(&self, now: Timestamp) -> impl Iterator<Item = ChannelId> {
        self.mishaps.with_unseen_races(now)
    }

    /// The shards that this server's players depend on.
    fn serving(&self, server: ServerId) -> RangeInclusive<u32> {
        self.shard_of(server).filter(|_| !self.roaming.contains(&server)).map_or(0..=u32::MAX, |own| own..=own)
    }

    fn shard_of(&self, server: ServerId) -> Option<u32> {
        u32::try_from((server.0 >> Shards::SHIFT).checked_rem(self.shard_count.into())?).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SERVERS: [ServerId; 2] = [ServerId(0), ServerId(1 << Shards::SHIFT)];
    const HOUR: Duration = Duration::from_hours(1);

    fn at(seconds: i64) -> Timestamp {
        Timestamp(seconds * 1000)
    }

    fn two_shards() -> Uptime {
        let mut uptime = Uptime::default();
        (0..2).for_each(|shard| uptime.connected(shard, 2, at(0)));
        uptime
    }

    fn deadlines(uptime: &Uptime, limit: Duration) -> [i64; 2] {
        SERVERS.map(|server| uptime.after_outages(server, at(5000), limit).map_or(5000, |(at, _)| at.seconds()))
    }

    #[test]
    fn a_loss_needs_word_from_its_own_shard_after_the_deadline() {
        let mut uptime = two_shards();
        uptime.heard(0, at(4999));
        uptime.heard(1, at(5000));
        let rulings = |now| SERVERS.map(|server| uptime.rule_on(server, at(5000), HOUR, at(now)));
        assert_eq!([rulings(4999), rulings(9000)], [[Ruling::Running; 2], [Ruling::Unproven, Ruling::Expired]]);
    }

    #[test]
    fn an_outage_gives_its_own_shard_a_whole_turn_or_ten_minutes_if_it_was_short() {
        for (began, long_turn_ends) in [(4961, 5590), (4960, 8590)] {
            let mut uptime = two_shards();
            uptime.disconnected(0, at(began));
            uptime.connected(0, 2, at(4990));
            assert_eq!(deadlines(&uptime, HOUR), [long_turn_ends, 5000]);
            assert_eq!(deadlines(&uptime, Duration::from_secs(20)), [5010, 5000]);
        }
    }

    #[test]
    fn a_server_whose_events_come_on_another_shard_waits_for_every_shard() {
        let mut uptime = two_shards();
        uptime.note_route(SERVERS[0], 1);
        uptime.heard(0, at(5000));
        assert_eq!(uptime.rule_on(SERVERS[0], at(5000), HOUR, at(5000)), Ruling::Unproven);
        uptime.disconnected(1, at(4999));
        uptime.connected(1, 2, at(5001));
        assert_eq!(deadlines(&uptime, HOUR), [5601, 5601]);
    }

    #[test]
    fn steady_overload_is_one_long_outage() {
        let mut uptime = two_shards();
        let place = crate::model::Place { server: SERVERS[1], channel: ChannelId(1) };
        for second in (4960..=4990).step_by(5) {
            uptime.report(Incident { cause: Cause::Overload, place, player: None }, at(second));
        }
        assert_eq!(deadlines(&uptime, HOUR), [5000, 8590]);
    }

    #[test]
    fn a_database_outage_stops_every_clock() {
        let mut uptime = two_shards();
        uptime.failed(Service::Database, at(4999));
        uptime.heard(0, at(5001));
        assert_eq!(uptime.rule_on(SERVERS[0], at(5000), HOUR, at(5001)), Ruling::Unproven);
        uptime.recovered(Service::Database, at(5002));
        assert_eq!(deadlines(&uptime, HOUR), [5602, 5602]);
    }
}
