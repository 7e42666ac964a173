//! Statements that take many rows at once, since each is a round trip to a server.

use std::fmt::Write;

use super::sql::{self, Cell, Connection, Row};

/// Each count of rows is prepared and cached apart, so past this one only powers of two are used.
const FEW_ROWS: usize = 8;

/// Inserts rows of named cells, and counts those affected. `on_conflict` follows the values.
pub fn insert<'a, R: AsRef<[(&'a str, Cell)]>>(
    connection: &mut dyn Connection,
    table: &str,
    rows: &[R],
    on_conflict: &str,
) -> sql::Result<u64> {
    insert_returning(connection, table, rows, on_conflict, &mut drop)
}

/// Inserts rows, or overwrites those that exist. The first `key_length` cells of a row are its key.
pub fn upsert<const N: usize>(
    connection: &mut dyn Connection,
    table: &str,
    key_length: usize,
    rows: &[[(&str, Cell); N]],
) -> sql::Result<()> {
    let Some(first) = rows.first() else { return Ok(()) };
    let columns = first.each_ref().map(|&(column, _)| column);
    let (key, others) = columns.split_at(key_length.min(N));
    insert(connection, table, rows, &overwriting(&key.join(", "), others)).map(drop)
}

/// As [`insert`], for a statement that returns rows.
pub fn insert_returning<'a, R: AsRef<[(&'a str, Cell)]>>(
    connection: &mut dyn Connection,
    table: &str,
    rows: &[R],
    on_conflict: &str,
    on_row: &mut dyn FnMut(Row),
) -> sql::Result<u64> {
    let Some(first) = rows.first() else { return Ok(0) };
    let columns: Vec<&str> = first.as_ref().iter().map(|&(column, _)| column).collect();
    let cells: Vec<&Cell> = rows.iter().flat_map(AsRef::as_ref).map(|(_, cell)| cell).collect();
    let text = |count| {
        let values = placeholders(count, columns.len());
        format!("INSERT INTO {table} ({}) VALUES {values} {on_conflict}", columns.join(", "))
    };
    run_in_chunks(connection, &cells, columns.len(), &text, on_row)
}

/// The `on_conflict` that overwrites these columns of a row whose `key` exists.
pub fn overwriting(key: &str, columns: &[&str]) -> String {
    let assignments: Vec<String> = columns.iter().map(|column| format!("{column} = excluded.{column}")).collect();
    format!("ON CONFLICT ({key}) DO UPDATE SET {}", assignments.join(", "))
}

/// Runs a DELETE or UPDATE on the rows in which `columns` have any of these values, and counts them.
pub fn for_each<const N: usize, V: Clone + Into<Cell>>(
    connection: &mut dyn Connection,
    action: &str,
    columns: [&str; N],
    keys: &[[V; N]],
) -> sql::Result<u64> {
    let cells: Vec<Cell> = keys.iter().flatten().map(|value| value.clone().into()).collect();
    let text = |count| {
        let mut sql = action.to_owned();
        for (index, column) in (0..count * N).zip(columns.iter().cycle()) {
            let joint = match index {
                0 => " WHERE",
                _ if index % N == 0 => " OR",
                _ => " AND",
            };
            _ = write!(sql, "{joint} {column} = ${}", index + 1);
        }
        sql
    };
    run_in_chunks(connection, &cells.iter().collect::<Vec<_>>(), N, &text, &mut drop)
}

/// `cells` holds one row after another, and `text` writes the statement for a count of rows.
fn run_in_chunks(
    connection: &mut dyn Connection,
    mut cells: &[&Cell],
    width: usize,
    text: &dyn Fn(usize) -> String,
    on_row: &mut dyn FnMut(Row),
) -> sql::Result<u64> {
    let mut affected = 0;
    while let Some(left @ 1..) = cells.len().checked_div(width) {
        let most = left.min(connection.rows_at_once());
        let count = if most <= FEW_ROWS { most } else { 1 << most.ilog2() };
        let sql = text(count);
        while let Some(chunk) = cells.split_off(..count * width) {
            affected += connection.run(&sql, chunk, &mut |row| {
                on_row(row);
                Ok(())
            })?;
        }
    }
    Ok(affected)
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
