//! Statements that take many rows at once. Each statement costs a hand-over to another thread or
//! machine, which is more than its rows cost.

use std::fmt::Write;

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe};

/// Each size is prepared and cached apart, so there are few of them.
const ROWS_PER_STATEMENT: usize = 8;

/// A value to bind. PostgreSQL needs to know the type even of a NULL.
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

/// Runs `sql` with `{rows}` standing for `($1, $2), ($3, $4), …`, and counts the rows affected.
pub async fn execute<R: AsRef<[Cell]>>(connection: &mut AnyConnection, sql: &str, rows: Vec<R>) -> sqlx::Result<u64> {
    let mut affected = 0;
    for chunk in rows.chunks(ROWS_PER_STATEMENT) {
        affected += statement(sql, chunk).execute(&mut *connection).await?.rows_affected();
    }
    Ok(affected)
}

/// Deletes the rows in which two `columns` have any of these pairs of values.
pub async fn delete(
    connection: &mut AnyConnection,
    table: &str,
    columns: &str,
    pairs: Vec<[Cell; 2]>,
) -> sqlx::Result<u64> {
    let sql =
        format!("DELETE FROM {table} WHERE ({columns}) IN (SELECT column1, column2 FROM (VALUES {{rows}}) AS gone)");
    execute(connection, &sql, pairs).await
}

/// As [`execute`], for a statement that returns rows.
pub async fn fetch<R: AsRef<[Cell]>>(
    connection: &mut AnyConnection,
    sql: &str,
    rows: Vec<R>,
) -> sqlx::Result<Vec<AnyRow>> {
    let mut fetched = Vec::new();
    for chunk in rows.chunks(ROWS_PER_STATEMENT) {
        fetched.extend(statement(sql, chunk).fetch_all(&mut *connection).await?);
    }
    Ok(fetched)
}

fn statement<R: AsRef<[Cell]>>(sql: &str, rows: &[R]) -> Query<'static, Any, AnyArguments> {
    let (mut list, mut number) = (String::new(), 0);
    for row in rows {
        for column in 0..row.as_ref().len() {
            let lead = if column > 0 {
                ","
            } else if number > 0 {
                "),("
            } else {
                "("
            };
            number += 1;
            _ = write!(list, "{lead}${number}");
        }
    }
    list.push(')');
    let query = sqlx::query(AssertSqlSafe(sql.replacen("{rows}", &list, 1)));
    rows.iter().flat_map(AsRef::as_ref).fold(query, |query, cell| match cell {
        Cell::Integer(value) => query.bind(*value),
        Cell::Text(value) => query.bind(value.as_deref()),
    })
}
