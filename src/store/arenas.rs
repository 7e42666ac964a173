//! Arenas and their entrants as rows.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::alarms::on_shards;
use super::bulk::{self, Cell};
use super::formats::arena::{StoredArena, StoredEntrant};
use super::{Fault, Store, honours, rows};
use crate::model::{Arena, ArenaId, ChannelId, Entrant, EventId, Now, Phase, Player, PlayerId, Shards, Timestamp};

/// Each arena comes with the first of its revisions that is not stored yet.
pub async fn save(
    connection: &mut AnyConnection,
    arenas: Vec<(&Arena, u32)>,
    erased_entrants: &[[i64; 2]],
    now: Now,
) -> Result<(), Fault> {
    let month = now.day().month();
    let mut rows = Vec::new();
    let mut entrants = Vec::new();
    for &(arena, first_new) in &arenas {
        let is_over = arena.phase == Phase::Over;
        rows.push([
            ("id", Cell::from(arena.id.0)),
            ("server", arena.place.server.0.into()),
            ("channel", arena.place.channel.0.into()),
            ("opener", arena.opener.map(|opener| opener.0).into()),
            ("details", serde_json::to_string(&StoredArena::new(arena))?.into()),
            ("finished_at", is_over.then_some(now.steady.0).into()),
            ("honoured_in", is_over.then_some(i64::from(month.0)).into()),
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
    bulk::upsert(connection, "arenas", 1, &rows).await?;
    bulk::for_each(connection, "DELETE FROM entrants", ["arena", "player"], erased_entrants).await?;
    bulk::upsert(connection, "entrants", 2, &entrants).await?;
    for (arena, _) in arenas.iter().filter(|(arena, _)| arena.phase == Phase::Over && !arena.entrants.is_empty()) {
        honours::award(connection, EventId::Arena(arena.id), arena.place.server, month).await?;
    }
    Ok(())
}

/// Reads an arena without its entrants.
pub fn decode(row: &AnyRow) -> Result<Arena, Fault> {
    let id = ArenaId(rows::get(row, "id")?);
    let opener = rows::get::<Option<i64>>(row, "opener")?.map(PlayerId);
    Ok(rows::json::<StoredArena>(row, "details")?.restore(id, rows::place(row)?, opener))
}

pub async fn running(connection: &mut AnyConnection, channel: ChannelId) -> Result<Vec<AnyRow>, Fault> {
    let query = sqlx::query("SELECT * FROM arenas WHERE channel = $1 AND finished_at IS NULL");
    Ok(query.bind(channel.0).fetch_all(connection).await?)
}

/// Who is excluded is read from the standings, since that may change after an arena's end.
pub async fn entrants(connection: &mut AnyConnection, arena: &Arena) -> Result<Vec<Entrant>, Fault> {
    let decode = |row: &AnyRow| -> Result<Entrant, Fault> {
        let player = Player::new(rows::get(row, "player")?, rows::get(row, "name")?);
        Ok(rows::json::<StoredEntrant>(row, "details")?.restore(player, rows::flag(row, "excluded")))
    };
    let query = sqlx::query(
        "SELECT entrants.*, COALESCE(excluded, 0) AS excluded FROM entrants
         LEFT JOIN standings ON standings.server = $2 AND standings.player = entrants.player WHERE arena = $1",
    );
    let found = query.bind(arena.id.0).bind(arena.place.server.0).fetch_all(connection).await?;
    Ok(found.iter().filter_map(|row| rows::sound("entrants", decode(row))).collect())
}

pub async fn load(connection: &mut AnyConnection, id: ArenaId) -> Result<Option<Arena>, Fault> {
    let row = sqlx::query("SELECT * FROM arenas WHERE id = $1").bind(id.0).fetch_optional(&mut *connection).await?;
    let Some(arena) = row.and_then(|row| rows::sound("arenas", decode(&row))) else { return Ok(None) };
    Ok(Some(Arena { entrants: entrants(connection, &arena).await?, ..arena }))
}

/// Ends damaged arenas. Their running games go on.
pub async fn abandon(connection: &mut AnyConnection, ids: &[[i64; 1]], now: Timestamp) -> Result<(), Fault> {
    let end = format!("UPDATE arenas SET opener = NULL, finished_at = {}", now.0);
    bulk::for_each(connection, &end, ["id"], ids).await?;
    Ok(())
}

impl Store {
    pub(crate) async fn arena(&self, id: ArenaId) -> Result<Option<Arena>, Fault> {
        load(&mut *self.readers.acquire().await?, id).await
    }

    pub(crate) async fn channels_with_arenas(&self, shards: &Shards) -> Result<Vec<ChannelId>, Fault> {
        let sql =
            format!("SELECT CAST(channel AS BIGINT) FROM arenas WHERE finished_at IS NULL AND {}", on_shards(shards));
        Ok(sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&self.readers).await?.into_iter().map(ChannelId).collect())
    }
}
