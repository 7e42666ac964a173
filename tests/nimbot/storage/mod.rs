//! The database: opening it, sharing it between processes, and moving it.

mod damage;
mod opening;
pub mod restart;
mod schema;
mod sharing;
