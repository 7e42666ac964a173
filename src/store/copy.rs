//! Copies one moment of a database, of any released format, into an empty one of either kind.

use futures_util::TryStreamExt;
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{AnyConnection, AssertSqlSafe, Column, Connection, Executor, Row};

use super::bulk::{self, Cell};
use super::migrate::{self, Format, MIGRATIONS_TABLE, table_names};
use super::open::existing_format;
use super::{Fault, Location, OpenError, Store};

const ROWS_IN_MEMORY: usize = 1000;

/// A database that is open for reading alone, so that a backup stays as it is.
pub struct Source {
    location: Location,
    connection: AnyConnection,
    /// `None` for this release's format.
    format: Option<i64>,
}

impl Source {
    /// Opens a database to copy from.
    ///
    /// # Errors
    /// If it is missing, not ours, or from a newer release.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let format = if let Format::Older(format) = existing_format(location).await? { Some(format) } else { None };
        Ok(Self { location: location.clone(), connection: location.connect(true).await?, format })
    }

    /// Copies everything or nothing, and counts the rows. `progress` hears the table and the count so far.
    ///
    /// The target is built afresh in the source's format, filled, and then migrated.
    ///
    /// # Errors
    /// If `target` has any data, this source has none, or either database fails.
    pub async fn copy_into(mut self, target: &Store, mut progress: impl FnMut(&str, u64)) -> Result<u64, Fault> {
        let mut to = target.writing.begin().await?;
        let old_tables = data_tables(&target.location, &mut to).await?;
        if !are_empty(&old_tables, &mut to).await? {
            return Err(Fault::Database("it is not empty".to_owned()));
        }
        let snapshot =
            if self.location.is_sqlite() { "BEGIN" } else { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" };
        let mut from = self.connection.begin_with(snapshot).await?;
        if are_empty(&data_tables(&self.location, &mut from).await?, &mut from).await? {
            return Err(Fault::Database("the source holds no games. Is DATABASE_URL the bot's own?".to_owned()));
        }
        for table in old_tables.iter().map(String::as_str).chain([MIGRATIONS_TABLE]) {
            to.execute(AssertSqlSafe(format!("DROP TABLE {table}"))).await?;
        }
        migrate::apply(&mut to, self.format).await.map_err(sqlx::Error::from)?;
        let mut copied = 0;
        for table in data_tables(&target.location, &mut to).await? {
            let mut chunks = from.fetch(AssertSqlSafe(format!("SELECT * FROM {table}"))).try_chunks(ROWS_IN_MEMORY);
            while let Some(rows) = chunks.try_next().await.map_err(|error| error.1)? {
                let rows: Vec<_> = rows.iter().map(cells).collect::<Result<_, _>>()?;
                copied += bulk::insert(&mut to, &table, &rows, "").await?;
                progress(&table, copied);
            }
        }
        migrate::apply(&mut to, None).await.map_err(sqlx::Error::from)?;
        to.commit().await?;
        Ok(copied)
    }
}

/// Every table but those that sqlx and SQLite keep for themselves, each quoted for a statement.
async fn data_tables(location: &Location, connection: &mut AnyConnection) -> sqlx::Result<Vec<String>> {
    let tables = table_names(location, connection).await?.into_iter();
    let ours = tables.filter(|table| table != MIGRATIONS_TABLE && !table.starts_with("sqlite_"));
    Ok(ours.map(|table| format!("\"{}\"", table.replace('"', "\"\""))).collect())
}

/// Notes do not count, since `nimbot check` leaves one even in a new database.
async fn are_empty(tables: &[String], connection: &mut AnyConnection) -> sqlx::Result<bool> {
    for table in tables.iter().filter(|&table| table != "\"notes\"") {
        if connection.fetch_optional(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1"))).await?.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

fn cells(row: &AnyRow) -> sqlx::Result<Vec<(&str, Cell)>> {
    let cell = |column: &<sqlx::Any as sqlx::Database>::Column| match column.type_info().kind() {
        AnyTypeInfoKind::Text => row.try_get(column.ordinal()).map(Cell::Text),
        _ => row.try_get(column.ordinal()).map(Cell::Integer),
    };
    row.columns().iter().map(|column| Ok((column.name(), cell(column)?))).collect()
}
