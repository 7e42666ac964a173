//! A statement with its values, and the ways to take its result.

use std::borrow::Cow;

use super::row::FromRow;
use super::{Cell, Connection, Error, Result, Row};

pub struct Query {
    sql: Cow<'static, str>,
    cells: Vec<Cell>,
}

/// Whatever comes from a user must be bound, and never be part of `sql`.
pub fn query(sql: impl Into<Cow<'static, str>>) -> Query {
    Query { sql: sql.into(), cells: Vec::new() }
}

impl Query {
    /// Gives the value of the next of `$1`, `$2` and so on.
    pub fn bind(mut self, value: impl Into<Cell>) -> Self {
        self.cells.push(value.into());
        self
    }

    /// Counts the rows that it changes.
    pub fn execute(&self, connection: &mut dyn Connection) -> Result<u64> {
        self.each(connection, |_| Ok(()))
    }

    /// Takes the rows one by one, so that they need not all be in memory.
    pub fn each(&self, connection: &mut dyn Connection, mut on_row: impl FnMut(Row) -> Result<()>) -> Result<u64> {
        connection.run(&self.sql, &self.cells.iter().collect::<Vec<_>>(), &mut on_row)
    }

    pub fn all<T: FromRow>(&self, connection: &mut dyn Connection) -> Result<Vec<T>> {
        let mut all = Vec::new();
        self.each(connection, |row| T::from_row(row).map(|read| all.push(read)).ok_or(Error::WrongKind))?;
        Ok(all)
    }

    pub fn optional<T: FromRow>(&self, connection: &mut dyn Connection) -> Result<Option<T>> {
        Ok(self.all(connection)?.into_iter().next())
    }

    pub fn one<T: FromRow>(&self, connection: &mut dyn Connection) -> Result<T> {
        self.optional(connection)?.ok_or(Error::WrongKind)
    }
}
