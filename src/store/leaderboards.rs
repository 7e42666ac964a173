//! Reads ranks and pages. Ranks come from `score_counts`, so no query counts players one by one.

use std::ops::RangeInclusive;

use sqlx::{AnyConnection, AssertSqlSafe};

use super::formats::Spelling;
use super::ledger::{decode, score_column};
use super::{Fault, Store, rows};
use crate::model::{Day, Leaderboard, Month, Page, Ranked, ServerId, Standing};

/// Enough for one line, however long a tie is.
const WINNERS_NAMED: usize = 3;

impl Store {
    pub(crate) async fn rank(
        &self,
        standing: &Standing,
        leaderboard: Leaderboard,
        today: Day,
    ) -> Result<Option<i64>, Fault> {
        let listed = leaderboard.scores(today.month());
        let Some(score) = standing.score(leaderboard, today).filter(|score| listed.contains(score)) else {
            return Ok(None);
        };
        let mut connection = self.readers.acquire().await?;
        Ok(Some(players_within(&mut connection, standing.server, leaderboard, score + 1..=*listed.end()).await? + 1))
    }

    /// A page past either end gives that end.
    pub(crate) async fn page(
        &self,
        server: ServerId,
        leaderboard: Leaderboard,
        number: i64,
        month: Month,
    ) -> Result<Page, Fault> {
        let (mut connection, listed) = (self.readers.acquire().await?, leaderboard.scores(month));
        let players = players_within(&mut connection, server, leaderboard, listed.clone()).await?;
        let last = ((players + Page::LENGTH - 1) / Page::LENGTH).max(1);
        let number = number.clamp(1, last);
        let mut page = Page { leaderboard, number, last, lines: Vec::new() };
        let skipped = (number - 1) * Page::LENGTH;

        let query = sqlx::query_as::<_, (i64, i64)>(
            "SELECT score, through - players FROM (
                SELECT score, players, CAST(SUM(players) OVER (ORDER BY score DESC ROWS UNBOUNDED PRECEDING) AS BIGINT) AS through
                FROM score_counts WHERE server = $1 AND leaderboard = $2 AND score BETWEEN $3 AND $4) AS running
             WHERE through > $5 ORDER BY score DESC LIMIT 1",
        );
        let query = query.bind(server.0).bind(leaderboard.spell()).bind(listed.start()).bind(listed.end());
        let Some((top_score, above)) = query.bind(skipped).fetch_optional(&mut *connection).await? else {
            return Ok(page);
        };

        let column = score_column(leaderboard);
        // The inner query skips through a long tie on the index alone.
        let query = sqlx::query(AssertSqlSafe(format!(
            "SELECT standings.* FROM (
                SELECT player, {column} AS score FROM standings WHERE server = $1 AND {column} BETWEEN $2 AND $3
                ORDER BY {column} DESC, player LIMIT {} OFFSET $4) AS page
             CROSS JOIN standings WHERE standings.server = $1 AND standings.player = page.player
             ORDER BY page.score DESC, page.player",
            Page::LENGTH
        )));
        let query = query.bind(server.0).bind(listed.start()).bind(top_score).bind(skipped - above);
        let (mut rank, mut score) = (above + 1, top_score);
        for (position, row) in (skipped + 1..).zip(query.fetch_all(&mut *connection).await?) {
            let own_score = rows::get(&row, column)?;
            if own_score != score {
                (rank, score) = (position, own_score);
            }
            page.lines.push(Ranked { rank, holder: decode(&row)? });
        }
        Ok(page)
    }

    /// Those who share a past month's best sprint, whether or not they have sprinted since.
    pub(crate) async fn sprint_winners(&self, server: ServerId, month: Month) -> Result<Vec<Standing>, Fault> {
        let (listed, mut best) = (Leaderboard::Sprint.scores(month), Vec::new());
        for column in ["sprint_score", "earlier_sprint_score"] {
            let query = sqlx::query(AssertSqlSafe(format!(
                "SELECT * FROM standings WHERE server = $1 AND {column} BETWEEN $2 AND $3
                 ORDER BY {column} DESC, player LIMIT {WINNERS_NAMED}"
            )));
            for row in query.bind(server.0).bind(listed.start()).bind(listed.end()).fetch_all(&self.readers).await? {
                best.push(decode(&row)?);
            }
        }
        let solved = |standing: &Standing| standing.record.sprints.best_in(month);
        let most = best.iter().map(solved).max();
        Ok(best.into_iter().filter(|standing| Some(solved(standing)) == most).take(WINNERS_NAMED).collect())
    }
}

async fn players_within(
    connection: &mut AnyConnection,
    server: ServerId,
    leaderboard: Leaderboard,
    scores: RangeInclusive<i64>,
) -> sqlx::Result<i64> {
    let query = sqlx::query_scalar(
        "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM score_counts
         WHERE server = $1 AND leaderboard = $2 AND score BETWEEN $3 AND $4",
    );
    query.bind(server.0).bind(leaderboard.spell()).bind(scores.start()).bind(scores.end()).fetch_one(connection).await
}
