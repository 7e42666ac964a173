//! Each session's version, by which a process learns that another has written first.

use std::sync::Arc;

use super::sql::{Cell, Connection, query};
use super::{Fault, Lease, Store, bulk};
use crate::model::{RequestId, SessionId, Timestamp};

/// A session's id as it is stored. A player's has its top bit flipped, to keep it apart from every channel's.
pub fn key(session: SessionId) -> i64 {
    match session {
        SessionId::Channel(channel) => channel.0,
        SessionId::Player(player) => player.0 ^ i64::MIN,
    }
}

/// A first version is the time, so that a row that is deleted and made again never repeats one.
pub fn next_version(lease: &Lease, now: Timestamp) -> i64 {
    if lease.version() == 0 { now.0.max(1) } else { lease.version() + 1 }
}

/// Raises each session's version, provided that nobody else has.
pub fn advance(connection: &mut dyn Connection, leases: &[&Arc<Lease>], now: Timestamp) -> Result<(), Fault> {
    let mut new = Vec::new();
    let mut known = Vec::new();
    for lease in leases {
        let id = key(lease.session);
        let first = next_version(lease, now);
        match lease.version() {
            0 => new.push([("id", Cell::from(id)), ("version", first.into()), ("written_at", now.0.into())]),
            version => known.push([id, version]),
        }
    }
    // The purge needs only the day, with which this stays one prepared statement.
    let today = now.0 - now.0 % 86_400_000;
    let raise = format!("UPDATE sessions SET version = version + 1, written_at = {today}");
    let advanced = bulk::for_each(connection, &raise, ["id", "version"], &known)?
        + bulk::insert(connection, "sessions", &new, "")?;
    if advanced == leases.len() as u64 { Ok(()) } else { Err(Fault::Stale) }
}

impl Store {
    /// Fails as stale if another process has written to the session, or has acted on the request.
    pub(super) async fn confirm(&self, lease: &Lease, request: Option<RequestId>) -> Result<(), Fault> {
        let query = query(
            "SELECT COALESCE((SELECT version FROM sessions WHERE id = $1), 0), (SELECT COUNT(*) FROM requests WHERE id = $2)",
        );
        let before = lease.version();
        let query = query.bind(key(lease.session)).bind(request.map(|request| request.0));
        let (stored, acted): (i64, i64) = self.readers.one(query).await?;
        let is_current = stored == before || stored == lease.version();
        // With a change of our own under way, the difference may be that change.
        if !is_current && !lease.has_waiting_changes() {
            lease.make_stale();
        }
        // A change of ours may have failed since the caller looked, which leaves the stored version as it was.
        if is_current && acted == 0 && !lease.is_stale() { Ok(()) } else { Err(Fault::Stale) }
    }

    pub(crate) async fn has_acted(&self, request: RequestId) -> Result<bool, Fault> {
        let query = query("SELECT 1 FROM requests WHERE id = $1").bind(request.0);
        Ok(self.readers.optional::<i64>(query).await?.is_some())
    }
}
