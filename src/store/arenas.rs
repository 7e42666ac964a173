//! Arenas and their entrants as rows.

use super::alarms::on_shards;
use super::formats::arena::{StoredArena, StoredEntrant};
use super::sql::{Cell, Connection, Row, query};
use super::{Fault, Store, bulk, honours, rows};
use crate::model::{Arena, ArenaId, ChannelId, Entrant, EventId, Now, Phase, Player, PlayerId, Shards, Timestamp};

/// Each arena comes with the first of its revisions that is not stored yet.
pub fn save(
    connection: &mut dyn Connection,
    arenas: &[(&Arena, u32)],
    erased_entrants: &[[i64; 2]],
    now: Now,
) -> Result<(), Fault> {
    let month = now.day().month();
    let mut rows = Vec::new();
    let mut entrants = Vec::new();
    for &(arena, first_new) in arenas {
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
    bulk::upsert(connection, "arenas", 1, &rows)?;
    bulk::for_each(connection, "DELETE FROM entrants", ["arena", "player"], erased_entrants)?;
    bulk::upsert(connection, "entrants", 2, &entrants)?;
    for (arena, _) in arenas.iter().filter(|(arena, _)| arena.phase == Phase::Over && !arena.entrants.is_empty()) {
        honours::award(connection, EventId::Arena(arena.id), arena.place.server, month)?;
    }
    Ok(())
}

/// Reads an arena without its entrants.
pub fn decode(row: &Row) -> Result<Arena, Fault> {
    let id = ArenaId(rows::get(row, "id")?);
    let opener = rows::get::<Option<i64>>(row, "opener")?.map(PlayerId);
    Ok(rows::json::<StoredArena>(row, "details")?.restore(id, rows::place(row)?, opener))
}

pub fn running(connection: &mut dyn Connection, channel: ChannelId) -> Result<Vec<Row>, Fault> {
    let query = query("SELECT * FROM arenas WHERE channel = $1 AND finished_at IS NULL");
    Ok(query.bind(channel.0).all(connection)?)
}

/// Who is excluded is read from the standings, since that may change after an arena's end.
pub fn entrants(connection: &mut dyn Connection, arena: &Arena) -> Result<Vec<Entrant>, Fault> {
    let decode = |row: &Row| -> Result<Entrant, Fault> {
        let player = Player::new(rows::get(row, "player")?, rows::get(row, "name")?);
        Ok(rows::json::<StoredEntrant>(row, "details")?.restore(player, rows::flag(row, "excluded")))
    };
    let query = query(
        "SELECT entrants.*, COALESCE(excluded, 0) AS excluded FROM entrants
         LEFT JOIN standings ON standings.server = $2 AND standings.player = entrants.player WHERE arena = $1",
    );
    let found = query.bind(arena.id.0).bind(arena.place.server.0).all(connection)?;
    Ok(found.iter().filter_map(|row| rows::sound("entrants", decode(row))).collect())
}

pub fn load(connection: &mut dyn Connection, id: ArenaId) -> Result<Option<Arena>, Fault> {
    let row = query("SELECT * FROM arenas WHERE id = $1").bind(id.0).optional(connection)?;
    let Some(arena) = row.and_then(|row| rows::sound("arenas", decode(&row))) else { return Ok(None) };
    Ok(Some(Arena { entrants: entrants(connection, &arena)?, ..arena }))
}

/// Ends damaged arenas. Their running games go on.
pub fn abandon(connection: &mut dyn Connection, ids: &[[i64; 1]], now: Timestamp) -> Result<(), Fault> {
    let end = format!("UPDATE arenas SET opener = NULL, finished_at = {}", now.0);
    bulk::for_each(connection, &end, ["id"], ids)?;
    Ok(())
}

impl Store {
    pub(crate) async fn arena(&self, id: ArenaId) -> Result<Option<Arena>, Fault> {
        self.readers.run(move |connection| load(connection, id)).await
    }

    pub(crate) async fn channels_with_arenas(&self, shards: &Shards) -> Result<Vec<ChannelId>, Fault> {
        let sql =
            format!("SELECT CAST(channel AS BIGINT) FROM arenas WHERE finished_at IS NULL AND {}", on_shards(shards));
        Ok(self.readers.all(query(sql)).await?.into_iter().map(ChannelId).collect())
    }
}
