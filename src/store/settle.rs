//! Applies results to standings, inside the transaction that stores them.

use super::ledger::Ledger;
use super::sql::{self, Connection, Query, query};
use super::{Fault, Store};
use crate::model::{Award, Day, Game, PlayerId, Rival, ServerId, Settlement, Side, Sprint};

/// Whether each new ranked duel is within its pair's daily limit. It is counted here, because one pair may be
/// starting duels in several channels at once.
pub fn duels_begun(connection: &mut dyn Connection, started: &[&Game], today: Day) -> Result<Vec<Settlement>, Fault> {
    let mut settlements = Vec::new();
    for game in started.iter().filter(|game| game.is_duel() && game.stakes.is_ranked()) {
        let stakes = game.stakes.given_duels_today(count_pair(connection, COUNT_BEGUN, game, today)? - 1);
        settlements.extend((stakes != game.stakes).then_some(Settlement { game: game.id, stakes, award: None }));
    }
    Ok(settlements)
}

/// Adds games that count, and sprints that have just scored, to their players' records.
pub fn results(
    connection: &mut dyn Connection,
    games: &[&Game],
    sprints: &[&Sprint],
    today: Day,
) -> Result<Vec<Settlement>, Fault> {
    let players = games.iter().flat_map(|game| game.players().map(|player| (game.place.server, player.id)));
    let sprinters = sprints.iter().map(|sprint| (sprint.server, sprint.player.id));
    let mut ledger = Ledger::lock(connection, players.chain(sprinters).collect())?;
    let mut settlements = Vec::new();
    for game in games {
        // A game that began in the instant of an exclusion may have been missed by it.
        let stakes = game.players().fold(game.stakes, |stakes, player| {
            let standing = ledger.entry(game.place.server, player);
            stakes.given_exclusion(standing.excluded).given_unreadable_record(standing.record.is_none())
        });
        let award = if stakes.is_ranked() { award(connection, &mut ledger, game, today)? } else { None };
        settlements.push(Settlement { game: game.id, stakes, award });
    }
    for sprint in sprints {
        let standing = ledger.entry(sprint.server, &sprint.player);
        if let Some(record) = standing.record.as_mut().filter(|_| !standing.excluded) {
            record.add_sprint(sprint.month, sprint.solved);
        }
    }
    ledger.save(connection)?;
    Ok(settlements)
}

fn award(
    connection: &mut dyn Connection,
    ledger: &mut Ledger,
    game: &Game,
    today: Day,
) -> Result<Option<Award>, Fault> {
    let server = game.place.server;
    let host_won = game.winner() == Some(Side::Host);
    match &game.rival {
        Rival::Computer(level) => {
            let record = ledger.entry(server, &game.host).record.as_mut();
            Ok(record.map(|record| record.solo.add(game.setup.rules.variant, *level, host_won, game.hinted)))
        }
        Rival::Human(rival) => {
            let first_meeting = count_pair(connection, COUNT_FINISHED, game, today)? == 1;
            let mut theirs = ledger.entry(server, rival).record.take();
            let both = ledger.entry(server, &game.host).record.as_mut().zip(theirs.as_mut());
            let award = both.map(|(ours, theirs)| ours.duels.add(&mut theirs.duels, host_won, first_meeting, today));
            ledger.entry(server, rival).record = theirs;
            game.players().for_each(|player| ledger.entry(server, player).is_away = false);
            Ok(award)
        }
    }
}

const COUNT_BEGUN: &str = "INSERT INTO pairs (server, low, high, day, begun, finished) VALUES ($1, $2, $3, $4, 1, 0)
    ON CONFLICT (server, low, high) DO UPDATE
    SET begun = CASE WHEN pairs.day = excluded.day THEN pairs.begun + 1 ELSE 1 END, day = excluded.day RETURNING begun";
const COUNT_FINISHED: &str = "INSERT INTO pairs (server, low, high, day, begun, finished) VALUES ($1, $2, $3, $4, 0, 1)
    ON CONFLICT (server, low, high) DO UPDATE SET finished = pairs.finished + 1 RETURNING finished";

fn count_pair(connection: &mut dyn Connection, sql: &'static str, game: &Game, today: Day) -> sql::Result<i64> {
    let pair: Vec<PlayerId> = game.players().map(|player| player.id).collect();
    of_pair(sql, game.place.server, &pair, today).one(connection)
}

/// Binds the server, the lower id, the higher id and the day.
fn of_pair(sql: &'static str, server: ServerId, pair: &[PlayerId], day: Day) -> Query {
    let [low, high] = [pair.iter().min(), pair.iter().max()].map(|id| id.map(|id| id.0));
    query(sql).bind(server.0).bind(low).bind(high).bind(i64::from(day.0))
}

impl Store {
    /// How many duels of a pair have counted against that day's limit.
    pub(crate) async fn duels_begun(&self, server: ServerId, pair: [PlayerId; 2], day: Day) -> Result<i64, Fault> {
        let sql = "SELECT begun FROM pairs WHERE server = $1 AND low = $2 AND high = $3 AND day = $4";
        Ok(self.readers.optional(of_pair(sql, server, &pair, day)).await?.unwrap_or(0))
    }
}
