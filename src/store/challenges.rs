//! Open challenges as rows.

use std::collections::BTreeMap;

use super::formats::game::StoredChallenge;
use super::sql::{Cell, Connection, Row, query};
use super::{Fault, bulk, rows};
use crate::model::{Challenge, ChannelId, GameId, Player};

/// `None` stands for a challenge that has closed.
pub fn save(connection: &mut dyn Connection, latest: BTreeMap<GameId, Option<&Challenge>>) -> Result<(), Fault> {
    delete(connection, &latest.keys().map(|id| [id.0]).collect::<Vec<_>>())?;
    let open: Vec<_> = latest.into_values().flatten().map(encode).collect::<Result<_, _>>()?;
    bulk::insert(connection, "challenges", &open, "")?;
    Ok(())
}

pub fn delete(connection: &mut dyn Connection, ids: &[[i64; 1]]) -> Result<(), Fault> {
    bulk::for_each(connection, "DELETE FROM challenges", ["id"], ids)?;
    Ok(())
}

pub fn open(connection: &mut dyn Connection, channel: ChannelId) -> Result<Vec<Row>, Fault> {
    Ok(query("SELECT * FROM challenges WHERE channel = $1").bind(channel.0).all(connection)?)
}

fn encode(challenge: &Challenge) -> Result<[(&'static str, Cell); 9], Fault> {
    let Challenge { id, place, challenger, opponent, deadline, .. } = challenge;
    Ok([
        ("id", id.0.into()),
        ("server", place.server.0.into()),
        ("channel", place.channel.0.into()),
        ("challenger", challenger.id.0.into()),
        ("challenger_name", challenger.name.as_str().into()),
        ("opponent", opponent.as_ref().map(|opponent| opponent.id.0).into()),
        ("opponent_name", opponent.as_ref().map(|opponent| opponent.name.as_str()).into()),
        ("details", serde_json::to_string(&StoredChallenge::new(challenge))?.into()),
        ("deadline", deadline.map(|deadline| deadline.0).into()),
    ])
}

pub fn decode(row: &Row) -> Result<Challenge, Fault> {
    let challenger = Player::new(rows::get(row, "challenger")?, rows::get(row, "challenger_name")?);
    rows::json::<StoredChallenge>(row, "details")?.restore(
        GameId(rows::get(row, "id")?),
        rows::place(row)?,
        (challenger, rows::player(row, "opponent", "opponent_name")?),
        rows::timestamp(row, "deadline")?,
    )
}
