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

pub use bot::{Bot, Reply, Response};
pub use cli::{main, serve};
pub use command::{CATALOG, Command, Control, Kind, Reach, Request, parse_line};
pub use config::Config;
pub use discord::Application;
pub use model::{Activity, ChannelId, Language, Notice, Now, Phase, Place, Player, RequestId, ServerId, Timestamp};
pub use nim::Dice;
pub use store::{Fault, Store};
pub use view::{Answer, Audience, Descriptions, Row, Screen, Surface, podium, render, render_notice};
