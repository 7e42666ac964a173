//! Open challenges as rows.

use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::bulk::{self, Cell};
use super::{Fault, games};
use crate::model::{Challenge, Change, ChannelId, GameId, Player, Setup, Side};

/// Its JSON is a stored format.
#[derive(Serialize, Deserialize)]
struct Details {
    setup: Setup,
    starter: Option<Side>,
    is_rematch: bool,
}

pub async fn save(connection: &mut AnyConnection, changes: &[Change]) -> Result<(), Fault> {
    let closed: Vec<_> =
        changes.iter().flat_map(|change| &change.closed).map(|closed| [Cell::from(closed.id.0)]).collect();
    let opened = changes.iter().flat_map(|change| &change.opened).map(encode).collect::<Result<_, _>>()?;
    bulk::execute(connection, "DELETE FROM challenges WHERE id IN ({rows})", closed).await?;
    bulk::execute(connection, "INSERT INTO challenges VALUES {rows}", opened).await?;
    Ok(())
}

pub async fn open(connection: &mut AnyConnection, channel: ChannelId) -> Result<Vec<Challenge>, Fault> {
    let query = sqlx::query("SELECT * FROM challenges WHERE channel = $1").bind(channel.0);
    query.fetch_all(connection).await?.iter().map(decode).collect()
}

fn encode(challenge: &Challenge) -> Result<[Cell; 9], Fault> {
    let Challenge { id, place, ref challenger, ref opponent, setup, starter, is_rematch, deadline } = *challenge;
    Ok([
        id.0.into(),
        place.server.0.into(),
        place.channel.0.into(),
        challenger.id.0.into(),
        challenger.name.as_str().into(),
        opponent.as_ref().map(|opponent| opponent.id.0).into(),
        opponent.as_ref().map(|opponent| opponent.name.as_str()).into(),
        serde_json::to_string(&Details { setup, starter, is_rematch })?.into(),
        deadline.map(|deadline| deadline.0).into(),
    ])
}

fn decode(row: &AnyRow) -> Result<Challenge, Fault> {
    let Details { setup, starter, is_rematch } = serde_json::from_str(row.try_get("details")?)?;
    Ok(Challenge {
        id: GameId(row.try_get("id")?),
        place: games::place(row)?,
        challenger: Player::new(row.try_get("challenger")?, row.try_get("challenger_name")?),
        opponent: games::player(row, "opponent", "opponent_name")?,
        setup,
        starter,
        is_rematch,
        deadline: games::timestamp(row, "deadline")?,
    })
}
