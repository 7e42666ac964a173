//! When the clocks should next look at each session.

use std::collections::BTreeMap;

use super::sql::{Cell, Connection, query};
use super::versions::key;
use super::{Fault, Store, bulk};
use crate::model::{Alarm, ChannelId, PlayerId, SessionId, Shards, Timestamp};

/// The most sessions that one look at the clock returns; the next look finds the rest.
pub const DUE_AT_ONCE: usize = 1000;

pub fn save(connection: &mut dyn Connection, alarms: BTreeMap<SessionId, Option<Alarm>>) -> Result<(), Fault> {
    let mut set = Vec::new();
    let mut cleared = Vec::new();
    for (session, alarm) in alarms {
        let player = if let SessionId::Player(player) = session { Some(player.0) } else { None };
        match alarm {
            None => cleared.push([key(session)]),
            Some(Alarm { at, server }) => set.push([
                ("session", Cell::from(key(session))),
                ("player", player.into()),
                ("server", server.0.into()),
                ("due_at", at.0.into()),
            ]),
        }
    }
    bulk::upsert(connection, "alarms", 1, &set)?;
    bulk::for_each(connection, "DELETE FROM alarms", ["session"], &cleared)?;
    Ok(())
}

/// The condition that a row's `server` is on one of these shards.
pub fn on_shards(shards: &Shards) -> String {
    if shards.ids.is_empty() {
        return "FALSE".to_owned();
    }
    let ids: Vec<String> = shards.ids.iter().map(u32::to_string).collect();
    format!("(server >> {}) % {} IN ({})", Shards::SHIFT, shards.count, ids.join(","))
}

impl Store {
    /// Sessions on these shards whose alarm has rung. The latest come first, so that a backlog
    /// after a restart delays no new result.
    pub(crate) async fn due(&self, shards: &Shards, now: Timestamp) -> Result<Vec<SessionId>, Fault> {
        let sql = format!(
            "SELECT CAST(session AS BIGINT), CAST(player AS BIGINT) FROM alarms WHERE due_at <= $1 AND {}
             ORDER BY due_at DESC LIMIT {DUE_AT_ONCE}",
            on_shards(shards)
        );
        let session = |(key, player): (i64, Option<i64>)| {
            player.map_or(SessionId::Channel(ChannelId(key)), |player| SessionId::Player(PlayerId(player)))
        };
        let query = query(sql).bind(now.0);
        Ok(self.readers.all(query).await?.into_iter().map(session).collect())
    }
}
