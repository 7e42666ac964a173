//! Copies one moment of a database, of any released format, into an empty one of either kind.

use std::mem::discriminant;
use std::time::Duration;

use super::migrate::{self, LATEST, MIGRATIONS_TABLE, table_names};
use super::open::existing_format;
use super::sql::{self, Access, Cell, Connection, Row, query};
use super::{Fault, Location, OpenError, Store, bulk};

const ROWS_IN_MEMORY: usize = 1000;

/// A database that is only read, so that a backup stays as it is.
pub struct Source {
    location: Location,
    format: usize,
}

impl Source {
    /// Finds a database to copy from.
    ///
    /// # Errors
    /// If it is missing, not ours, or from a newer release.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        Ok(Self { location: location.clone(), format: existing_format(location).await? })
    }

    /// Copies everything or nothing, and counts the rows. `progress` hears the table and the count so far.
    ///
    /// # Errors
    /// If `target` has any data, this source has none, or either database fails.
    pub async fn copy_into(
        self,
        target: &Store,
        mut progress: impl FnMut(&str, u64) + Send + 'static,
    ) -> Result<u64, Fault> {
        let target = target.location.clone();
        sql::in_background(move || {
            let mut from = sql::connect(&self.location, Access::ReadOnly, Duration::MAX)?;
            let mut to = sql::connect(&target, Access::ReadWrite, Duration::MAX)?;
            let copied = sql::in_a_transaction(&mut *to, |to| self.copy(&mut *from, &target, to, &mut progress));
            from.close();
            to.close();
            copied
        })
        .await
    }

    /// The target is built afresh in the source's format, filled, and then migrated.
    fn copy(
        &self,
        from: &mut dyn Connection,
        target: &Location,
        to: &mut dyn Connection,
        progress: &mut dyn FnMut(&str, u64),
    ) -> Result<u64, Fault> {
        let old_tables = data_tables(target, to)?;
        if !are_empty(&old_tables, to)? {
            return Err(Fault::Database("it is not empty".to_owned()));
        }
        let snapshot =
            if self.location.is_sqlite() { "BEGIN" } else { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" };
        from.run_script(snapshot)?;
        if are_empty(&data_tables(&self.location, from)?, from)? {
            return Err(Fault::Database("the source holds no games. Is DATABASE_URL the bot's own?".to_owned()));
        }
        old_tables.iter().try_for_each(|table| to.run_script(&format!("DROP TABLE {table}")))?;
        migrate::apply(to, 0, self.format)?;
        let mut copied = 0;
        for table in data_tables(target, to)? {
            let count = |rows| {
                copied += rows;
                progress(&table, copied);
            };
            copy_table(from, to, &table, count)
                .map_err(|error| Fault::Database(format!("in the table {table}, {}", Fault::from(error))))?;
        }
        migrate::apply(to, self.format, LATEST)?;
        Ok(copied)
    }
}

fn copy_table(
    from: &mut dyn Connection,
    to: &mut dyn Connection,
    table: &str,
    mut count: impl FnMut(u64),
) -> sql::Result<()> {
    let mut kinds = Vec::new();
    let mut store = |rows: Vec<Row>| {
        let mut named = Vec::new();
        for row in &rows {
            let cells: Vec<_> = row.cells().map(|(column, cell)| (column, cell.clone())).collect();
            // A damaged SQLite column can hold two kinds of value, and PostgreSQL would misread the second.
            kinds.resize(cells.len(), None);
            for (kind, (_, cell)) in kinds.iter_mut().zip(&cells) {
                if !matches!(cell, Cell::Null) && *kind.get_or_insert(discriminant(cell)) != discriminant(cell) {
                    return Err(sql::Error::WrongKind);
                }
            }
            named.push(cells);
        }
        bulk::insert(to, table, &named, "").map(&mut count)
    };
    let mut waiting = Vec::new();
    query(format!("SELECT * FROM {table}")).each(from, |row| {
        waiting.push(row);
        if waiting.len() < ROWS_IN_MEMORY { Ok(()) } else { store(std::mem::take(&mut waiting)) }
    })?;
    store(waiting)
}

/// Every table but the format's and SQLite's own, each quoted for a statement.
fn data_tables(location: &Location, connection: &mut dyn Connection) -> sql::Result<Vec<String>> {
    let tables = table_names(location, connection)?.into_iter();
    let ours = tables.filter(|table| table != MIGRATIONS_TABLE && !table.starts_with("sqlite_"));
    Ok(ours.map(|table| format!("\"{}\"", table.replace('"', "\"\""))).collect())
}

/// Notes do not count, since `nimbot check` leaves one even in a new database.
fn are_empty(tables: &[String], connection: &mut dyn Connection) -> sql::Result<bool> {
    for table in tables.iter().filter(|&table| table != "\"notes\"") {
        if query(format!("SELECT 1 FROM {table} LIMIT 1")).optional::<Row>(connection)?.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}
