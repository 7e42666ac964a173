//! A connection to PostgreSQL, through sqlx. It has a runtime of its own, which runs on whichever thread is using it.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::TryStreamExt;
use secrecy::{ExposeSecret, SecretString};
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::postgres::types::Oid;
use sqlx::postgres::{PgArgumentBuffer, PgRow, PgTypeInfo};
use sqlx::{AssertSqlSafe, Column, Connection as _, Either, Encode, Executor, PgConnection, Row as _, Type, TypeInfo};
use tokio::runtime::Runtime;

use super::{CONNECT_LIMIT, Cell, Connection, Error, Result, Row};

const SETUP: &str = "SET lock_timeout = '5s'";
const PING_LIMIT: Duration = Duration::from_secs(1);
/// No server restarts this fast, so such a connection needs no test.
const JUST_USED: Duration = Duration::from_millis(50);
const ROWS_AT_ONCE: usize = 32;
pub const STARTING_UP: &str = "57P03";
const TOO_MANY_CONNECTIONS: &str = "53300";

pub struct Postgres {
    connection: PgConnection,
    waiter: Waiter,
    patience: Duration,
}

/// Blocks on sqlx's futures, each for a limited time, since a server can vanish without closing its connections.
struct Waiter {
    /// It is `None` only while being dropped.
    runtime: Option<Runtime>,
    last_heard: Instant,
}

impl Waiter {
    fn wait<T>(&mut self, limit: Duration, work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
        let runtime = self.runtime.as_ref().ok_or(Error::Crashed)?;
        let ended = runtime.block_on(async { tokio::time::timeout(limit, work).await }).map_err(|_| Error::Timeout)?;
        self.last_heard = Instant::now();
        ended.map_err(Error::Postgres)
    }
}

impl Drop for Waiter {
    /// A runtime's own drop panics if it happens inside another runtime.
    fn drop(&mut self) {
        self.runtime.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

impl Postgres {
    pub fn connect(url: &SecretString, patience: Duration) -> Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| Error::Postgres(error.into()))?;
        let mut waiter = Waiter { runtime: Some(runtime), last_heard: Instant::now() };
        let connection = waiter.wait(CONNECT_LIMIT, async {
            let mut connection = PgConnection::connect(url.expose_secret()).await?;
            connection.execute(SETUP).await.map(|_| connection)
        })?;
        Ok(Self { connection, waiter, patience })
    }
}

/// Whether a connection was turned down by a server that is restarting, or is full.
pub fn may_accept_soon(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(cause) => matches!(cause.kind(), ErrorKind::ConnectionRefused | ErrorKind::NotFound),
        sqlx::Error::Database(cause) => matches!(cause.code().as_deref(), Some(STARTING_UP | TOO_MANY_CONNECTIONS)),
        _ => false,
    }
}

impl Connection for Postgres {
    fn run(&mut self, sql: &str, cells: &[&Cell], on_row: &mut dyn FnMut(Row) -> Result<()>) -> Result<u64> {
        let query = cells.iter().fold(sqlx::query(AssertSqlSafe(sql)), sqlx::query::Query::bind);
        let mut answers = self.connection.fetch_many(query);
        let mut columns: Option<Arc<[String]>> = None;
        let mut changed = 0;
        while let Some(answer) = self.waiter.wait(self.patience, answers.try_next())? {
            match answer {
                Either::Left(summary) => changed += summary.rows_affected(),
                Either::Right(row) => {
                    let names = || row.columns().iter().map(|column| column.name().to_owned()).collect();
                    let cells = (0..row.len()).map(|index| read(&row, index)).collect();
                    on_row(Row { columns: Arc::clone(columns.get_or_insert_with(names)), cells })?;
                }
            }
        }
        Ok(changed)
    }

    fn run_script(&mut self, sql: &str) -> Result<()> {
        self.waiter.wait(self.patience, self.connection.execute(AssertSqlSafe(sql))).map(drop)
    }

    fn begin(&mut self) -> Result<()> {
        self.run_script("BEGIN")
    }

    fn rows_at_once(&self) -> usize {
        ROWS_AT_ONCE
    }

    fn is_alive(&mut self) -> bool {
        self.waiter.last_heard.elapsed() < JUST_USED || self.waiter.wait(PING_LIMIT, self.connection.ping()).is_ok()
    }

    /// A server logs a complaint about each connection that is merely dropped.
    fn close(mut self: Box<Self>) {
        _ = self.waiter.wait(PING_LIMIT, self.connection.close());
    }
}

impl Type<sqlx::Postgres> for Cell {
    /// Type 0 has the server work out the type of a NULL from where it stands.
    fn type_info() -> PgTypeInfo {
        PgTypeInfo::with_oid(Oid(0))
    }
}

impl Encode<'_, sqlx::Postgres> for Cell {
    fn produces(&self) -> Option<PgTypeInfo> {
        match self {
            Self::Integer(_) => Some(<i64 as Type<sqlx::Postgres>>::type_info()),
            Self::Text(_) => Some(<str as Type<sqlx::Postgres>>::type_info()),
            Self::Null | Self::Foreign => None,
        }
    }

    fn encode_by_ref(&self, buffer: &mut PgArgumentBuffer) -> Result<IsNull, BoxDynError> {
        match self {
            Self::Null => Ok(IsNull::Yes),
            Self::Integer(value) => Encode::<sqlx::Postgres>::encode(value, buffer),
            Self::Text(value) => Encode::<sqlx::Postgres>::encode(value, buffer),
            Self::Foreign => Err("a value of the wrong kind".into()),
        }
    }
}

fn read(row: &PgRow, index: usize) -> Cell {
    let cell = match row.columns().get(index).map(|column| column.type_info().name()) {
        Some("INT8") => row.try_get::<Option<i64>, _>(index).map(Cell::from),
        Some("INT4") => row.try_get::<Option<i32>, _>(index).map(|value| value.map(i64::from).into()),
        _ => row.try_get::<Option<String>, _>(index).map(Cell::from),
    };
    cell.unwrap_or(Cell::Foreign)
}
