//! Leaderboards as rows. Ranks come from `score_counts`, so no query counts players one by one.

use std::collections::BTreeMap;

use super::formats::Spelling;
use super::ledger::decode;
use super::sql::{Cell, Connection, Query, query};
use super::{Fault, Store, bulk, rows};
use crate::model::{Contest, Leaderboard, Month, Page, PlayerId, Ranked, ServerId, Standing, Winners};

/// Enough for one line, however long a tie is.
const WINNERS_NAMED: usize = 3;

fn period(leaderboard: Leaderboard) -> i64 {
    leaderboard.period.map_or(0, |month| month.0.into())
}

/// Binds a leaderboard's server, contest and period as the first three values.
fn on(sql: &'static str, leaderboard: Leaderboard) -> Query {
    query(sql).bind(leaderboard.server.0).bind(leaderboard.contest.spell()).bind(period(leaderboard))
}

/// Changes to who is listed where.
#[derive(Default)]
pub struct Listings {
    set: Vec<(Leaderboard, PlayerId, i64)>,
    removed: Vec<(Leaderboard, PlayerId)>,
    /// How the number of players with each score changes.
    shifts: BTreeMap<(Leaderboard, i64), i64>,
}

impl Listings {
    pub fn change(&mut self, player: PlayerId, before: &[(Leaderboard, i64)], after: &[(Leaderboard, i64)]) {
        for &(leaderboard, score) in before.iter().filter(|old| !after.contains(old)) {
            *self.shifts.entry((leaderboard, score)).or_default() -= 1;
            if after.iter().all(|(other, _)| *other != leaderboard) {
                self.removed.push((leaderboard, player));
            }
        }
        for &(leaderboard, score) in after.iter().filter(|new| !before.contains(new)) {
            *self.shifts.entry((leaderboard, score)).or_default() += 1;
            self.set.push((leaderboard, player, score));
        }
    }

    pub fn save(self, connection: &mut dyn Connection) -> Result<(), Fault> {
        let row = |leaderboard: Leaderboard, [first, second]: [(&'static str, i64); 2]| {
            [
                ("server", Cell::from(leaderboard.server.0)),
                ("contest", leaderboard.contest.spell().into()),
                ("period", period(leaderboard).into()),
                (first.0, first.1.into()),
                (second.0, second.1.into()),
            ]
        };
        let key = |(board, player): (Leaderboard, PlayerId)| {
            [Cell::from(board.server.0), player.0.into(), board.contest.spell().into(), period(board).into()]
        };
        let removed: Vec<_> = self.removed.into_iter().map(key).collect();
        bulk::for_each(connection, "DELETE FROM scores", ["server", "player", "contest", "period"], &removed)?;
        let set =
            self.set.into_iter().map(|(board, player, score)| row(board, [("player", player.0), ("score", score)]));
        bulk::upsert(connection, "scores", 4, &set.collect::<Vec<_>>())?;
        let shifts = self.shifts.into_iter().filter(|&(_, by)| by != 0);
        let shifts: Vec<_> =
            shifts.map(|((board, score), by)| row(board, [("score", score), ("players", by)])).collect();
        let on_conflict = "ON CONFLICT (server, contest, period, score) DO UPDATE SET players = score_counts.players + excluded.players";
        bulk::insert(connection, "score_counts", &shifts, on_conflict)?;
        Ok(())
    }
}

/// Where a player is listed, for one whose record cannot say.
pub fn scores_of(
    connection: &mut dyn Connection,
    server: ServerId,
    player: PlayerId,
) -> Result<Vec<(Leaderboard, i64)>, Fault> {
    let query = query("SELECT contest, period, score FROM scores WHERE server = $1 AND player = $2");
    let found: Vec<(String, i64, i64)> = query.bind(server.0).bind(player.0).all(connection)?;
    let listing = |(contest, period, score): (String, i64, i64)| {
        Some((Leaderboard::of(server, Contest::read(&contest)?, Month(period.try_into().ok()?)), score))
    };
    Ok(found.into_iter().filter_map(listing).collect())
}

impl Store {
    pub(crate) async fn rank(&self, standing: &Standing, leaderboard: Leaderboard) -> Result<Option<i64>, Fault> {
        let standing = standing.clone();
        self.readers.run(move |connection| rank(connection, &standing, leaderboard)).await
    }

    /// A page past either end gives that end.
    pub(crate) async fn page(
        &self,
        leaderboard: Leaderboard,
        number: i64,
        reader: Standing,
    ) -> Result<Page<Standing>, Fault> {
        self.readers.run(move |connection| page(connection, leaderboard, number, reader)).await
    }

    /// `None` if nobody is listed.
    pub(crate) async fn winners(&self, leaderboard: Leaderboard) -> Result<Option<Winners>, Fault> {
        self.readers.run(move |connection| winners(connection, leaderboard)).await
    }
}

fn rank(connection: &mut dyn Connection, standing: &Standing, leaderboard: Leaderboard) -> Result<Option<i64>, Fault> {
    let Some((_, score)) = standing.scores().into_iter().find(|(listing, _)| *listing == leaderboard) else {
        return Ok(None);
    };
    Ok(Some(players_above(connection, leaderboard, score)? + 1))
}

fn page(
    connection: &mut dyn Connection,
    leaderboard: Leaderboard,
    number: i64,
    reader: Standing,
) -> Result<Page<Standing>, Fault> {
    let mut page = Page::blank(number, players_above(connection, leaderboard, i64::MIN)?);
    let query = on(
        "SELECT score, through - players AS above FROM (
            SELECT score, players, CAST(SUM(players) OVER (ORDER BY score DESC ROWS UNBOUNDED PRECEDING) AS BIGINT) AS through
            FROM score_counts WHERE server = $1 AND contest = $2 AND period = $3) AS running
         WHERE through > $4 ORDER BY score DESC LIMIT 1",
        leaderboard,
    );
    if let Some(top) = query.bind(page.skipped()).optional(connection)? {
        let above: i64 = rows::get(&top, "above")?;
        let lines = lines(connection, leaderboard, rows::get(&top, "score")?, page.skipped() - above)?;
        page.fill(above, lines.into_iter().map(|(score, line)| (score, line.record.is_some().then_some(line))));
    }
    if page.lines.iter().all(|line| line.holder.player.id != reader.player.id) {
        page.own = rank(connection, &reader, leaderboard)?.map(|rank| Ranked { rank, holder: reader });
    }
    Ok(page)
}

fn winners(connection: &mut dyn Connection, leaderboard: Leaderboard) -> Result<Option<Winners>, Fault> {
    let best = lines(connection, leaderboard, i64::MAX, 0)?;
    let Some(&(score, _)) = best.first() else { return Ok(None) };
    let tied = best.into_iter().filter(|(own, _)| *own == score).take(WINNERS_NAMED);
    let names = tied.map(|(_, standing)| standing.player.name).collect();
    Ok(Some(Winners { names, count: players_above(connection, leaderboard, score - 1)?, score }))
}

/// A page's worth of those who have at most this score, after skipping some.
fn lines(
    connection: &mut dyn Connection,
    leaderboard: Leaderboard,
    most: i64,
    skipped: i64,
) -> Result<Vec<(i64, Standing)>, Fault> {
    // The inner query skips through a long tie on the index alone.
    let query = on(
        "SELECT page.score, standings.* FROM (
            SELECT player, score FROM scores WHERE server = $1 AND contest = $2 AND period = $3 AND score <= $4
            ORDER BY score DESC, player LIMIT 10 OFFSET $5) AS page
         CROSS JOIN standings WHERE standings.server = $1 AND standings.player = page.player
         ORDER BY page.score DESC, page.player",
        leaderboard,
    );
    let found = query.bind(most).bind(skipped).all(connection)?;
    found.iter().map(|row| Ok((rows::get(row, "score")?, decode(row)?))).collect()
}

fn players_above(connection: &mut dyn Connection, leaderboard: Leaderboard, score: i64) -> Result<i64, Fault> {
    let query = on(
        "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM score_counts
         WHERE server = $1 AND contest = $2 AND period = $3 AND score > $4",
        leaderboard,
    );
    Ok(query.bind(score).one(connection)?)
}
