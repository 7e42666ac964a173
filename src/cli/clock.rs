//! The machine's two clocks.

use std::time::{Instant, SystemTime};

use crate::bot::Bot;
use crate::model::{Now, Timestamp};
use crate::store::{Fault, Store};

const LAST_SEEN: &str = "clock";

fn wall() -> Timestamp {
    Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// For what keeps no time across a restart.
pub fn now() -> Now {
    Now { steady: wall(), wall: wall() }
}

/// The steady clock starts from the wall clock, unless that has been set back since the last run.
pub async fn start(store: &Store) -> Result<impl Fn() -> Now + use<>, Fault> {
    let last_seen = Timestamp(store.note(LAST_SEEN).await?.unwrap_or(0));
    let start = wall().max(last_seen);
    let began = Instant::now();
    Ok(move || Now { steady: start + began.elapsed(), wall: wall() })
}

pub async fn remember(bot: &Bot) -> Result<(), Fault> {
    bot.store().set_note(LAST_SEEN, bot.now().steady.0).await
}
