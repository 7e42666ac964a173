//! Which release's format a database is in, and bringing it up to date.

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, Connection, Executor};

use super::{Location, OpenError, Writing};

pub const MIGRATIONS_TABLE: &str = "nimbot_migrations";
/// The number is arbitrary, and the same in every process.
const POSTGRES_LOCK: &str = "SELECT 1 FROM pg_advisory_xact_lock(7235441)";

#[derive(PartialEq)]
pub enum Format {
    Empty,
    Older(i64),
    Current,
}

fn migrator() -> Migrator {
    let mut migrator = sqlx::migrate!();
    migrator.dangerous_set_table_name(MIGRATIONS_TABLE);
    migrator
}

/// Finds a database's format, and writes nothing.
pub async fn read_format(location: &Location) -> Result<Format, OpenError> {
    let mut connection = location.connect(true).await?;
    let tables = table_names(location, &mut connection).await?;
    if !location.is_sqlite() {
        // Behind a pooler that mixes up prepared statements, the same query from a second connection fails.
        // Better now than in the middle of a game.
        let mut second = location.connect(true).await?;
        table_names(location, &mut second).await?;
        second.close().await?;
    }
    let applied: Option<i64> = if tables.iter().any(|table| table == MIGRATIONS_TABLE) {
        let query = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM nimbot_migrations");
        Some(query.fetch_one(&mut connection).await?)
    } else {
        None
    };
    connection.close().await?;
    let latest = migrator().iter().map(|migration| migration.version).max();
    match applied {
        None if !tables.is_empty() => Err(OpenError::NotOurs),
        Some(_) if applied > latest => Err(OpenError::Newer),
        None => Ok(Format::Empty),
        Some(version) => Ok(if applied == latest { Format::Current } else { Format::Older(version) }),
    }
}

pub async fn table_names(location: &Location, connection: &mut AnyConnection) -> sqlx::Result<Vec<String>> {
    let sql = match location {
        Location::Sqlite(_) => "SELECT name FROM sqlite_master WHERE type = 'table'",
        Location::Postgres { .. } => {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
        }
    };
    sqlx::query_scalar(sql).fetch_all(connection).await
}

/// Processes may start together, so it all happens in one transaction, under a lock. sqlx's own lock does nothing on
/// SQLite, and on PostgreSQL it belongs to a session, which a pooler may swap for another.
pub async fn migrate(location: &Location, writing: &Writing) -> Result<(), OpenError> {
    let mut transaction = writing.pool.begin_with(writing.begin).await?;
    if !location.is_sqlite() {
        // Another process's migration may take longer than a move is allowed to wait.
        transaction.execute("SET LOCAL lock_timeout = 0").await?;
        transaction.execute(POSTGRES_LOCK).await?;
    }
    apply(&mut transaction, None).await?;
    Ok(transaction.commit().await?)
}

/// Applies the migrations up to a format, or all of them.
pub async fn apply(connection: &mut AnyConnection, format: Option<i64>) -> Result<(), MigrateError> {
    let mut migrator = migrator();
    migrator.set_locking(false);
    migrator.run_direct(format, connection, false).await
}
