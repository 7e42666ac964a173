//! Sprints as rows. Their scores are in `standings`.

use std::collections::BTreeMap;

use sqlx::AnyConnection;
use sqlx::any::AnyRow;

use super::bulk::{self, Cell};
use super::formats::sprint::StoredSprint;
use super::{Fault, rows};
use crate::model::{Change, PlayerId, Session, Sprint, SprintId, Timestamp};

fn decode(row: &AnyRow) -> Result<Sprint, Fault> {
    let (id, player) = (SprintId(rows::get(row, "id")?), PlayerId(rows::get(row, "player")?));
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

pub async fn save(connection: &mut AnyConnection, changes: &[&Change]) -> Result<(), Fault> {
    let latest: BTreeMap<_, _> =
        changes.iter().flat_map(|change| &change.sprints).map(|sprint| (sprint.id, sprint)).collect();
    let rows: Vec<_> = latest.into_values().map(encode).collect::<Result<_, _>>()?;
    bulk::insert(connection, "sprints", &rows, &bulk::overwriting("id", &["details"])).await?;
    Ok(())
}

/// Oldest first.
pub async fn latest(connection: &mut AnyConnection, player: PlayerId) -> Result<Vec<Sprint>, Fault> {
    let query = sqlx::query("SELECT * FROM sprints WHERE player = $1 ORDER BY id DESC LIMIT $2");
    let found = query.bind(player.0).bind(i64::from(Session::KEPT_SPRINTS)).fetch_all(connection).await?;
    Ok(found.iter().rev().filter_map(|row| rows::sound("sprints", decode(row))).collect())
}
