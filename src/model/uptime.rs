//! When a clock has really run out, given each shard's outages. Nobody loses on time who could not
//! reach the bot.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;
use std::time::Duration;

use super::{ArenaId, ServerId, Shards, Timestamp};

const LONG_OUTAGE: Duration = Duration::from_secs(30);
/// After a short outage. A whole solo turn each time could keep a game for ever.
const LONGEST_SHORT_REPRIEVE: Duration = Duration::from_mins(10);
/// Outages this close together are one.
const LONGEST_LULL: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Running,
    /// An outage has moved the deadline to this moment.
    Extended(Timestamp),
    /// The deadline has passed, but the gateway has not been heard from since.
    Unproven,
    Expired,
}

/// What every shard needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Service {
    Database,
    Api,
}

#[derive(Debug, Default)]
pub struct Uptime {
    shard_count: u32,
    /// Those that have connected at least once.
    shards: BTreeMap<u32, Shard>,
    /// Servers whose events have come on another shard than their own, as those of a user install may.
    roaming: HashSet<ServerId>,
    down_since: BTreeMap<Service, Timestamp>,
    /// Arenas whose players cannot be told of their turn, since a restart has lost every token.
    cut_off: HashSet<ArenaId>,
}

#[derive(Debug, Default)]
struct Shard {
    down_since: Option<Timestamp>,
    heard_at: Timestamp,
    needs_proof: bool,
    outage_began: Timestamp,
    outage_ended: Timestamp,
    long_outage_ended: Timestamp,
}

impl Shard {
    fn note_outage(&mut self, began: Timestamp, ended: Timestamp) {
        self.outage_began = if began > self.outage_ended + LONGEST_LULL { began } else { self.outage_began.min(began) };
        self.outage_ended = ended;
        if ended.since(self.outage_began) >= LONG_OUTAGE {
            self.long_outage_ended = ended;
        }
    }
}

impl Uptime {
    /// The first time, all that went before counts as one long outage.
    pub fn connected(&mut self, shard: u32, shard_count: u32, now: Timestamp) {
        self.shard_count = shard_count;
        let first = Shard { outage_began: now, outage_ended: now, long_outage_ended: now, ..Shard::default() };
        let shard = self.shards.entry(shard).or_insert(first);
        let began = shard.down_since.take().unwrap_or(now);
        shard.note_outage(began, now);
    }

    pub fn disconnected(&mut self, shard: u32, since: Timestamp) {
        if let Some(shard) = self.shards.get_mut(&shard) {
            shard.down_since.get_or_insert(since);
        }
    }

    /// The gateway delivered something at this moment, and so everything before it.
    pub fn heard(&mut self, shard: u32, at: Timestamp) {
        if let Some(shard) = self.shards.get_mut(&shard) {
            (shard.heard_at, shard.needs_proof) = (shard.heard_at.max(at), false);
        }
    }

    /// An event of this server came on this shard.
    pub fn note_route(&mut self, server: ServerId, shard: u32) {
        if self.shard_of(server).is_some_and(|own| own != shard) {
            self.roaming.insert(server);
        }
    }

    /// Somebody in this server was turned away, or their answer was lost or late.
    pub fn failed_to_serve(&mut self, server: ServerId, now: Timestamp) {
        self.shards.range_mut(self.serving(server)).for_each(|(_, shard)| shard.note_outage(now, now));
    }

    pub(crate) fn failed(&mut self, service: Service, since: Timestamp) {
        self.down_since.entry(service).or_insert(since);
    }

    pub(crate) fn is_down(&self, service: Service) -> bool {
        self.down_since.contains_key(&service)
    }

    pub(crate) fn recovered(&mut self, service: Service, now: Timestamp) {
        if let Some(since) = self.down_since.remove(&service) {
            self.shards.values_mut().for_each(|shard| shard.note_outage(since, now));
        }
    }

    pub(crate) fn set_cut_off(&mut self, arena: ArenaId, is_cut_off: bool) {
        _ = if is_cut_off { self.cut_off.insert(arena) } else { self.cut_off.remove(&arena) };
    }

    pub(crate) fn is_cut_off(&self, arena: ArenaId) -> bool {
        self.cut_off.contains(&arena)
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

    /// A stored deadline, put off by the outages so far. `limit` is the length of a whole turn.
    pub(crate) fn deadline(&self, server: ServerId, stored: Timestamp, limit: Duration) -> Timestamp {
        self.shards.range(self.serving(server)).fold(stored, |deadline, (_, shard)| {
            deadline.max(shard.long_outage_ended + limit).max(shard.outage_ended + limit.min(LONGEST_SHORT_REPRIEVE))
        })
    }

    pub(crate) fn rule_on(&self, server: ServerId, stored: Timestamp, limit: Duration, now: Timestamp) -> Ruling {
        let deadline = self.deadline(server, stored, limit);
        let heard_at = |shard: &Shard| shard.down_since.is_none().then_some(shard.heard_at);
        let all_heard_at = self.shards.range(self.serving(server)).map(|(_, shard)| heard_at(shard)).min().flatten();
        if now < stored {
            Ruling::Running
        } else if now < deadline {
            Ruling::Extended(deadline)
        } else if all_heard_at >= Some(deadline) && self.down_since.is_empty() {
            Ruling::Expired
        } else {
            Ruling::Unproven
        }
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
        SERVERS.map(|server| uptime.deadline(server, at(5000), limit).seconds())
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
        (4960..=4990).step_by(5).for_each(|second| uptime.failed_to_serve(SERVERS[1], at(second)));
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
