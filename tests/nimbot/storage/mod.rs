//! The database: opening it, sharing it between processes, and moving it.

mod opening;
pub mod restart;
mod sharing;
