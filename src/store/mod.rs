//! All SQL, in one text for SQLite and PostgreSQL.

mod bulk;
mod challenges;
mod copy;
mod dailies;
mod erase;
mod games;
mod leaderboards;
mod ledger;
mod location;
mod migrate;
mod open;
mod open_error;
mod postgres_options;
mod results;
mod sessions;
mod sqlite_file;
mod writer;

use std::time::Duration;

use futures_util::FutureExt;
use sqlx::{Any, AnyPool, Transaction};

pub use location::Location;
pub use open_error::OpenError;

#[derive(Clone)]
pub struct Settings {
    pub location: Location,
    /// The shortest time between two commits of moves.
    pub commit_interval: Duration,
}

/// Something wrong with the database, as opposed to a player's mistake.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    #[error("another process wrote first")]
    Stale,
    #[error("the database took too long")]
    Timeout,
    #[error("{0}")]
    Database(String),
    #[error("stored data is damaged: {0}")]
    Damaged(String),
}

impl From<sqlx::Error> for Fault {
    fn from(error: sqlx::Error) -> Self {
        const DEADLOCK: &str = "40P01";
        match error.as_database_error() {
            Some(cause) if cause.is_unique_violation() || cause.code().as_deref() == Some(DEADLOCK) => Self::Stale,
            Some(cause) => Self::Database(cause.message().to_owned()),
            None if matches!(error, sqlx::Error::PoolTimedOut) => Self::Timeout,
            None => Self::Database(error.to_string()),
        }
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// For work on a database that may have gone silent.
pub fn within<T>(
    limit: Duration,
    work: impl Future<Output = Result<T, Fault>>,
) -> impl Future<Output = Result<T, Fault>> {
    tokio::time::timeout(limit, work).map(|ended| ended.unwrap_or(Err(Fault::Timeout)))
}

pub struct Store {
    readers: AnyPool,
    /// Begins a transaction in which every read sees the same moment.
    begin_snapshot: &'static str,
    writing: Writing,
    queue: writer::Queue,
}

/// This process's one connection that writes, so that its writes wait in line and not on a lock.
#[derive(Clone)]
struct Writing {
    pool: AnyPool,
    begin: &'static str,
}

impl Writing {
    async fn begin(&self) -> Result<Transaction<'static, Any>, Fault> {
        Ok(self.pool.begin_with(self.begin).await?)
    }
}

impl Store {
    /// Closes the connections. On SQLite the last one folds the log into the main file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writing.pool.close().await;
    }

    /// Proves that the database takes writes; a full disk still answers reads.
    pub(crate) async fn probe(&self) -> Result<(), Fault> {
        self.set_note("probed_at", crate::model::Timestamp::now().0).await
    }

    pub(crate) async fn note(&self, name: &str) -> Result<Option<i64>, Fault> {
        let query = sqlx::query_scalar("SELECT value FROM notes WHERE name = $1");
        Ok(query.bind(name).fetch_optional(&self.readers).await?)
    }

    pub(crate) async fn set_note(&self, name: &str, value: i64) -> Result<(), Fault> {
        let query =
            sqlx::query("INSERT INTO notes VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value");
        query.bind(name).bind(value).execute(&self.writing.pool).await?;
        Ok(())
    }
}
