//! Games and seats as rows.

use std::fmt::{Display, Write};

use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::bulk::{self, Cell};
use super::{Fault, Store};
use crate::model::{
    Change, ChannelId, End, Ending, Game, GameId, Place, Player, PlayerId, Rival, Score, ServerId, Setup, Side,
    Timestamp,
};
use crate::nim::{Attempt, Level, Piles};

/// The part of a game that no query looks into. Its JSON is a stored format.
#[derive(Serialize, Deserialize)]
struct Details {
    setup: Setup,
    opening: Piles,
    starter: Side,
    level: Option<Level>,
    hinted: bool,
    end: Option<Outcome>,
}

#[derive(Serialize, Deserialize)]
struct Outcome {
    how: Ending,
    winner: Option<Side>,
    score: Option<Score>,
}

pub fn details(game: &Game) -> Result<String, Fault> {
    Ok(serde_json::to_string(&Details {
        setup: game.setup,
        opening: game.opening().piles,
        starter: game.starter,
        level: game.level(),
        hinted: game.hinted,
        end: game.end.map(|End { how, winner, score, .. }| Outcome { how, winner, score }),
    })?)
}

/// Joins with spaces.
pub fn words(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::new();
    for item in items {
        _ = write!(text, "{item} ");
    }
    text.pop();
    text
}

/// Rebuilds a game from a row's `details`, `moves` and `finished_at`, checking every move.
pub fn restore(row: &AnyRow, id: GameId, place: Place, host: Player, rival: Player) -> Result<Game, Fault> {
    let details: Details = serde_json::from_str(row.try_get("details")?)?;
    let rival = details.level.map_or(Rival::Human(rival), Rival::Computer);
    let mut game = Game::new(id, place, (host, rival), details.setup, details.starter, details.opening);
    for word in row.try_get::<&str, _>("moves")?.split_ascii_whitespace() {
        Attempt::parse(word)
            .and_then(|attempt| game.replay(attempt).ok())
            .ok_or_else(|| Fault::Damaged(format!("game {} has an illegal move", id.0)))?;
    }
    game.hinted = details.hinted;
    let finished_at = timestamp(row, "finished_at")?;
    game.end = details.end.zip(finished_at).map(|(Outcome { how, winner, score }, at)| End { at, how, winner, score });
    Ok(game)
}

pub fn timestamp(row: &AnyRow, column: &str) -> sqlx::Result<Option<Timestamp>> {
    Ok(row.try_get::<Option<i64>, _>(column)?.map(Timestamp))
}

pub fn place(row: &AnyRow) -> sqlx::Result<Place> {
    Ok(Place { server: ServerId(row.try_get("server")?), channel: ChannelId(row.try_get("channel")?) })
}

pub fn player(row: &AnyRow, id: &str, name: &str) -> sqlx::Result<Option<Player>> {
    let (id, name): (Option<i64>, Option<String>) = (row.try_get(id)?, row.try_get(name)?);
    Ok(id.zip(name).map(|(id, name)| Player::new(id, &name)))
}

fn decode(row: &AnyRow) -> Result<Game, Fault> {
    let host = player(row, "host", "host_name")?.unwrap_or_else(Player::forgotten);
    let rival = player(row, "rival", "rival_name")?.unwrap_or_else(Player::forgotten);
    let mut game = restore(row, GameId(row.try_get("id")?), place(row)?, host, rival)?;
    game.deadline = timestamp(row, "deadline")?;
    Ok(game)
}

fn encode(game: &Game) -> Result<[Cell; 13], Fault> {
    let rival = game.player(Side::Rival);
    Ok([
        game.id.0.into(),
        game.place.server.0.into(),
        game.place.channel.0.into(),
        game.host.id.0.into(),
        game.host.name.as_str().into(),
        rival.map(|rival| rival.id.0).into(),
        rival.map(|rival| rival.name.as_str()).into(),
        game.is_duel().into(),
        details(game)?.into(),
        words(game.moves()).into(),
        game.deadline.map(|deadline| deadline.0).into(),
        game.end.map(|end| end.at.0).into(),
        game.winner().is_some().into(),
    ])
}

pub async fn save(connection: &mut AnyConnection, changes: &[Change]) -> Result<(), Fault> {
    let (mut rows, mut taken, mut left) = (Vec::new(), Vec::<[Cell; 3]>::new(), Vec::<[Cell; 2]>::new());
    for change in changes {
        for game in change.games() {
            rows.push(encode(game)?);
        }
        for game in change.started.iter().filter(|game| game.end.is_none()) {
            taken.extend(game.players().map(|player| [game.place.channel.0, player.id.0, game.id.0].map(Cell::from)));
        }
        for game in change.updated.iter().filter(|game| game.end.is_some()) {
            left.extend(game.players().map(|player| [game.place.channel.0, player.id.0].map(Cell::from)));
        }
    }
    // A finished game is never written again, so it has one result.
    let upsert = "INSERT INTO games VALUES {rows} ON CONFLICT (id) DO UPDATE
        SET host_name = excluded.host_name, rival_name = excluded.rival_name, details = excluded.details,
            moves = excluded.moves, deadline = excluded.deadline, finished_at = excluded.finished_at,
            has_result = excluded.has_result
        WHERE games.finished_at IS NULL";
    let expected = rows.len() as u64;
    if bulk::execute(connection, upsert, rows).await? != expected {
        return Err(Fault::Stale);
    }
    bulk::delete(connection, "seats", "channel, player", left).await?;
    bulk::execute(connection, "INSERT INTO seats VALUES {rows}", taken).await?;
    Ok(())
}

pub async fn unfinished(connection: &mut AnyConnection, channel: ChannelId) -> Result<Vec<Game>, Fault> {
    let query = sqlx::query("SELECT * FROM games WHERE id IN (SELECT game FROM seats WHERE channel = $1)");
    query.bind(channel.0).fetch_all(connection).await?.iter().map(decode).collect()
}

impl Store {
    pub(crate) async fn game(&self, channel: ChannelId, id: GameId) -> Result<Option<Game>, Fault> {
        let query = sqlx::query("SELECT * FROM games WHERE id = $1 AND channel = $2").bind(id.0).bind(channel.0);
        query.fetch_optional(&self.readers).await?.as_ref().map(decode).transpose()
    }

    /// A player's latest game in a server that somebody won.
    pub(crate) async fn last_result(&self, server: ServerId, player: PlayerId) -> Result<Option<Game>, Fault> {
        let query = sqlx::query(
            "SELECT * FROM games WHERE id = (SELECT id FROM (
                SELECT id, finished_at FROM games WHERE host = $1 AND server = $2 AND finished_at IS NOT NULL AND has_result = 1
                UNION ALL
                SELECT id, finished_at FROM games WHERE rival = $1 AND server = $2 AND finished_at IS NOT NULL AND has_result = 1
                ORDER BY finished_at DESC, id DESC LIMIT 1) AS latest)",
        );
        query.bind(player.0).bind(server.0).fetch_optional(&self.readers).await?.as_ref().map(decode).transpose()
    }
}
