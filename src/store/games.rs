//! Games as rows, with a row in `occupants` for each player of an unfinished one.

use std::collections::BTreeSet;

use super::formats::game::{GameColumns, StoredGame, moves_text};
use super::sql::{Cell, Connection, Row, query};
use super::{Fault, Store, bulk, rows};
use crate::model::{ChannelId, Game, GameId, MessageId, Player, PlayerId, ServerId, Settlement, Side, Timestamp};

pub fn decode(row: &Row) -> Result<Game, Fault> {
    rows::json::<StoredGame>(row, "details")?.restore(GameColumns {
        id: GameId(rows::get(row, "id")?),
        place: rows::place(row)?,
        host: rows::player(row, "host", "host_name")?.unwrap_or_else(Player::forgotten),
        rival: rows::player(row, "rival", "rival_name")?.unwrap_or_else(Player::forgotten),
        daily: None,
        moves: rows::get(row, "moves")?,
        deadline: rows::timestamp(row, "deadline")?,
        finished_at: rows::timestamp(row, "finished_at")?,
    })
}

/// Only a finished game can have lost a player.
pub fn decode_running(row: &Row) -> Result<Game, Fault> {
    let game = decode(row)?;
    let is_sound = game.players().all(|player| player.id != Player::forgotten().id);
    if is_sound { Ok(game) } else { Err(Fault::Damaged("a missing player")) }
}

fn encode(game: &Game) -> Result<[(&'static str, Cell); 13], Fault> {
    let rival = game.player(Side::Rival);
    Ok([
        ("id", game.id.0.into()),
        ("server", game.place.server.0.into()),
        ("channel", game.place.channel.0.into()),
        ("host", game.host.id.0.into()),
        ("host_name", game.host.name.as_str().into()),
        ("rival", rival.map(|rival| rival.id.0).into()),
        ("rival_name", rival.map(|rival| rival.name.as_str()).into()),
        ("is_duel", game.is_duel().into()),
        ("details", serde_json::to_string(&StoredGame::new(game))?.into()),
        ("moves", moves_text(game).into()),
        ("deadline", game.turn.map(|turn| turn.deadline.0).into()),
        ("finished_at", game.end.map(|end| end.at.0).into()),
        ("has_result", game.winner().is_some().into()),
    ])
}

pub fn save(
    connection: &mut dyn Connection,
    games: Vec<&Game>,
    started: &BTreeSet<GameId>,
    settlements: &[Settlement],
) -> Result<(), Fault> {
    let mut rows = Vec::new();
    let mut taken = Vec::new();
    let mut left = Vec::new();
    for game in games {
        let settled = settlements.iter().find(|settlement| settlement.game == game.id).map(|&settlement| {
            let mut game = game.clone();
            game.settle(settlement);
            game
        });
        rows.push(encode(settled.as_ref().unwrap_or(game))?);
        let occupants = game.players().map(|player| [game.place.channel.0, player.id.0]);
        match (started.contains(&game.id), game.end) {
            (true, None) => taken.extend(occupants.map(|[channel, player]| {
                [("channel", Cell::from(channel)), ("player", player.into()), ("game", game.id.0.into())]
            })),
            (false, Some(_)) => left.extend(occupants),
            _ => {}
        }
    }
    // A finished game is never written again, so it has one result. Nor can two games share an id.
    let changing = ["host_name", "rival_name", "details", "moves", "deadline", "finished_at", "has_result"];
    let on_conflict =
        bulk::overwriting("id", &changing) + " WHERE games.finished_at IS NULL AND games.channel = excluded.channel";
    if bulk::insert(connection, "games", &rows, &on_conflict)? != rows.len() as u64 {
        return Err(Fault::Stale);
    }
    bulk::for_each(connection, "DELETE FROM occupants", ["channel", "player"], &left)?;
    bulk::insert(connection, "occupants", &taken, "")?;
    Ok(())
}

pub fn unfinished(connection: &mut dyn Connection, channel: ChannelId) -> Result<Vec<Row>, Fault> {
    let query = query(
        "SELECT * FROM games WHERE id IN (SELECT game FROM occupants WHERE channel = $1) AND finished_at IS NULL ORDER BY id",
    );
    Ok(query.bind(channel.0).all(connection)?)
}

/// Ends damaged games with no result, and frees every player in the channel who has no game. The
/// games' rows stay for the operator, without names.
pub fn abandon(
    connection: &mut dyn Connection,
    channel: ChannelId,
    ids: &[[i64; 1]],
    now: Timestamp,
) -> Result<(), Fault> {
    let end = format!(
        "UPDATE games SET host_name = NULL, rival_name = NULL, deadline = NULL, has_result = 0, finished_at = {}",
        now.0
    );
    bulk::for_each(connection, &end, ["id"], ids)?;
    let query = query(
        "DELETE FROM occupants WHERE channel = $1 AND NOT EXISTS (
            SELECT 1 FROM games WHERE id = occupants.game AND finished_at IS NULL AND occupants.player IN (host, rival))",
    );
    query.bind(channel.0).execute(connection)?;
    Ok(())
}

/// Fails if the player has been erased from the game. The lock that it takes makes an
/// erasure that is under way come wholly before or after.
pub fn require_named(connection: &mut dyn Connection, game: GameId, player: PlayerId) -> Result<(), Fault> {
    let query = query("UPDATE games SET has_result = has_result WHERE id = $1 AND (host = $2 OR rival = $2)");
    let locked = query.bind(game.0).bind(player.0).execute(connection)?;
    if locked == 1 { Ok(()) } else { Err(Fault::Erased) }
}

impl Store {
    pub(crate) async fn game(&self, channel: ChannelId, id: GameId) -> Result<Option<Game>, Fault> {
        let query = query("SELECT * FROM games WHERE id = $1 AND channel = $2").bind(id.0).bind(channel.0);
        Ok(self.readers.optional(query).await?.and_then(|row| rows::sound("games", decode(&row))))
    }

    /// Notes the message that shows a duel, unless a newer one does.
    pub(crate) async fn note_board(&self, id: GameId, message: MessageId) -> Result<(), Fault> {
        let query = query("UPDATE games SET message = $2 WHERE id = $1 AND COALESCE(message, 0) < $2");
        self.writing.execute(query.bind(id.0).bind(message.0)).await?;
        Ok(())
    }

    pub(crate) async fn board_message(&self, id: GameId) -> Result<Option<MessageId>, Fault> {
        let query = query("SELECT message FROM games WHERE id = $1 AND message IS NOT NULL");
        Ok(self.readers.optional(query.bind(id.0)).await?.map(MessageId))
    }

    /// A player's latest game in a server that somebody won.
    pub(crate) async fn last_result(&self, server: ServerId, player: PlayerId) -> Result<Option<Game>, Fault> {
        let query = query(
            "SELECT * FROM games WHERE id = (SELECT id FROM (
                SELECT id, finished_at FROM games WHERE host = $1 AND server = $2 AND finished_at IS NOT NULL AND has_result = 1
                UNION ALL
                SELECT id, finished_at FROM games WHERE rival = $1 AND server = $2 AND finished_at IS NOT NULL AND has_result = 1
                ORDER BY finished_at DESC, id DESC LIMIT 1) AS latest)",
        );
        let row = self.readers.optional(query.bind(player.0).bind(server.0)).await?;
        Ok(row.and_then(|row| rows::sound("games", decode(&row))))
    }
}
