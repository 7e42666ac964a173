//! A connection to SQLite, through rusqlite.

use std::path::Path;
use std::sync::Arc;

use rusqlite::OpenFlags;
use rusqlite::config::DbConfig;
use rusqlite::types::{ToSqlOutput, ValueRef};

use super::{Access, Cell, Connection, Error, Result, Row, query};

/// `secure_delete` overwrites what a player asked to have erased. Without `temp_store`, a statement
/// of several rows keeps its own journal in a file.
const SETUP: &str = "PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
    PRAGMA fullfsync = ON; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16777216; PRAGMA temp_store = MEMORY";
const STATEMENTS_KEPT: usize = 100;

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error)
    }
}

pub fn connect(path: &Path, access: Access) -> Result<rusqlite::Connection> {
    let mode = match access {
        Access::ReadOnly => OpenFlags::SQLITE_OPEN_READ_ONLY,
        Access::ReadWrite => OpenFlags::SQLITE_OPEN_READ_WRITE,
    };
    let connection = rusqlite::Connection::open_with_flags(path, mode | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
    // Otherwise SQLite compiles some statements afresh for each set of values.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    if access == Access::ReadWrite {
        connection.execute_batch(SETUP)?;
    }
    Ok(connection)
}

impl Connection for rusqlite::Connection {
    fn run(&mut self, sql: &str, cells: &[&Cell], on_row: &mut dyn FnMut(Row) -> Result<()>) -> Result<u64> {
        // SQLite takes `$2` for a name, and would number it by where it first appears.
        let mut statement = self.prepare_cached(&sql.replace('$', "?"))?;
        for (index, cell) in cells.iter().enumerate() {
            statement.raw_bind_parameter(index + 1, ToSqlOutput::Borrowed(write(cell)?))?;
        }
        let mut found = statement.raw_query();
        let mut columns: Option<Arc<[String]>> = None;
        while let Some(row) = found.next()? {
            let columns = columns.get_or_insert_with(|| row.as_ref().column_names().map(str::to_owned).collect());
            let cells = (0..columns.len()).map(|index| row.get_ref(index).map_or(Cell::Foreign, read)).collect();
            on_row(Row { columns: Arc::clone(columns), cells })?;
        }
        Ok(self.changes())
    }

    fn run_script(&mut self, sql: &str) -> Result<()> {
        Ok(self.execute_batch(sql)?)
    }

    /// A transaction that reads before it writes fails at once on a race, unless it locks first.
    fn begin(&mut self) -> Result<()> {
        query("BEGIN IMMEDIATE").execute(self).map(drop)
    }

    /// There is no round trip to save.
    fn rows_at_once(&self) -> usize {
        1
    }

    fn is_alive(&mut self) -> bool {
        true
    }

    fn close(self: Box<Self>) {}
}

fn write(cell: &Cell) -> Result<ValueRef<'_>> {
    match cell {
        Cell::Null => Ok(ValueRef::Null),
        Cell::Integer(value) => Ok(ValueRef::Integer(*value)),
        Cell::Text(value) => Ok(value.as_str().into()),
        Cell::Foreign => Err(Error::WrongKind),
    }
}

fn read(value: ValueRef) -> Cell {
    match value {
        ValueRef::Null => Cell::Null,
        ValueRef::Integer(value) => value.into(),
        other => other.as_str().map_or(Cell::Foreign, Cell::from),
    }
}
