//! Sprints as rows. Their scores are in `standings`.

use std::sync::Arc;

use super::formats::sprint::StoredSprint;
use super::sql::{Cell, Connection, Row, query};
use super::{Fault, bulk, rows};
use crate::model::{PlayerId, PlayerSession, Sprint, SprintId, Timestamp};

fn decode(row: &Row) -> Result<Sprint, Fault> {
    let id = SprintId(rows::get(row, "id")?);
    let player = PlayerId(rows::get(row, "player")?);
    rows::json::<StoredSprint>(row, "details")?.restore(id, player, Timestamp(rows::get(row, "ends_at")?))
}

fn encode(sprint: &Sprint) -> Result<[(&'static str, Cell); 4], Fault> {
    Ok([
        ("id", sprint.id.0.into()),
        ("player", sprint.player.id.0.into()),
        ("ends_at", sprint.ends_at.0.into()),
        ("details", serde_json::to_string(&StoredSprint::new(sprint))?.into()),
    ])
}

pub fn save(connection: &mut dyn Connection, sprints: Vec<&Sprint>) -> Result<(), Fault> {
    let rows: Vec<_> = sprints.into_iter().map(encode).collect::<Result<_, _>>()?;
    bulk::insert(connection, "sprints", &rows, &bulk::overwriting("id", &["details"]))?;
    Ok(())
}

/// A player's latest sprints, oldest first.
pub fn latest(connection: &mut dyn Connection, player: PlayerId) -> Result<Vec<Arc<Sprint>>, Fault> {
    let query = query("SELECT * FROM sprints WHERE player = $1 ORDER BY id DESC LIMIT $2");
    let mut found = query.bind(player.0).bind(i64::from(PlayerSession::KEPT_SPRINTS)).all(connection)?;
    found.reverse();
    Ok(rows::all_sound("sprints", &found, decode))
}
