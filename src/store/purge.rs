//! Deletes what is old, in short transactions so that moves get their turn in between.

use std::time::Duration;

use super::ledger::Ledger;
use super::sql::{Connection, query};
use super::{Fault, Store, bulk};
use crate::model::{ABSENT_AFTER_DAYS, Day, Now, Timestamp};

pub const ROWS_AT_ONCE: u32 = 200;
/// This is five minutes, as a difference between two of Discord's ids. Discord repeats no event later than that.
const REQUESTS_KEPT: i64 = 300_000 << 22;

impl Store {
    /// Deletes games, dailies, sprints and events that ended more than `keep` ago, and sessions unused for as long.
    pub(crate) async fn purge(&self, keep: Duration, now: Now) -> Result<(), Fault> {
        // A daily can be finished the next day, and its streak lives for two days more.
        let at_least_three_days = keep.max(Duration::from_hours(72));
        let first_day =
            Now { wall: now.wall - at_least_three_days, steady: now.steady - at_least_three_days }.day_at_least();
        let before = (now.steady - keep).0;
        let old_arenas = "arena IN (SELECT id FROM arenas WHERE finished_at < $1)";
        let old_quizzes = "quiz IN (SELECT id FROM quizzes WHERE finished_at < $1)";
        let old_events = "event IN (SELECT id FROM arenas WHERE finished_at < $1 UNION ALL SELECT id FROM quizzes WHERE finished_at < $1)";
        for (table, key, condition, limit) in [
            ("games", "id", "finished_at < $1", before),
            ("dailies", "player, day", "day < $1", first_day.0.into()),
            ("sprints", "id", "ends_at < $1", before),
            ("posts", "event, part", old_events, before),
            ("honours", "event, player", old_events, before),
            ("entrants", "arena, player", old_arenas, before),
            ("arenas", "id", "finished_at < $1", before),
            ("tries", "quiz, player", old_quizzes, before),
            ("quizzes", "id", "finished_at < $1", before),
        ] {
            self.delete_where(table, key, condition, limit).await?;
        }
        self.writing.execute(query("DELETE FROM score_counts WHERE players = 0")).await?;
        self.purge_sessions(now.steady - at_least_three_days).await
    }

    pub(crate) async fn purge_requests(&self) -> Result<(), Fault> {
        let newest: Option<i64> = self.readers.one(query("SELECT MAX(id) FROM requests")).await?;
        self.delete_where("requests", "id", "id < $1", newest.unwrap_or(0).saturating_sub(REQUESTS_KEPT)).await
    }

    /// Deletes the rows that meet a condition on `value`, a thousand at a time.
    pub(super) async fn delete_where(&self, table: &str, key: &str, condition: &str, value: i64) -> Result<(), Fault> {
        const AT_ONCE: u64 = 1000;
        let sql = format!(
            "DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {table} WHERE {condition} LIMIT {AT_ONCE})"
        );
        let delete_some = || self.writing.execute(query(sql.clone()).bind(value));
        while delete_some().await? == AT_ONCE {}
        Ok(())
    }

    /// Finds them on a reader, since an index on their age would slow every move.
    async fn purge_sessions(&self, unused_since: Timestamp) -> Result<(), Fault> {
        let mut after = i64::MIN;
        loop {
            let query = query(
                "SELECT id, version FROM sessions WHERE id > $1 AND written_at < $2
                    AND NOT EXISTS (SELECT 1 FROM occupants WHERE occupants.channel = sessions.id)
                    AND NOT EXISTS (SELECT 1 FROM challenges WHERE challenges.channel = sessions.id)
                    AND NOT EXISTS (SELECT 1 FROM schedules WHERE schedules.channel = sessions.id)
                    AND NOT EXISTS (SELECT 1 FROM alarms WHERE alarms.session = sessions.id)
                 ORDER BY id LIMIT $3",
            );
            let query = query.bind(after).bind(unused_since.0).bind(i64::from(ROWS_AT_ONCE));
            let unused: Vec<(i64, i64)> = self.readers.all(query).await?;
            let Some(&(last, _)) = unused.last() else { return Ok(()) };
            let keys: Vec<[i64; 2]> = unused.into_iter().map(Into::into).collect();
            self.writing
                .transact(move |transaction| {
                    Ok(bulk::for_each(transaction, "DELETE FROM sessions", ["id", "version"], &keys)?)
                })
                .await?;
            after = last;
        }
    }

    /// Takes players who have been away too long off the duel leaderboards.
    pub(crate) async fn unlist_absent(&self, today: Day) -> Result<(), Fault> {
        loop {
            let query = query("SELECT server, player FROM standings WHERE is_away = 0 AND dueled_on <= $1 LIMIT $2");
            let query = query.bind(i64::from(today.0) - i64::from(ABSENT_AFTER_DAYS)).bind(i64::from(ROWS_AT_ONCE));
            let absent: Vec<(i64, i64)> = self.readers.all(query).await?;
            if absent.is_empty() {
                return Ok(());
            }
            self.writing.transact(move |transaction| mark_away(transaction, &absent, today)).await?;
        }
    }
}

fn mark_away(transaction: &mut dyn Connection, standings: &[(i64, i64)], today: Day) -> Result<(), Fault> {
    let mut ledger = Ledger::lock_rows(transaction, standings)?;
    for standing in ledger.entries() {
        // They may have played since they were found.
        let last_day = standing.record.as_ref().and_then(|record| record.duels.last_day);
        standing.is_away = last_day.is_none_or(|day| today.0.saturating_sub(day.0) >= ABSENT_AFTER_DAYS);
    }
    ledger.save(transaction)
}
