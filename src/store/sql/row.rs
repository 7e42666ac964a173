//! A row that a statement has returned. It is read by its columns' names, or whole, as a tuple.

use std::sync::Arc;

use super::{Cell, FromCell};

pub struct Row {
    /// All the rows of a statement share these.
    pub(super) columns: Arc<[String]>,
    pub(super) cells: Vec<Cell>,
}

impl Row {
    pub fn cells(&self) -> impl Iterator<Item = (&str, &Cell)> {
        self.columns.iter().map(String::as_str).zip(&self.cells)
    }

    /// `None` if there is no such column, or its value is of another kind.
    pub fn get<'a, T: FromCell<'a>>(&'a self, column: &str) -> Option<T> {
        T::from_cell(self.cells().find(|&(name, _)| name == column)?.1)
    }
}

pub trait FromRow: Sized + Send + 'static {
    /// `None` if a value is missing, or is of another kind.
    fn from_row(row: Row) -> Option<Self>;
}

impl FromRow for Row {
    fn from_row(row: Row) -> Option<Self> {
        Some(row)
    }
}

impl<T: for<'a> FromCell<'a> + Send + 'static> FromRow for T {
    fn from_row(row: Row) -> Option<Self> {
        T::from_cell(row.cells.first()?)
    }
}

macro_rules! read_as_a_tuple {
    ($($part:ident),+) => {
        impl<$($part: for<'a> FromCell<'a> + Send + 'static),+> FromRow for ($($part,)+) {
            fn from_row(row: Row) -> Option<Self> {
                let mut cells = row.cells.iter();
                Some(($($part::from_cell(cells.next()?)?,)+))
            }
        }
    };
}

read_as_a_tuple!(A, B);
read_as_a_tuple!(A, B, C);
read_as_a_tuple!(A, B, C, D);
