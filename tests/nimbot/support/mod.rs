//! What the tests are built from.

mod chat;
mod database;
mod discord;
mod events;
mod message;
mod process;

use std::time::Duration;

pub use chat::{Chat, User, only_shard};
pub use database::Database;
pub use discord::{Call, Discord, TOKEN};
pub use events::Interaction;
pub use message::Message;
pub use process::{Nimbot, running};

/// Waits for something that must happen, so that a failing test ends.
pub async fn soon<T>(what: &str, event: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(40), event).await.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}
