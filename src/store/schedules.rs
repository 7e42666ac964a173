//! Schedules as rows.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::alarms::{DUE_AT_ONCE, on_shards};
use super::formats::schedule::StoredSchedule;
use super::sql::{Cell, Connection, Row, query};
use super::{Fault, Store, bulk, rows};
use crate::model::{ChannelId, Language, Schedule, ScheduleId, ServerId, Shards, Timestamp};

pub fn decode(row: &Row) -> Result<Schedule, Fault> {
    let id = ScheduleId(rows::get(row, "id")?);
    rows::json::<StoredSchedule>(row, "details")?.restore(id, rows::place(row)?, rows::timestamp(row, "next_at")?)
}

fn encode(schedule: &Schedule) -> Result<[(&'static str, Cell); 5], Fault> {
    Ok([
        ("id", schedule.id.0.into()),
        ("server", schedule.place.server.0.into()),
        ("channel", schedule.place.channel.0.into()),
        ("details", serde_json::to_string(&StoredSchedule::new(schedule))?.into()),
        ("next_at", schedule.next_at.map(|at| at.0).into()),
    ])
}

/// `None` stands for a schedule that has been removed.
pub fn save(connection: &mut dyn Connection, latest: BTreeMap<ScheduleId, Option<&Schedule>>) -> Result<(), Fault> {
    let removed: Vec<_> = latest.iter().filter(|(_, schedule)| schedule.is_none()).map(|(id, _)| [id.0]).collect();
    bulk::for_each(connection, "DELETE FROM schedules", ["id"], &removed)?;
    let kept: Vec<_> = latest.into_values().flatten().map(encode).collect::<Result<_, _>>()?;
    Ok(bulk::upsert(connection, "schedules", 1, &kept)?)
}

pub fn in_channel(connection: &mut dyn Connection, channel: ChannelId) -> Result<Vec<Row>, Fault> {
    let query = query("SELECT * FROM schedules WHERE channel = $1 ORDER BY id");
    Ok(query.bind(channel.0).all(connection)?)
}

/// Stops damaged schedules from coming due.
pub fn abandon(connection: &mut dyn Connection, ids: &[[i64; 1]]) -> Result<(), Fault> {
    bulk::for_each(connection, "UPDATE schedules SET next_at = NULL", ["id"], ids)?;
    Ok(())
}

impl Store {
    /// A server's schedules, oldest first.
    pub(crate) async fn schedules(&self, server: ServerId) -> Result<Vec<Arc<Schedule>>, Fault> {
        let query = query("SELECT * FROM schedules WHERE server = $1 ORDER BY id").bind(server.0);
        Ok(rows::all_sound("schedules", &self.readers.all(query).await?, decode))
    }

    /// When a server's next scheduled event opens, on the wall clock.
    pub(crate) async fn next_event(&self, server: ServerId) -> Result<Option<Timestamp>, Fault> {
        let query = query("SELECT CAST(MIN(next_at) AS BIGINT) FROM schedules WHERE server = $1");
        let next_at: Option<i64> = self.readers.one(query.bind(server.0)).await?;
        Ok(next_at.map(Timestamp))
    }

    /// The channels on these shards in which a schedule is due, each with the language that its server has set.
    pub(crate) async fn due_schedules(
        &self,
        shards: &Shards,
        wall: Timestamp,
    ) -> Result<Vec<(ChannelId, Option<Language>)>, Fault> {
        let sql = format!(
            "SELECT CAST(channel AS BIGINT), language FROM (
                 SELECT server, channel FROM schedules WHERE next_at <= $1
                 UNION ALL SELECT server, channel FROM schedules WHERE next_at > $2) AS due
             LEFT JOIN servers ON servers.id = server WHERE {} LIMIT {DUE_AT_ONCE}",
            on_shards(shards)
        );
        let query = query(sql).bind(wall.0).bind((wall + Schedule::LONGEST_WAIT).0);
        let read =
            |(channel, tag): (i64, Option<String>)| (ChannelId(channel), tag.as_deref().and_then(Language::find));
        Ok(self.readers.all(query).await?.into_iter().map(read).collect())
    }
}
