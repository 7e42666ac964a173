//! Deleting: one player, one server's leaderboards, or whatever is old. Large jobs go in short
//! transactions, so that moves get their turn in between.

use std::time::Duration;

use super::bulk::{self, Cell};
use super::ledger::Ledger;
use super::{Fault, Store};
use crate::model::{Player, PlayerId, ServerId, Timestamp};

const ROWS_AT_ONCE: u32 = 200;

impl Store {
    /// Erases a player from every table. Their games and challenges must have been ended first.
    pub(crate) async fn forget(&self, player: PlayerId) -> Result<(), Fault> {
        let mut transaction = self.writing.begin().await?;
        let query = sqlx::query_as("SELECT server, player, name FROM standings WHERE player = $1");
        let standings = query.bind(player.0).fetch_all(&mut *transaction).await?;
        let mut ledger = Ledger::lock(&mut transaction, players(standings)).await?;
        ledger.clear(true);
        ledger.save(&mut transaction).await?;
        for sql in [
            "DELETE FROM games WHERE host = $1 AND finished_at IS NOT NULL AND rival IS NULL",
            "UPDATE games SET host = NULL, host_name = NULL WHERE host = $1 AND finished_at IS NOT NULL",
            "UPDATE games SET rival = NULL, rival_name = NULL WHERE rival = $1 AND finished_at IS NOT NULL",
            "DELETE FROM pairs WHERE low = $1 OR high = $1",
            "DELETE FROM dailies WHERE player = $1",
        ] {
            sqlx::query(sql).bind(player.0).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Empties a server's records. Exclusions stay.
    pub(crate) async fn reset(&self, server: ServerId) -> Result<(), Fault> {
        let mut after = i64::MIN;
        loop {
            let mut transaction = self.writing.begin().await?;
            let query = sqlx::query_as(
                "SELECT server, player, name FROM standings WHERE server = $1 AND player > $2 ORDER BY player LIMIT $3",
            );
            let query = query.bind(server.0).bind(after).bind(i64::from(ROWS_AT_ONCE));
            let standings = players(query.fetch_all(&mut *transaction).await?);
            let through = standings.last().map_or(i64::MAX, |(_, player)| player.id.0);
            let mut ledger = Ledger::lock(&mut transaction, standings).await?;
            ledger.clear(false);
            ledger.save(&mut transaction).await?;
            let query = sqlx::query("DELETE FROM pairs WHERE server = $1 AND low > $2 AND low <= $3");
            query.bind(server.0).bind(after).bind(through).execute(&mut *transaction).await?;
            transaction.commit().await?;
            if through == i64::MAX {
                return Ok(());
            }
            after = through;
        }
    }

    /// Deletes games finished more than `keep` ago, and channels unused for as long.
    pub(crate) async fn purge(&self, keep: Duration, now: Timestamp) -> Result<(), Fault> {
        // A streak needs yesterday's daily. A channel's version must outlive every cached session.
        let at_least_a_day = now - keep.max(Duration::from_hours(24));
        for (sql, before) in [
            ("DELETE FROM games WHERE id IN (SELECT id FROM games WHERE finished_at < $1 LIMIT $2)", (now - keep).0),
            (
                "DELETE FROM dailies WHERE (player, day) IN (SELECT player, day FROM dailies WHERE day < $1 LIMIT $2)",
                at_least_a_day.day().0.into(),
            ),
        ] {
            let delete_some =
                || sqlx::query(sql).bind(before).bind(i64::from(ROWS_AT_ONCE)).execute(&self.writing.pool);
            while delete_some().await?.rows_affected() == u64::from(ROWS_AT_ONCE) {}
        }
        sqlx::query("DELETE FROM rungs WHERE players = 0").execute(&self.writing.pool).await?;
        self.purge_channels(at_least_a_day).await
    }

    /// Finds them on a reader, since an index on their age would slow every move.
    async fn purge_channels(&self, unused_since: Timestamp) -> Result<(), Fault> {
        let mut after = i64::MIN;
        loop {
            let query = sqlx::query_as(
                "SELECT id, version FROM channels WHERE id > $1 AND written_at < $2
                    AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.channel = channels.id)
                    AND NOT EXISTS (SELECT 1 FROM challenges WHERE challenges.channel = channels.id)
                 ORDER BY id LIMIT $3",
            );
            let query = query.bind(after).bind(unused_since.0).bind(i64::from(ROWS_AT_ONCE));
            let unused: Vec<(i64, i64)> = query.fetch_all(&self.readers).await?;
            let Some(&(last, _)) = unused.last() else { return Ok(()) };
            let rows = unused.into_iter().map(|(id, version)| [id, version].map(Cell::from)).collect();
            let mut transaction = self.writing.begin().await?;
            bulk::delete(&mut transaction, "channels", "id, version", rows).await?;
            transaction.commit().await?;
            after = last;
        }
    }
}

fn players(rows: Vec<(i64, i64, String)>) -> Vec<(ServerId, Player)> {
    rows.into_iter().map(|(server, id, name)| (ServerId(server), Player::new(id, &name))).collect()
}
