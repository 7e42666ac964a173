//! All SQL, in one text for SQLite and PostgreSQL.

mod alarms;
mod arenas;
mod batch;
mod bulk;
mod challenges;
mod copy;
mod courses;
mod dailies;
mod erase;
mod formats;
mod games;
mod honours;
mod leaderboards;
mod lease;
mod ledger;
mod location;
mod migrate;
mod open;
mod open_error;
mod places;
mod postgres_options;
mod posts;
mod profiles;
mod purge;
mod quiz_tables;
mod quizzes;
mod rows;
mod schedules;
mod sessions;
mod settle;
mod sprints;
mod sql;
mod sqlite_file;
mod tries;
mod versions;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use rusqlite::ErrorCode;
use rusqlite::ffi::{SQLITE_CONSTRAINT_PRIMARYKEY, SQLITE_CONSTRAINT_UNIQUE};

pub use copy::Source;
pub use lease::Lease;
pub use location::Location;
pub use open::tell;
pub use open_error::OpenError;
pub use sessions::Loaded;
use sql::{Pool, query};
pub use writer::Settlements;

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
    #[error("the change names a player who has been erased")]
    Erased,
    #[error("the change is to a try at a quiz that has closed")]
    QuizClosed,
    #[error("the database took too long")]
    Timeout,
    #[error("the work was cut short")]
    Crashed,
    #[error("{0}")]
    Database(String),
    #[error("the database file is damaged; stop the bot and run nimbot check")]
    Corrupt,
    #[error("a stored row is damaged: it has {0}")]
    Damaged(&'static str),
}

impl Fault {
    /// Whether the database as a whole has failed, as opposed to one change or one row.
    pub(crate) fn is_an_outage(&self) -> bool {
        matches!(self, Self::Database(_) | Self::Timeout | Self::Corrupt)
    }
}

impl From<sql::Error> for Fault {
    fn from(error: sql::Error) -> Self {
        const POSTGRES_DEADLOCK: &str = "40P01";
        match error {
            // The whole error would quote the whole script.
            sql::Error::Sqlite(rusqlite::Error::SqlInputError { msg, .. }) => Self::Database(msg),
            sql::Error::Sqlite(error) => match error.sqlite_error() {
                Some(cause) if cause.code == ErrorCode::DatabaseCorrupt => Self::Corrupt,
                Some(cause)
                    if matches!(cause.extended_code, SQLITE_CONSTRAINT_PRIMARYKEY | SQLITE_CONSTRAINT_UNIQUE) =>
                {
                    Self::Stale
                }
                _ => Self::Database(error.to_string()),
            },
            sql::Error::Postgres(error) => match error.as_database_error() {
                Some(cause) if cause.is_unique_violation() || cause.code().as_deref() == Some(POSTGRES_DEADLOCK) => {
                    Self::Stale
                }
                Some(cause) => Self::Database(cause.message().to_owned()),
                None => Self::Database(error.to_string()),
            },
            sql::Error::Timeout => Self::Timeout,
            sql::Error::Crashed => Self::Crashed,
            sql::Error::WrongKind => Self::Damaged("a value of the wrong kind"),
        }
    }
}

impl From<serde_json::Error> for Fault {
    /// The error itself may quote a name.
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged("unreadable details")
    }
}

/// Gives up on work that takes too long, since a database may have gone silent.
pub fn within<T>(
    limit: Duration,
    work: impl Future<Output = Result<T, Fault>>,
) -> impl Future<Output = Result<T, Fault>> {
    tokio::time::timeout(limit, work).map(|ended| ended.unwrap_or(Err(Fault::Timeout)))
}

pub struct Store {
    location: Location,
    readers: Arc<Pool>,
    /// This process's one connection that writes, so that its writes wait in line and not on a lock.
    writing: Arc<Pool>,
    queue: writer::Queue,
}

impl Store {
    /// Closes the connections. On SQLite the last one folds the log into the main file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writing.close().await;
    }

    /// Proves that the database takes writes; a full disk still answers reads. Every change that
    /// was sent before it has then been committed, or has failed.
    pub(crate) async fn probe(&self) -> Result<(), Fault> {
        self.set_note("probe", rand::random()).await
    }

    pub(crate) async fn note(&self, name: &str) -> Result<Option<i64>, Fault> {
        let query = query("SELECT value FROM notes WHERE name = $1");
        self.readers.optional(query.bind(name)).await
    }

    pub(crate) async fn set_note(&self, name: &'static str, value: i64) -> Result<(), Fault> {
        self.enqueue(writer::Job::Note { name, value }).await.map(drop)
    }
}
