//! Statements that take many rows at once. Each statement costs a hand-over to another thread or
//! machine, which is more than its rows cost.

use std::borrow::Borrow;
use std::fmt::Write;

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe};

/// The time that SQLite takes to bind a statement's values grows with the square of their number.
const CELLS_PER_STATEMENT: usize = 128;
/// Each count of rows is prepared and cached apart, so past this one only powers of two are used.
const FEW_ROWS: usize = 8;

/// A value to bind. PostgreSQL needs to know the type even of a NULL.
#[derive(Clone)]
pub enum Cell {
    Integer(Option<i64>),
    Text(Option<String>),
}

impl From<i64> for Cell {
    fn from(value: i64) -> Self {
        Self::Integer(Some(value))
    }
}

impl From<Option<i64>> for Cell {
    fn from(value: Option<i64>) -> Self {
        Self::Integer(value)
    }
}

impl From<bool> for Cell {
    fn from(value: bool) -> Self {
        i64::from(value).into()
    }
}

impl From<String> for Cell {
    fn from(value: String) -> Self {
        Self::Text(Some(value))
    }
}

impl From<&str> for Cell {
    fn from(value: &str) -> Self {
        Some(value).into()
    }
}

impl From<Option<&str>> for Cell {
    fn from(value: Option<&str>) -> Self {
        Self::Text(value.map(str::to_owned))
    }
}

/// Inserts rows of named cells, and counts those affected. `on_conflict` follows the values.
pub async fn insert<'a, R: AsRef<[(&'a str, Cell)]>>(
    connection: &mut AnyConnection,
    table: &str,
    rows: &[R],
    on_conflict: &str,
) -> sqlx::Result<u64> {
    let mut affected = 0;
    for chunk in chunks(rows, |row| row.as_ref().len()) {
        affected += insertion(table, chunk, on_conflict).execute(&mut *connection).await?.rows_affected();
    }
    Ok(affected)
}

/// Inserts rows, or overwrites those that exist. The first `key_length` cells of a row are its key.
pub async fn upsert<const N: usize>(
    connection: &mut AnyConnection,
    table: &str,
    key_length: usize,
    rows: &[[(&str, Cell); N]],
) -> sqlx::Result<()> {
    let Some(first) = rows.first() else { return Ok(()) };
    let columns = first.each_ref().map(|&(column, _)| column);
    let (key, others) = columns.split_at(key_length.min(N));
    insert(connection, table, rows, &overwriting(&key.join(", "), others)).await.map(drop)
}

/// Inserts rows with a statement that returns rows.
pub async fn insert_returning<'a, R: AsRef<[(&'a str, Cell)]>>(
    connection: &mut AnyConnection,
    table: &str,
    rows: &[R],
    on_conflict: &str,
) -> sqlx::Result<Vec<AnyRow>> {
    let mut returned = Vec::new();
    for chunk in chunks(rows, |row| row.as_ref().len()) {
        returned.extend(insertion(table, chunk, on_conflict).fetch_all(&mut *connection).await?);
    }
    Ok(returned)
}

/// The `on_conflict` that overwrites these columns of a row whose `key` exists.
pub fn overwriting(key: &str, columns: &[&str]) -> String {
    let assignments: Vec<String> = columns.iter().map(|column| format!("{column} = excluded.{column}")).collect();
    format!("ON CONFLICT ({key}) DO UPDATE SET {}", assignments.join(", "))
}

/// Runs a DELETE or UPDATE on the rows in which `columns` have any of these values, and counts them.
pub async fn for_each<const N: usize, V: Clone + Into<Cell>>(
    connection: &mut AnyConnection,
    action: &str,
    columns: [&str; N],
    keys: &[[V; N]],
) -> sqlx::Result<u64> {
    let mut affected = 0;
    for chunk in chunks(keys, |_| N) {
        // With IN, SQLite would build a temporary table each time.
        let mut sql = action.to_owned();
        for (index, column) in (0..chunk.len() * N).zip(columns.iter().cycle()) {
            let joint = match index {
                0 => " WHERE",
                _ if index % N == 0 => " OR",
                _ => " AND",
            };
            _ = write!(sql, "{joint} {column} = ${}", index + 1);
        }
        let query = bound(sql, chunk.iter().flatten().map(|value| value.clone().into()));
        affected += query.execute(&mut *connection).await?.rows_affected();
    }
    Ok(affected)
}

/// Splits rows into those of one statement after another.
fn chunks<R>(mut rows: &[R], width: impl Fn(&R) -> usize) -> impl Iterator<Item = &[R]> {
    std::iter::from_fn(move || {
        let most = rows.len().min(CELLS_PER_STATEMENT / width(rows.first()?).max(1)).max(1);
        rows.split_off(..if most <= FEW_ROWS { most } else { 1 << most.ilog2() })
    })
}

fn insertion<'a, R: AsRef<[(&'a str, Cell)]>>(
    table: &str,
    rows: &[R],
    on_conflict: &str,
) -> Query<'static, Any, AnyArguments> {
    let columns: Vec<&str> = rows.iter().take(1).flat_map(AsRef::as_ref).map(|&(column, _)| column).collect();
    let values = placeholders(rows.len(), columns.len());
    let sql = format!("INSERT INTO {table} ({}) VALUES {values} {on_conflict}", columns.join(", "));
    bound(sql, rows.iter().flat_map(AsRef::as_ref).map(|(_, cell)| cell))
}

fn bound(sql: String, cells: impl Iterator<Item = impl Borrow<Cell>>) -> Query<'static, Any, AnyArguments> {
    cells.fold(sqlx::query(AssertSqlSafe(sql)), |query, cell| match cell.borrow() {
        Cell::Integer(value) => query.bind(*value),
        Cell::Text(value) => query.bind(value.as_deref()),
    })
}

/// Writes a list such as `($1,$2),($3,$4)`.
fn placeholders(rows: usize, columns: usize) -> String {
    let mut list = String::from("(");
    for number in 1..=rows * columns {
        _ = write!(list, "${number}{}", if number % columns == 0 { ")," } else { "," });
        if number % columns == 0 && number < rows * columns {
            list.push('(');
        }
    }
    list.pop();
    list
}
