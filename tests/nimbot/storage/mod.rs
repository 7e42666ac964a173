//! The database: opening it, sharing it between processes, and moving it.

mod opening;
mod restart;
mod sharing;
