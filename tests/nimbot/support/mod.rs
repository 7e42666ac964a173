//! What the tests are built from.

mod channel;
mod chat;
mod database;
mod discord;
mod evening;
mod events;
mod message;
mod process;
mod user;

use std::time::Duration;

pub use channel::Shown;
pub use chat::Chat;
pub use database::Database;
pub use discord::{Call, Discord, Failure, Loss, TOKEN};
pub use evening::Evening;
pub use events::Interaction;
pub use message::Message;
pub(crate) use message::game_of;
pub use process::{Nimbot, running};
pub use user::User;

/// Waits for something that must happen, so that a failing test ends.
pub async fn soon<T>(what: &str, event: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(40), event).await.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}
