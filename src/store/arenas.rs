//! Arenas and their entrants as rows.

use std::collections::BTreeMap;

use sqlx::AnyConnection;
use sqlx::any::AnyRow;

use super::bulk::{self, Cell};
use super::formats::arena::{StoredArena, StoredEntrant};
use super::{Fault, Store, rows};
use crate::model::{Arena, ArenaId, Change, ChannelId, Entrant, Phase, Player, PlayerId, Timestamp};

pub async fn save(connection: &mut AnyConnection, changes: &[&Change], now: Timestamp) -> Result<(), Fault> {
    // Each arena as it ends up, and the first of its revisions that is not stored yet.
    let (mut latest, mut removed) = (BTreeMap::<ArenaId, (&Arena, u32)>::new(), Vec::new());
    for change in changes {
        let Some(arena) = &change.arena else { continue };
        latest.entry(arena.id).or_insert((arena, arena.revision)).0 = arena;
        removed.extend(change.removed_entrant.map(|player| [arena.id.0, player.0]));
    }
    if latest.is_empty() {
        return Ok(());
    }
    let (mut arenas, mut entrants) = (Vec::new(), Vec::new());
    for (arena, first_new) in latest.into_values() {
        arenas.push([
            ("id", Cell::from(arena.id.0)),
            ("server", arena.place.server.0.into()),
            ("channel", arena.place.channel.0.into()),
            ("opener", arena.opener.map(|opener| opener.0).into()),
            ("details", serde_json::to_string(&StoredArena::new(arena))?.into()),
            ("finished_at", (arena.phase == Phase::Over).then_some(now.0).into()),
        ]);
        for entrant in arena.entrants.iter().filter(|entrant| entrant.revision >= first_new) {
            entrants.push([
                ("arena", Cell::from(arena.id.0)),
                ("player", entrant.player.id.0.into()),
                ("name", entrant.player.name.as_str().into()),
                ("details", serde_json::to_string(&StoredEntrant::new(entrant))?.into()),
            ]);
        }
    }
    bulk::insert(connection, "arenas", &arenas, &bulk::overwriting("id", &["opener", "details", "finished_at"]))
        .await?;
    bulk::for_each(connection, "DELETE FROM entrants", ["arena", "player"], &removed).await?;
    bulk::insert(connection, "entrants", &entrants, &bulk::overwriting("arena, player", &["name", "details"])).await?;
    Ok(())
}

/// Without its entrants.
pub fn decode(row: &AnyRow) -> Result<Arena, Fault> {
    let (id, opener) = (ArenaId(rows::get(row, "id")?), rows::get::<Option<i64>>(row, "opener")?.map(PlayerId));
    Ok(rows::json::<StoredArena>(row, "details")?.restore(id, rows::place(row)?, opener, Vec::new()))
}

pub async fn running(connection: &mut AnyConnection, channel: ChannelId) -> Result<Vec<AnyRow>, Fault> {
    let query = sqlx::query("SELECT * FROM arenas WHERE channel = $1 AND finished_at IS NULL");
    Ok(query.bind(channel.0).fetch_all(connection).await?)
}

pub async fn with_entrants(connection: &mut AnyConnection, arena: Option<Arena>) -> Result<Option<Arena>, Fault> {
    let Some(arena) = arena else { return Ok(None) };
    let decode = |row: &AnyRow| -> Result<Entrant, Fault> {
        let player = Player::new(rows::get(row, "player")?, rows::get(row, "name")?);
        Ok(rows::json::<StoredEntrant>(row, "details")?.restore(player))
    };
    let found = sqlx::query("SELECT * FROM entrants WHERE arena = $1").bind(arena.id.0).fetch_all(connection).await?;
    Ok(Some(Arena { entrants: found.iter().filter_map(|row| rows::sound("entrants", decode(row))).collect(), ..arena }))
}

/// Ends damaged arenas. Their running games go on.
pub async fn abandon(connection: &mut AnyConnection, ids: &[[i64; 1]], now: Timestamp) -> Result<(), Fault> {
    bulk::for_each(connection, &format!("UPDATE arenas SET opener = NULL, finished_at = {}", now.0), ["id"], ids)
        .await?;
    Ok(())
}

impl Store {
    pub(crate) async fn finished_arena(&self, channel: ChannelId, id: ArenaId) -> Result<Option<Arena>, Fault> {
        let mut connection = self.readers.acquire().await?;
        let query = sqlx::query("SELECT * FROM arenas WHERE id = $1 AND channel = $2 AND finished_at IS NOT NULL");
        let row = query.bind(id.0).bind(channel.0).fetch_optional(&mut *connection).await?;
        with_entrants(&mut connection, row.and_then(|row| rows::sound("arenas", decode(&row)))).await
    }

    /// Returns whether this changed anything, so that of all who would announce an arena's end, one does.
    pub(crate) async fn set_announced(&self, id: ArenaId, is_announced: bool) -> Result<bool, Fault> {
        let query = sqlx::query("UPDATE arenas SET is_announced = $2 WHERE id = $1 AND is_announced <> $2");
        Ok(query.bind(id.0).bind(i64::from(is_announced)).execute(&self.writing.pool).await?.rows_affected() == 1)
    }
}
