//! Copies one moment of a database into an empty one, of either kind.

use futures_util::TryStreamExt;
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{AnyConnection, AssertSqlSafe, Column, Executor, Row};

use super::bulk::{self, Cell};
use super::{Fault, Store};

const TABLES: [&str; 16] = [
    "alarms",
    "arenas",
    "challenges",
    "dailies",
    "entrants",
    "games",
    "notes",
    "pairs",
    "requests",
    "score_counts",
    "seats",
    "servers",
    "sessions",
    "sprints",
    "standings",
    "streaks",
];
const ROWS_IN_MEMORY: usize = 1000;

impl Store {
    /// Copies everything or nothing, and counts the rows. `progress` hears the table and the count so far.
    ///
    /// # Errors
    /// If `target` has any data, this store has none, or either database fails.
    pub async fn copy_into(&self, target: &Self, mut progress: impl FnMut(&str, u64)) -> Result<u64, Fault> {
        let mut to = target.writing.begin().await?;
        to.execute("DELETE FROM notes").await?;
        if !is_empty(&mut to).await? {
            return Err(Fault::Database("it is not empty".to_owned()));
        }
        let mut from = self.readers.begin_with(self.begin_snapshot).await?;
        if is_empty(&mut from).await? {
            return Err(Fault::Database("the source holds no games. Is DATABASE_URL the bot's own?".to_owned()));
        }
        let mut copied = 0;
        for table in TABLES {
            let mut chunks = from.fetch(AssertSqlSafe(format!("SELECT * FROM {table}"))).try_chunks(ROWS_IN_MEMORY);
            while let Some(rows) = chunks.try_next().await.map_err(|error| error.1)? {
                let rows: Vec<_> = rows.iter().map(cells).collect::<Result<_, _>>()?;
                copied += bulk::insert(&mut to, table, &rows, "").await?;
                progress(table, copied);
            }
        }
        to.commit().await?;
        Ok(copied)
    }
}

/// Notes do not count, since `nimbot check` leaves one even in a new database.
async fn is_empty(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    for table in TABLES.into_iter().filter(|&table| table != "notes") {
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

#[cfg(test)]
mod tests {
    #[test]
    fn every_table_is_copied() {
        let sql: String = sqlx::migrate!().iter().map(|migration| migration.sql.as_str()).collect();
        let named = |verb| sql.split(verb).skip(1).filter_map(|rest| rest.split([' ', ';']).next()).collect::<Vec<_>>();
        let mut tables = named("CREATE TABLE ");
        tables.retain(|table| !named("DROP TABLE ").contains(table));
        tables.sort_unstable();
        assert_eq!(tables, super::TABLES);
    }
}
