//! Sprints as rows. Their scores are in `standings`.

use std::sync::Arc;

use sqlx::AnyConnection;
use sqlx::any::AnyRow;

use super::bulk::{self, Cell};
use super::formats::sprint::StoredSprint;
use super::{Fault, rows};
use crate::model::{PlayerId, PlayerSession, Sprint, SprintId, Timestamp};

fn decode(row: &AnyRow) -> Result<Sprint, Fault> {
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

pub async fn save(connection: &mut AnyConnection, sprints: Vec<&Sprint>) -> Result<(), Fault> {
    let rows: Vec<_> = sprints.into_iter().map(encode).collect::<Result<_, _>>()?;
    bulk::insert(connection, "sprints", &rows, &bulk::overwriting("id", &["details"])).await?;
    Ok(())
}

/// A player's latest sprints, oldest first.
pub async fn latest(connection: &mut AnyConnection, player: PlayerId) -> Result<Vec<Arc<Sprint>>, Fault> {
    let query = sqlx::query("SELECT * FROM sprints WHERE player = $1 ORDER BY id DESC LIMIT $2");
    let mut found = query.bind(player.0).bind(i64::from(PlayerSession::KEPT_SPRINTS)).fetch_all(connection).await?;
    found.reverse();
    Ok(rows::all_sound("sprints", &found, decode))
}
