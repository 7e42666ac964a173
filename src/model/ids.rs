//! Ids. Discord's are positive; the terminal's are negative, so the two never meet.

use super::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PlayerId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ChannelId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ServerId(pub i64);

impl ServerId {
    /// All DMs count as one server, with records but no leaderboards.
    pub const DIRECT: Self = Self(0);
    pub const TERMINAL: Self = Self(-1);
}

/// Discord's interaction id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RequestId(pub i64);

/// A challenge passes its id on to its duel. A daily's is its day, within its player's session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ArenaId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SprintId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ScheduleId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct QuizId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoleId(pub i64);

/// Discord's id of a message. A later message has a higher one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MessageId(pub i64);

impl MessageId {
    /// This stands for a message that needs no making, but cannot be found.
    pub(crate) const UNKNOWN: Self = Self(0);
}

/// Games and events are in a channel. Dailies and runs follow their player everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum SessionId {
    Channel(ChannelId),
    Player(PlayerId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place {
    pub server: ServerId,
    pub channel: ChannelId,
}

impl Place {
    /// The place of what follows its player everywhere, as a daily does.
    pub(crate) const NOWHERE: Self = Self { server: ServerId::DIRECT, channel: ChannelId(0) };
}

/// Makes ids from the time and a counter, so that later ones sort later. Each process should start
/// the counter at random.
pub struct NewIds(pub u32);

impl NewIds {
    const COUNTER_BITS: u32 = 20;

    pub fn make(&mut self, now: Timestamp) -> i64 {
        self.0 = self.0.wrapping_add(1) % (1 << Self::COUNTER_BITS);
        now.0 << Self::COUNTER_BITS | i64::from(self.0)
    }
}

/// Some of the `count` shards over which Discord spreads its servers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shards {
    pub count: u32,
    pub ids: Vec<u32>,
}

impl Shards {
    /// A server's shard is its id without these low bits, modulo the count. DMs land on shard 0.
    pub(crate) const SHIFT: u32 = 22;
}
