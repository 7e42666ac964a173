//! Erasing one player, or one server's records.

use super::ledger::Ledger;
use super::purge::ROWS_AT_ONCE;
use super::{Fault, Store, places, sessions};
use crate::model::{Day, PlayerId, Record, ServerId, SessionId};

impl Store {
    /// Erases a player from every table, leaving only their exclusions. Fails as stale, with nothing
    /// erased, while they are in a game, a challenge or an arena.
    pub(crate) async fn forget(&self, player: PlayerId, today: Day) -> Result<(), Fault> {
        let mut transaction = self.writing.begin().await?;
        // First, so that a sprint's tap in another process comes wholly before or after.
        for sql in ["DELETE FROM sessions WHERE id = $1", "DELETE FROM alarms WHERE session = $1"] {
            sqlx::query(sql).bind(sessions::key(SessionId::Player(player))).execute(&mut *transaction).await?;
        }
        let query = sqlx::query_as(
            "SELECT server, player FROM standings WHERE player = $1
             UNION ALL SELECT server, high FROM pairs WHERE low = $1 AND finished > 0
             UNION ALL SELECT server, low FROM pairs WHERE high = $1 AND finished > 0",
        );
        let concerned: Vec<(i64, i64)> = query.bind(player.0).fetch_all(&mut *transaction).await?;
        let mut ledger = Ledger::lock_ids(&mut transaction, &concerned).await?;
        for standing in ledger.entries() {
            if standing.player.id == player {
                standing.record = Record::default();
            } else {
                standing.record.duels.opponents = standing.record.duels.opponents.saturating_sub(1);
            }
        }
        ledger.save(&mut transaction, today).await?;
        for sql in [
            "DELETE FROM games WHERE host = $1 AND finished_at IS NOT NULL AND rival IS NULL",
            "UPDATE games SET host = NULL, host_name = NULL WHERE host = $1 AND finished_at IS NOT NULL",
            "UPDATE games SET rival = NULL, rival_name = NULL WHERE rival = $1 AND finished_at IS NOT NULL",
            "DELETE FROM pairs WHERE low = $1 OR high = $1",
            "DELETE FROM dailies WHERE player = $1",
            "DELETE FROM streaks WHERE player = $1",
            "DELETE FROM sprints WHERE player = $1",
        ] {
            sqlx::query(sql).bind(player.0).execute(&mut *transaction).await?;
        }
        if !places::places_of(&mut transaction, player).await?.is_empty() {
            return Err(Fault::Stale);
        }
        for sql in ["DELETE FROM entrants WHERE player = $1", "DELETE FROM seats WHERE player = $1"] {
            sqlx::query(sql).bind(player.0).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Empties a server's records, in short transactions so that moves get their turn. Exclusions stay.
    pub(crate) async fn reset(&self, server: ServerId, today: Day) -> Result<(), Fault> {
        let mut after = i64::MIN;
        loop {
            let mut transaction = self.writing.begin().await?;
            let query = sqlx::query_as(
                "SELECT server, player FROM standings WHERE server = $1 AND player > $2 ORDER BY player LIMIT $3",
            );
            let query = query.bind(server.0).bind(after).bind(i64::from(ROWS_AT_ONCE));
            let players: Vec<(i64, i64)> = query.fetch_all(&mut *transaction).await?;
            let through = players.last().map_or(i64::MAX, |&(_, player)| player);
            let mut ledger = Ledger::lock_ids(&mut transaction, &players).await?;
            ledger.entries().for_each(|standing| standing.record = Record::default());
            ledger.save(&mut transaction, today).await?;
            let query = sqlx::query("DELETE FROM pairs WHERE server = $1 AND low > $2 AND low <= $3");
            query.bind(server.0).bind(after).bind(through).execute(&mut *transaction).await?;
            transaction.commit().await?;
            if through == i64::MAX {
                return Ok(());
            }
            after = through;
        }
    }
}
