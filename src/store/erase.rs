//! Erasing one player, one server, or one server's records. A test holds these to every table of the schema.

use super::ledger::Ledger;
use super::purge::ROWS_AT_ONCE;
use super::sql::{Connection, query};
use super::{Fault, Store, places, versions};
use crate::model::{PlayerId, Record, ServerId, SessionId};

impl Store {
    /// Erases a player from every table, leaving only their exclusions. Fails as stale, with nothing
    /// erased, while they are in a game, a challenge or an arena, or have a quiz open.
    pub(crate) async fn forget(&self, player: PlayerId) -> Result<(), Fault> {
        self.writing.transact(move |transaction| erase_player(transaction, player)).await
    }

    /// Erases all that is stored of a server, its exclusions too, a little at a time so that moves get their turn.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn forget_server(&self, server: ServerId) -> Result<(), Fault> {
        let in_its_channels = "id IN (SELECT channel FROM games WHERE server = $1
            UNION SELECT channel FROM challenges WHERE server = $1 UNION SELECT channel FROM arenas WHERE server = $1
            UNION SELECT channel FROM quizzes WHERE server = $1 UNION SELECT channel FROM schedules WHERE server = $1
            UNION SELECT session FROM alarms WHERE server = $1)";
        let own = "server = $1";
        // Whatever is found through another table goes before that table.
        for (table, key, condition) in [
            ("sessions", "id", in_its_channels),
            ("alarms", "session", own),
            ("schedules", "id", own),
            ("posts", "event, part", own),
            ("occupants", "channel, player", "(SELECT server FROM games WHERE id = occupants.game) = $1"),
            ("games", "id", own),
            ("challenges", "id", own),
            ("entrants", "arena, player", "arena IN (SELECT id FROM arenas WHERE server = $1)"),
            ("arenas", "id", own),
            ("tries", "quiz, player", "quiz IN (SELECT id FROM quizzes WHERE server = $1)"),
            ("quizzes", "id", own),
            ("sprints", "id", "details LIKE '{\"server\":' || CAST($1 AS TEXT) || ',%'"),
            ("honours", "event, player", own),
            ("pairs", "server, low, high", own),
            ("scores", "server, player, contest, period", own),
            ("score_counts", "server, contest, period, score", own),
            ("standings", "server, player", own),
            ("servers", "id", "id = $1"),
        ] {
            self.delete_where(table, key, condition, server.0).await?;
        }
        Ok(())
    }

    /// Empties a server's records, in short transactions so that moves get their turn. Exclusions and schedules stay.
    pub(crate) async fn reset(&self, server: ServerId) -> Result<(), Fault> {
        // An exclusion must not hand on honours from before the reset.
        for sql in [
            "UPDATE arenas SET honoured_in = NULL WHERE server = $1 AND honoured_in IS NOT NULL",
            "UPDATE quizzes SET honoured_in = NULL WHERE server = $1 AND honoured_in IS NOT NULL",
        ] {
            self.writing.execute(query(sql).bind(server.0)).await?;
        }
        self.delete_where("honours", "event, player", "server = $1", server.0).await?;
        let mut after = i64::MIN;
        while after < i64::MAX {
            after = self.writing.transact(move |transaction| reset_some(transaction, server, after)).await?;
        }
        Ok(())
    }
}

fn erase_player(transaction: &mut dyn Connection, player: PlayerId) -> Result<(), Fault> {
    // These go first, so that a run's tap in another process comes wholly before or after.
    for sql in ["DELETE FROM sessions WHERE id = $1", "DELETE FROM alarms WHERE session = $1"] {
        query(sql).bind(versions::key(SessionId::Player(player))).execute(transaction)?;
    }
    // An award that is under way would otherwise give the player a new standing.
    for lock in [
        "UPDATE arenas SET server = server WHERE id IN (SELECT arena FROM entrants WHERE player = $1)",
        "UPDATE quizzes SET server = server WHERE id IN (SELECT quiz FROM tries WHERE player = $1)",
    ] {
        query(lock).bind(player.0).execute(transaction)?;
    }
    let concerned = query(
        "SELECT server, player FROM standings WHERE player = $1
         UNION ALL SELECT server, high FROM pairs WHERE low = $1 AND finished > 0
         UNION ALL SELECT server, low FROM pairs WHERE high = $1 AND finished > 0",
    );
    let concerned: Vec<(i64, i64)> = concerned.bind(player.0).all(transaction)?;
    let mut ledger = Ledger::lock_rows(transaction, &concerned)?;
    for standing in ledger.entries() {
        if standing.player.id == player {
            standing.record = Some(Record::default());
        } else if let Some(record) = &mut standing.record {
            record.duels.opponents = record.duels.opponents.saturating_sub(1);
        }
    }
    ledger.save(transaction)?;
    for sql in [
        "DELETE FROM games WHERE host = $1 AND finished_at IS NOT NULL AND rival IS NULL",
        "UPDATE games SET host = NULL, host_name = NULL WHERE host = $1 AND finished_at IS NOT NULL",
        "UPDATE games SET rival = NULL, rival_name = NULL WHERE rival = $1 AND finished_at IS NOT NULL",
        "DELETE FROM pairs WHERE low = $1 OR high = $1",
        "DELETE FROM dailies WHERE player = $1",
        "DELETE FROM streaks WHERE player = $1",
        "DELETE FROM sprints WHERE player = $1",
        "DELETE FROM honours WHERE player = $1",
        "DELETE FROM courses WHERE player = $1",
        "DELETE FROM tries WHERE player = $1",
        "UPDATE quizzes SET setter = NULL, setter_name = NULL WHERE setter = $1 AND finished_at IS NOT NULL",
    ] {
        query(sql).bind(player.0).execute(transaction)?;
    }
    if !places::places_of(transaction, player)?.is_empty() {
        return Err(Fault::Stale);
    }
    for sql in ["DELETE FROM entrants WHERE player = $1", "DELETE FROM occupants WHERE player = $1"] {
        query(sql).bind(player.0).execute(transaction)?;
    }
    Ok(())
}

/// Empties the records of the next few players after this id, and returns the id that it has reached.
fn reset_some(transaction: &mut dyn Connection, server: ServerId, after: i64) -> Result<i64, Fault> {
    let next = query("SELECT server, player FROM standings WHERE server = $1 AND player > $2 ORDER BY player LIMIT $3");
    let players: Vec<(i64, i64)> = next.bind(server.0).bind(after).bind(i64::from(ROWS_AT_ONCE)).all(transaction)?;
    let through = players.last().map_or(i64::MAX, |&(_, player)| player);
    let mut ledger = Ledger::lock_rows(transaction, &players)?;
    ledger.entries().for_each(|standing| standing.record = Some(Record::default()));
    ledger.save(transaction)?;
    let query = query("DELETE FROM pairs WHERE server = $1 AND low > $2 AND low <= $3");
    query.bind(server.0).bind(after).bind(through).execute(transaction)?;
    Ok(through)
}
