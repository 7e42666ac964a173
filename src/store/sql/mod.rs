//! Runs one SQL text on either database.
//!
//! Every call blocks, and a [`Pool`] hands whole pieces of work to another thread. sqlx could drive SQLite too, but
//! it changes threads for each statement, which costs more than the statement does.

mod cell;
mod pool;
mod postgres;
mod query;
mod row;
mod sqlite;

use std::time::Duration;

pub use cell::{Cell, FromCell};
pub use pool::{Pool, in_a_transaction};
pub use postgres::STARTING_UP as POSTGRES_STARTING_UP;
pub use query::{Query, query};
pub use row::Row;

use super::Location;

pub const CONNECT_LIMIT: Duration = Duration::from_secs(8);

#[derive(Debug)]
pub enum Error {
    Sqlite(rusqlite::Error),
    Postgres(sqlx::Error),
    Timeout,
    /// The work panicked, or the program is stopping.
    Crashed,
    /// A row or a column is missing, or its value is not of the kind asked for.
    WrongKind,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// This leaves a SQLite file just as it is.
    ReadOnly,
    ReadWrite,
}

pub trait Connection: Send {
    /// Runs a statement with these values for `$1`, `$2` and so on, and counts the rows that it changes.
    fn run(&mut self, sql: &str, cells: &[&Cell], on_row: &mut dyn FnMut(Row) -> Result<()>) -> Result<u64>;

    /// Runs any number of statements that take no values. Unlike those of [`Self::run`], they are compiled each time.
    fn run_script(&mut self, sql: &str) -> Result<()>;

    /// Begins a transaction that will write.
    fn begin(&mut self) -> Result<()>;

    /// The most rows that are worth sending in one statement.
    fn rows_at_once(&self) -> usize;

    fn is_alive(&mut self) -> bool;

    fn close(self: Box<Self>);
}

/// `patience` is how long a server may be silent.
pub fn connect(location: &Location, access: Access, patience: Duration) -> Result<Box<dyn Connection>> {
    Ok(match location {
        Location::Sqlite(path) => Box::new(sqlite::connect(path, access)?),
        Location::Postgres { url, .. } => Box::new(postgres::Postgres::connect(url, patience)?),
    })
}

/// Runs work that may block on another thread. It goes on even if nobody waits for it any longer.
pub async fn in_background<T, E>(work: impl FnOnce() -> Result<T, E> + Send + 'static) -> Result<T, E>
where
    T: Send + 'static,
    E: Send + 'static + From<Error>,
{
    tokio::task::spawn_blocking(work).await.map_err(|_| Error::Crashed)?
}
