//! Which release's format a database is in, and bringing it up to date.

use std::time::Duration;

use super::sql::{self, Access, CONNECT_LIMIT, Connection, query};
use super::{Location, OpenError};

/// Its highest `version` is the database's format. That is all that any release reads of it.
pub const MIGRATIONS_TABLE: &str = "nimbot_migrations";
/// The first of these makes format 1, the second turns that into format 2, and so on.
const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/0001_first_release.sql"),
    include_str!("../../migrations/0002_races_sprints_and_arenas.sql"),
    include_str!("../../migrations/0003_lessons_quizzes_and_schedules.sql"),
];
/// This release's format. An empty database is in format 0.
pub const LATEST: usize = MIGRATIONS.len();
/// Another process's migration may take longer than a move is allowed to wait. The lock's number is
/// arbitrary, and the same in every process.
const POSTGRES_LOCK: &str = "SET LOCAL lock_timeout = 0; SELECT 1 FROM pg_advisory_xact_lock(7235441)";

/// Finds a database's format, and writes nothing.
pub fn read_format(location: &Location) -> Result<usize, OpenError> {
    let connect = || sql::connect(location, Access::ReadOnly, CONNECT_LIMIT);
    let mut connection = connect()?;
    let format = format_of(location, &mut *connection)?;
    if !location.is_sqlite() {
        // Behind a pooler that mixes up prepared statements, the same query from a second connection fails.
        // Better now than in the middle of a game.
        let mut second = connect()?;
        table_names(location, &mut *second)?;
        second.close();
    }
    connection.close();
    Ok(format)
}

fn format_of(location: &Location, connection: &mut dyn Connection) -> Result<usize, OpenError> {
    let tables = table_names(location, connection)?;
    if !tables.iter().any(|table| table == MIGRATIONS_TABLE) {
        return if tables.is_empty() { Ok(0) } else { Err(OpenError::NotOurs) };
    }
    let version: i64 = query(format!("SELECT COALESCE(MAX(version), 0) FROM {MIGRATIONS_TABLE}")).one(connection)?;
    let format = usize::try_from(version).map_err(|_| OpenError::Damaged)?;
    if format > LATEST { Err(OpenError::Newer) } else { Ok(format) }
}

pub fn table_names(location: &Location, connection: &mut dyn Connection) -> sql::Result<Vec<String>> {
    let sql = match location {
        Location::Sqlite(_) => "SELECT name FROM sqlite_master WHERE type = 'table'",
        Location::Postgres { .. } => {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
        }
    };
    query(sql).all(connection)
}

/// Processes may start together, so it all happens in one transaction, under a lock. A failure drops the
/// connection, and so rolls back.
pub fn migrate(location: &Location) -> Result<(), OpenError> {
    let mut connection = sql::connect(location, Access::ReadWrite, Duration::MAX)?;
    connection.begin()?;
    if !location.is_sqlite() {
        connection.run_script(POSTGRES_LOCK)?;
    }
    let format = format_of(location, &mut *connection)?;
    apply(&mut *connection, format, LATEST)?;
    connection.run_script("COMMIT")?;
    connection.close();
    Ok(())
}

/// Turns one format into a later one.
pub fn apply(connection: &mut dyn Connection, from: usize, to: usize) -> sql::Result<()> {
    MIGRATIONS.iter().take(to).skip(from).try_for_each(|migration| connection.run_script(migration))?;
    // Formats 1 and 2 have more columns here, and a row for each migration.
    connection.run_script(&format!(
        "DROP TABLE IF EXISTS {MIGRATIONS_TABLE};
         CREATE TABLE {MIGRATIONS_TABLE} (version BIGINT NOT NULL PRIMARY KEY);
         INSERT INTO {MIGRATIONS_TABLE} (version) VALUES ({to})"
    ))
}
