//! Reads standings, ranks and pages. Ranks come from `score_counts`, so no query counts players one by one.

use std::ops::RangeInclusive;

use sqlx::{AnyConnection, AssertSqlSafe};

use super::ledger::{decode, score_column};
use super::writer::Write;
use super::{Fault, Store, rows};
use crate::model::{Day, Language, Leaderboard, Month, Page, Player, Ranked, ServerId, Standing};

/// Enough for one line, however long a tie is.
const WINNERS_NAMED: usize = 3;

impl Store {
    /// A player's standing, blank if they have none, and the language that the server has set.
    /// Their stored name is brought up to date.
    pub(crate) async fn profile(
        &self,
        server: ServerId,
        player: &Player,
    ) -> Result<(Standing, Option<Language>), Fault> {
        let query = sqlx::query(
            "SELECT servers.language, standings.* FROM (SELECT 1 AS one) AS asked
             LEFT JOIN servers ON servers.id = $1 LEFT JOIN standings ON standings.server = $1 AND standings.player = $2",
        );
        let row = query.bind(server.0).bind(player.id.0).fetch_one(&self.readers).await?;
        let stored = rows::get::<Option<i64>>(&row, "player")?.map(|_| decode(&row)).transpose()?;
        let standing = stored.unwrap_or_else(|| Standing::blank(server, player.clone()));
        if standing.player != *player && !standing.record.is_empty() {
            self.write(Write::Rename { server, player: player.clone() }).await?;
        }
        let language = rows::get::<Option<String>>(&row, "language")?.as_deref().and_then(Language::find);
        Ok((Standing { player: player.clone(), ..standing }, language))
    }

    /// `None`: automatic.
    pub(crate) async fn set_language(&self, server: ServerId, language: Option<Language>) -> Result<(), Fault> {
        let query = match language {
            None => sqlx::query("DELETE FROM servers WHERE id = $1").bind(server.0),
            Some(language) => sqlx::query(
                "INSERT INTO servers (id, language) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET language = excluded.language",
            )
            .bind(server.0)
            .bind(language.tag()),
        };
        query.execute(&self.writing.pool).await?;
        Ok(())
    }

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
        let query = query.bind(server.0).bind(<&str>::from(leaderboard)).bind(listed.start()).bind(listed.end());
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
    query
        .bind(server.0)
        .bind(<&str>::from(leaderboard))
        .bind(scores.start())
        .bind(scores.end())
        .fetch_one(connection)
        .await
}
