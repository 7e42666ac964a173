//! When the clocks should next look at each session.

use std::collections::BTreeMap;

use sqlx::{AnyConnection, AssertSqlSafe};

use super::bulk::{self, Cell};
use super::sessions::key;
use super::{Fault, Store};
use crate::model::{Alarm, Change, ChannelId, PlayerId, SessionId, Shards, Timestamp};

/// The most sessions that one look at the clock returns; the next look finds the rest.
const DUE_AT_ONCE: usize = 1000;

pub async fn save(connection: &mut AnyConnection, changes: &[(SessionId, &Change)]) -> Result<(), Fault> {
    let with_alarms = changes.iter().filter(|(_, change)| change.clears_alarm || change.new_alarm.is_some());
    let latest: BTreeMap<SessionId, Option<Alarm>> = with_alarms.map(|&(id, change)| (id, change.new_alarm)).collect();
    let (mut set, mut cleared) = (Vec::new(), Vec::new());
    for (session, alarm) in latest {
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
    let on_conflict = bulk::overwriting("session", &["server", "due_at"]);
    bulk::insert(connection, "alarms", &set, &on_conflict).await?;
    bulk::for_each(connection, "DELETE FROM alarms", ["session"], &cleared).await?;
    Ok(())
}

impl Store {
    /// Sessions on these shards whose alarm has rung. The latest come first, so that a backlog
    /// after a restart delays no new result.
    pub(crate) async fn due(&self, shards: &Shards, now: Timestamp) -> Result<Vec<SessionId>, Fault> {
        let ids: Vec<String> = shards.ids.iter().map(u32::to_string).collect();
        let sql = format!(
            "SELECT CAST(session AS BIGINT), CAST(player AS BIGINT) FROM alarms WHERE due_at <= $1 AND (server >> {}) % $2 IN ({})
             ORDER BY due_at DESC LIMIT {DUE_AT_ONCE}",
            Shards::SHIFT,
            ids.join(",")
        );
        let query = sqlx::query_as(AssertSqlSafe(sql)).bind(now.0).bind(i64::from(shards.count));
        let session = |(key, player): (i64, Option<i64>)| {
            player.map_or(SessionId::Channel(ChannelId(key)), |player| SessionId::Player(PlayerId(player)))
        };
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(session).collect())
    }
}
