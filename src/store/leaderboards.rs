//! Reads standings, ranks and pages. Ranks come from `rungs`, so no query counts players one by one.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::ledger::{decode, rung_column};
use super::{Fault, Store};
use crate::model::{Leaderboard, Page, Player, Ranked, ServerId, Standing};

impl Store {
    /// A player's standing, blank if they have none.
    pub(crate) async fn standing(&self, server: ServerId, player: &Player) -> Result<Standing, Fault> {
        let query = sqlx::query("SELECT * FROM standings WHERE server = $1 AND player = $2");
        let row = query.bind(server.0).bind(player.id.0).fetch_optional(&self.readers).await?;
        row.as_ref().map_or_else(|| Ok(Standing::blank(server, player.clone())), decode)
    }

    pub(crate) async fn rank(&self, standing: &Standing, board: Leaderboard) -> Result<Option<i64>, Fault> {
        let Some(rung) = standing.rung(board) else { return Ok(None) };
        Ok(Some(players_above(&mut *self.readers.acquire().await?, standing.server, board, rung).await? + 1))
    }

    /// A page past either end gives that end.
    pub(crate) async fn page(&self, server: ServerId, board: Leaderboard, number: i64) -> Result<Page, Fault> {
        let mut connection = self.readers.acquire().await?;
        let players = players_above(&mut connection, server, board, -1).await?;
        let last = ((players + Page::LENGTH - 1) / Page::LENGTH).max(1);
        let number = number.clamp(1, last);
        let mut page = Page { board, number, last, lines: Vec::new() };
        let skipped = (number - 1) * Page::LENGTH;

        let query = sqlx::query_as::<_, (i64, i64)>(
            "SELECT rung, through - players FROM (
                SELECT rung, players, CAST(SUM(players) OVER (ORDER BY rung DESC ROWS UNBOUNDED PRECEDING) AS BIGINT) AS through
                FROM rungs WHERE server = $1 AND board = $2) AS running
             WHERE through > $3 ORDER BY rung DESC LIMIT 1",
        );
        let query = query.bind(server.0).bind(<&str>::from(board)).bind(skipped);
        let Some((top_rung, above)) = query.fetch_optional(&mut *connection).await? else { return Ok(page) };

        let rung = rung_column(board);
        // The inner query skips through a long tie on the index alone.
        let query = sqlx::query(AssertSqlSafe(format!(
            "SELECT standings.* FROM (
                SELECT player, {rung} AS rung FROM standings WHERE server = $1 AND {rung} <= $2
                ORDER BY {rung} DESC, player LIMIT {} OFFSET $3) AS page
             CROSS JOIN standings WHERE standings.server = $1 AND standings.player = page.player
             ORDER BY page.rung DESC, page.player",
            Page::LENGTH
        )));
        let rows = query.bind(server.0).bind(top_rung).bind(skipped - above).fetch_all(&mut *connection).await?;
        for (position, row) in (skipped + 1..).zip(&rows) {
            let standing = decode(row)?;
            let rank = match page.lines.last() {
                None => above + 1,
                Some(previous) if previous.standing.rung(board) == standing.rung(board) => previous.rank,
                Some(_) => position,
            };
            page.lines.push(Ranked { rank, standing });
        }
        Ok(page)
    }
}

async fn players_above(
    connection: &mut AnyConnection,
    server: ServerId,
    board: Leaderboard,
    rung: i64,
) -> sqlx::Result<i64> {
    let query = sqlx::query_scalar(
        "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM rungs WHERE server = $1 AND board = $2 AND rung > $3",
    );
    query.bind(server.0).bind(<&str>::from(board)).bind(rung).fetch_one(connection).await
}
