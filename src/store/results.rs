//! Applies results to standings, inside the transaction that stores them.

use std::borrow::Cow;

use sqlx::AnyConnection;

use super::ledger::Ledger;
use super::{Fault, Store};
use crate::model::{Award, Change, Day, End, Game, PlayerId, Rival, ServerId, Side};

/// `games` holds each game once, with whether it is new. Those that this amends become owned.
pub async fn settle(
    connection: &mut AnyConnection,
    games: &mut [(Cow<'_, Game>, bool)],
    changes: &[&Change],
    today: Day,
) -> Result<(), Fault> {
    // Counted here, because one pair may be starting duels in several channels at once.
    for (game, _) in games.iter_mut().filter(|(game, is_new)| *is_new && game.is_duel() && game.stakes.is_ranked()) {
        let stakes = game.stakes.given_duels_today(count_pair(connection, COUNT_BEGUN, game, today).await? - 1);
        if stakes != game.stakes {
            game.to_mut().stakes = stakes;
        }
    }

    let decided =
        games.iter_mut().map(|(game, _)| game).filter(|game| game.stakes.is_ranked() && game.winner().is_some());
    let decided: Vec<&mut Game> = decided.map(Cow::to_mut).collect();
    let sprints =
        || changes.iter().flat_map(|change| &change.sprints).filter(|run| !run.is_over && run.is_best_of_the_month());
    let arenas = changes.iter().filter_map(|change| change.arena.as_ref()).filter(|arena| arena.awards_titles());
    let champions: Vec<_> =
        arenas.flat_map(|arena| arena.winners().map(|winner| (arena.place.server, winner.clone()))).collect();
    let players = decided.iter().flat_map(|game| game.players().map(|player| (game.place.server, player.clone())));
    let sprinters = sprints().map(|sprint| (sprint.server, sprint.player.clone()));
    let mut ledger = Ledger::lock(connection, players.chain(sprinters).chain(champions.clone()).collect()).await?;

    for game in decided {
        // A game that began in the instant of an exclusion may have been missed by it.
        let is_excluded = game.players().any(|player| ledger.entry(game.place.server, player).excluded);
        game.stakes = game.stakes.given_exclusion(is_excluded);
        if let Some(end) = game.end.filter(|_| game.stakes.is_ranked()) {
            game.end = Some(End { award: Some(award(connection, &mut ledger, game, today).await?), ..end });
        }
    }
    for sprint in sprints() {
        let standing = ledger.entry(sprint.server, &sprint.player);
        if !standing.excluded {
            standing.record.sprints.add(sprint.month, sprint.solved);
        }
    }
    for (server, champion) in &champions {
        ledger.entry(*server, champion).record.arenas_won += 1;
    }
    ledger.save(connection, today).await
}

async fn award(connection: &mut AnyConnection, ledger: &mut Ledger, game: &Game, today: Day) -> Result<Award, Fault> {
    let (server, host_won) = (game.place.server, game.winner() == Some(Side::Host));
    match &game.rival {
        Rival::Computer(level) => {
            let record = &mut ledger.entry(server, &game.host).record.solo;
            Ok(record.add(game.setup.rules.variant, *level, host_won, game.hinted))
        }
        Rival::Human(rival) => {
            let first_meeting = count_pair(connection, COUNT_FINISHED, game, today).await? == 1;
            let mut theirs = ledger.entry(server, rival).record.duels.clone();
            let award = ledger.entry(server, &game.host).record.duels.add(&mut theirs, host_won, first_meeting, today);
            ledger.entry(server, rival).record.duels = theirs;
            Ok(award)
        }
    }
}

const COUNT_BEGUN: &str = "INSERT INTO pairs (server, low, high, day, begun, finished) VALUES ($1, $2, $3, $4, 1, 0)
    ON CONFLICT (server, low, high) DO UPDATE
    SET begun = CASE WHEN pairs.day = excluded.day THEN pairs.begun + 1 ELSE 1 END, day = excluded.day RETURNING begun";
const COUNT_FINISHED: &str = "INSERT INTO pairs (server, low, high, day, begun, finished) VALUES ($1, $2, $3, $4, 0, 1)
    ON CONFLICT (server, low, high) DO UPDATE SET finished = pairs.finished + 1 RETURNING finished";

async fn count_pair(connection: &mut AnyConnection, sql: &'static str, game: &Game, today: Day) -> sqlx::Result<i64> {
    let pair: Vec<PlayerId> = game.players().map(|player| player.id).collect();
    Ok(ask_of_pair(connection, sql, game.place.server, &pair, today).await?.unwrap_or(0))
}

/// Binds the server, the lower id, the higher id and the day.
async fn ask_of_pair(
    connection: &mut AnyConnection,
    sql: &'static str,
    server: ServerId,
    pair: &[PlayerId],
    day: Day,
) -> sqlx::Result<Option<i64>> {
    let (low, high) = (pair.iter().min().map(|id| id.0), pair.iter().max().map(|id| id.0));
    let query = sqlx::query_scalar(sql).bind(server.0).bind(low).bind(high).bind(i64::from(day.0));
    query.fetch_optional(connection).await
}

impl Store {
    /// How many duels of a pair have counted against that day's limit.
    pub(crate) async fn duels_begun(&self, server: ServerId, pair: [PlayerId; 2], day: Day) -> Result<i64, Fault> {
        let sql = "SELECT begun FROM pairs WHERE server = $1 AND low = $2 AND high = $3 AND day = $4";
        Ok(ask_of_pair(&mut *self.readers.acquire().await?, sql, server, &pair, day).await?.unwrap_or(0))
    }
}
