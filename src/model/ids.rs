//! Ids. Discord's are positive; the terminal's are negative, so the two never meet.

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

/// The id of the request that began a game. A challenge passes its id on to its duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub i64);

impl From<RequestId> for GameId {
    fn from(request: RequestId) -> Self {
        Self(request.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub server: ServerId,
    pub channel: ChannelId,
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

    pub(crate) fn shard_of(&self, server: ServerId) -> Option<u32> {
        u32::try_from((server.0 >> Self::SHIFT).checked_rem(self.count.into())?).ok()
    }
}
