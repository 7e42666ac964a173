//! nimbot plays, referees and teaches Nim. `docs/architecture.md` is the map.
//!
//! The library exists for the binary, its tests and its benchmark, and is no stable interface.

// Each group imports only from the groups below it.
mod cli;

mod config;

mod discord;
mod health;
mod terminal;

mod view;

mod bot;

mod command;
mod store;

mod model;

mod nim;

pub use bot::{Bot, Reply};
pub use cli::main;
pub use command::{Command, Control, Request, parse_line};
pub use config::Config;
pub use discord::{Application, serve};
pub use model::{ChannelId, Place, Player, RequestId, ServerId, Shards, Timestamp};
pub use nim::Dice;
pub use store::{Fault, Store};
pub use view::{Answer, Row, Screen, render};
