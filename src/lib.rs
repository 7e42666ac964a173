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

pub mod nim;

pub use bot::{Bot, Reply, Response};
pub use cli::{main, serve};
pub use command::{CATALOG, Command, Control, Kind, Powers, Reach, Request, parse_line};
pub use config::Config;
pub use discord::Application;
pub use model::{
    Activity, Cause, ChannelId, Event, Incident, Language, MessageId, Notice, Now, Part, Phase, Place, Player,
    RequestId, Run, ServerId, Sight, Timestamp, TurnId,
};
pub use nim::Dice;
pub use store::{Fault, Source, Store};
pub use view::{Audience, Descriptions, Rendered, Row, Screen, Surface, announcement, render, render_notice};
