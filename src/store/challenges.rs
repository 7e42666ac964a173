//! Open challenges as rows.

use std::collections::BTreeMap;

use sqlx::AnyConnection;
use sqlx::any::AnyRow;

use super::bulk::{self, Cell};
use super::formats::game::StoredChallenge;
use super::{Fault, rows};
use crate::model::{Challenge, ChannelId, GameId, Player};

/// `None` stands for a challenge that has closed.
pub async fn save(connection: &mut AnyConnection, latest: BTreeMap<GameId, Option<&Challenge>>) -> Result<(), Fault> {
    delete(connection, &latest.keys().map(|id| [id.0]).collect::<Vec<_>>()).await?;
    let open: Vec<_> = latest.into_values().flatten().map(encode).collect::<Result<_, _>>()?;
    bulk::insert(connection, "challenges", &open, "").await?;
    Ok(())
}

pub async fn delete(connection: &mut AnyConnection, ids: &[[i64; 1]]) -> Result<(), Fault> {
    bulk::for_each(connection, "DELETE FROM challenges", ["id"], ids).await?;
    Ok(())
}

pub async fn open(connection: &mut AnyConnection, channel: ChannelId) -> Result<Vec<AnyRow>, Fault> {
    Ok(sqlx::query("SELECT * FROM challenges WHERE channel = $1").bind(channel.0).fetch_all(connection).await?)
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

pub fn decode(row: &AnyRow) -> Result<Challenge, Fault> {
    let challenger = Player::new(rows::get(row, "challenger")?, rows::get(row, "challenger_name")?);
    rows::json::<StoredChallenge>(row, "details")?.restore(
        GameId(rows::get(row, "id")?),
        rows::place(row)?,
        (challenger, rows::player(row, "opponent", "opponent_name")?),
        rows::timestamp(row, "deadline")?,
    )
}
