//! What a shard's thread reports about its client.
//!
//! serenity tells of a reconnect, or of most closes, only in its log. So that thread's log comes here
//! and nowhere else, which also keeps the tokens in it out of ours. Tests pin each of these lines.

use std::sync::{Arc, Mutex, MutexGuard};

use tokio::sync::Notify;
use tracing::field::Field;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

use super::link::Signs;
use crate::bot::lock;
use crate::discord::Error;

/// Closes after which reconnecting cannot help.
const FATAL: [(&str, u16, &str); 6] = [
    ("Sent invalid authentication", 4004, "DISCORD_TOKEN is no longer valid. Get a new one in the developer portal"),
    ("Sent invalid shard data", 4010, "invalid shard. Check shard_count and shard_ids"),
    ("Shard has too many guilds", 4011, "too many servers for one shard. Raise shard_count, or unset it"),
    ("Unknown unclean close 4012", 4012, "this API version is no longer served. Upgrade nimbot"),
    ("Invalid gateway intents", 4013, "invalid intents. Upgrade nimbot"),
    ("Disallowed gateway intents", 4014, "disallowed intents. Upgrade nimbot"),
];
const RESUMING: &str = "Attempting to resume";
const LOGGING_IN: &str = "Received a Hello";
const CANNOT_CONNECT: &str = "Err starting shard";
const GIVING_UP: &str = "Requesting restart";
const SOURCES: [&str; 3] =
    ["serenity::gateway::shard", "serenity::gateway::bridge::shard_runner", "serenity::gateway::bridge::shard_queuer"];

pub enum Ended {
    Mendably(String),
    Fatally(Error),
}

#[derive(Default)]
pub struct State {
    pub signs: Signs,
    pub has_logged_in: bool,
    pub ended: Option<Ended>,
}

#[derive(Default)]
pub struct Reports {
    state: Mutex<State>,
    /// For what should not wait for the next look.
    pub urgent: Notify,
}

impl Reports {
    pub fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    pub fn report(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state());
        self.urgent.notify_one();
    }

    /// The first cause stands.
    pub fn end(&self, ended: Ended) {
        self.report(|state| _ = state.ended.get_or_insert(ended));
    }

    pub fn log_reader(self: &Arc<Self>) -> impl Subscriber {
        let is_wanted =
            |line: &Metadata| line.is_event() && *line.level() <= Level::DEBUG && SOURCES.contains(&line.target());
        let wanted = filter_fn(is_wanted).with_max_level_hint(Level::DEBUG);
        tracing_subscriber::registry().with(LogReader(Arc::clone(self))).with(wanted)
    }

    fn read(&self, line: &str) {
        if let Some(&(_, code, remedy)) = FATAL.iter().find(|(phrase, ..)| line.contains(phrase)) {
            self.end(Ended::Fatally(Error::Closed { code, remedy }));
        } else if let Some(start) = line.find(CANNOT_CONNECT) {
            self.end(Ended::Mendably(line[start..].chars().take(200).collect()));
        } else if line.contains(GIVING_UP) {
            self.end(Ended::Mendably("it could not be resumed".to_owned()));
        } else if line.contains(RESUMING) {
            self.report(|state| state.signs.is_ready = false);
        } else if line.contains(LOGGING_IN) {
            self.state().has_logged_in = true;
        }
    }
}

struct LogReader(Arc<Reports>);

impl<S: Subscriber> Layer<S> for LogReader {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn std::fmt::Debug| self.0.read(&format!("{value:?}")));
    }
}
