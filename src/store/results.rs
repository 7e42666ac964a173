//! Applies ranked results to standings, inside the transaction that ends their games.

use sqlx::any::AnyArguments;
use sqlx::query::QueryScalar;
use sqlx::{Any, AnyConnection};

use super::ledger::Ledger;
use super::{Fault, Store};
use crate::model::{Change, Day, Game, PlayerId, Practice, RANKED_DUELS_A_DAY, Rival, Score, ServerId, Side};

/// Counts a ranked duel against its pair's daily limit, and makes it practice past the limit.
/// It is done here because the same pair may be starting duels in several channels at once.
pub async fn count_begun_duel(connection: &mut AnyConnection, game: &mut Game, today: Day) -> Result<(), Fault> {
    let sql = "INSERT INTO pairs VALUES ($1, $2, $3, $4, 1, 0) ON CONFLICT (server, low, high) DO UPDATE
        SET begun = CASE WHEN pairs.day = excluded.day THEN pairs.begun + 1 ELSE 1 END, day = excluded.day
        RETURNING begun";
    if game.is_duel() && game.setup.is_ranked() && count_pair(connection, sql, game, today).await? > RANKED_DUELS_A_DAY
    {
        game.setup.make_practice(Practice::PairLimit);
    }
    Ok(())
}

/// Scores every ranked game that these changes decide.
pub async fn settle(connection: &mut AnyConnection, changes: &mut [Change]) -> Result<(), Fault> {
    let updated = changes.iter_mut().flat_map(|change| &mut change.updated);
    let decided: Vec<&mut Game> = updated.filter(|game| game.setup.is_ranked() && game.winner().is_some()).collect();
    let players = decided.iter().flat_map(|game| game.players().map(|player| (game.place.server, player.clone())));
    let mut ledger = Ledger::lock(connection, players.collect()).await?;
    for game in decided {
        // A game that began in the instant of an exclusion may have been missed by it.
        if game.players().any(|player| ledger.entry(game.place.server, player).excluded) {
            game.setup.make_practice(Practice::Excluded);
        } else if let Some(mut end) = game.end {
            end.score = Some(score(connection, &mut ledger, game, end.at.day()).await?);
            game.end = Some(end);
        }
    }
    ledger.save(connection).await
}

async fn score(connection: &mut AnyConnection, ledger: &mut Ledger, game: &Game, today: Day) -> Result<Score, Fault> {
    let (server, host_won) = (game.place.server, game.winner() == Some(Side::Host));
    match &game.rival {
        Rival::Computer(level) => {
            let record = &mut ledger.entry(server, &game.host).record.solo;
            Ok(record.add(game.setup.rules.variant, *level, host_won, game.hinted))
        }
        Rival::Human(rival) => {
            let sql = "INSERT INTO pairs VALUES ($1, $2, $3, $4, 0, 1) ON CONFLICT (server, low, high) DO UPDATE
                SET finished = pairs.finished + 1 RETURNING finished";
            let first_meeting = count_pair(connection, sql, game, today).await? == 1;
            let mut theirs = ledger.entry(server, rival).record.duels.clone();
            let score = ledger.entry(server, &game.host).record.duels.add(&mut theirs, host_won, first_meeting);
            ledger.entry(server, rival).record.duels = theirs;
            Ok(score)
        }
    }
}

async fn count_pair(connection: &mut AnyConnection, sql: &'static str, game: &Game, today: Day) -> sqlx::Result<i64> {
    let pair: Vec<PlayerId> = game.players().map(|player| player.id).collect();
    pair_query(sql, game.place.server, &pair, today).fetch_one(connection).await
}

/// Binds the server, the lower id, the higher id and the day.
fn pair_query(
    sql: &'static str,
    server: ServerId,
    pair: &[PlayerId],
    day: Day,
) -> QueryScalar<'static, Any, i64, AnyArguments> {
    let ids = || pair.iter().map(|player| player.0);
    sqlx::query_scalar(sql).bind(server.0).bind(ids().min()).bind(ids().max()).bind(i64::from(day.0))
}

impl Store {
    /// How many duels of a pair have counted against that day's limit.
    pub(crate) async fn duels_begun(&self, server: ServerId, pair: [PlayerId; 2], day: Day) -> Result<i64, Fault> {
        let sql = "SELECT begun FROM pairs WHERE server = $1 AND low = $2 AND high = $3 AND day = $4";
        Ok(pair_query(sql, server, &pair, day).fetch_optional(&self.readers).await?.unwrap_or(0))
    }
}
