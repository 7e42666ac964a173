//! Reads the columns that several tables share. A value of the wrong kind is damage to that row only.

use std::sync::Arc;

use serde::Deserialize;

use super::Fault;
use super::sql::{self, FromCell, Row};
use crate::model::{ChannelId, Place, Player, ServerId, Timestamp};

pub fn get<'r, T: FromCell<'r>>(row: &'r Row, column: &str) -> Result<T, Fault> {
    Ok(row.get(column).ok_or(sql::Error::WrongKind)?)
}

pub fn count(row: &Row, column: &str) -> Result<u32, Fault> {
    get::<i64>(row, column)?.try_into().map_err(|_| Fault::Damaged("a count out of range"))
}

pub fn flag(row: &Row, column: &str) -> bool {
    get(row, column).is_ok_and(|flag: i64| flag != 0)
}

pub fn json<'r, T: Deserialize<'r>>(row: &'r Row, column: &str) -> Result<T, Fault> {
    Ok(serde_json::from_str(get(row, column)?)?)
}

pub fn timestamp(row: &Row, column: &str) -> Result<Option<Timestamp>, Fault> {
    Ok(get::<Option<i64>>(row, column)?.map(Timestamp))
}

pub fn place(row: &Row) -> Result<Place, Fault> {
    Ok(Place { server: ServerId(get(row, "server")?), channel: ChannelId(get(row, "channel")?) })
}

pub fn player(row: &Row, id: &str, name: &str) -> Result<Option<Player>, Fault> {
    let (id, name): (Option<i64>, Option<String>) = (get(row, id)?, get(row, name)?);
    Ok(id.map(|id| Player::new(id, &name.unwrap_or_default())))
}

/// `None`, and a line in the log, if the row is damaged.
pub fn sound<T>(table: &str, decoded: Result<T, Fault>) -> Option<T> {
    decoded.inspect_err(|fault| tracing::error!(table, %fault, "skipping a row")).ok()
}

/// Decodes the rows that can be, and adds the ids of the others to `damaged`.
pub fn sort_out<T>(
    table: &str,
    rows: &[Row],
    decode: fn(&Row) -> Result<T, Fault>,
    damaged: &mut Vec<[i64; 1]>,
) -> Vec<Arc<T>> {
    let mut decoded = Vec::with_capacity(rows.len());
    for row in rows {
        match sound(table, decode(row)) {
            Some(item) => decoded.push(item.into()),
            None => damaged.extend(get(row, "id").map(|id| [id])),
        }
    }
    decoded
}

/// Decodes the rows that can be.
pub fn all_sound<T>(table: &str, rows: &[Row], decode: fn(&Row) -> Result<T, Fault>) -> Vec<Arc<T>> {
    rows.iter().filter_map(|row| sound(table, decode(row))).map(Arc::new).collect()
}
