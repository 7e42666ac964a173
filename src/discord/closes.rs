//! Gateway closes after which reconnecting cannot help.
//!
//! serenity returns three of them as errors. The other three it only logs, and then reconnects for
//! ever, so its log is the one place to learn of them. A test pins each of those lines.

use serenity::all::GatewayError;
use tokio::sync::mpsc;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("Discord closed the gateway with code {code}: {remedy}")]
pub struct FatalClose {
    code: u16,
    remedy: &'static str,
}

const LOGGED: [(&str, FatalClose); 3] = [
    ("invalid shard data", FatalClose { code: 4010, remedy: "invalid shard. Check shard_count and shard_ids" }),
    (
        "too many guilds",
        FatalClose { code: 4011, remedy: "too many servers for one shard. Raise shard_count, or unset it" },
    ),
    ("unclean close 4012", FatalClose { code: 4012, remedy: "this API version is no longer served. Upgrade nimbot" }),
];

impl FatalClose {
    pub(super) fn returned(error: &GatewayError) -> Option<Self> {
        let (code, remedy) = match error {
            GatewayError::InvalidAuthentication => {
                (4004, "DISCORD_TOKEN is no longer valid. Get a new one in the developer portal")
            }
            GatewayError::InvalidGatewayIntents => (4013, "invalid intents. Upgrade nimbot"),
            GatewayError::DisallowedGatewayIntents => (4014, "disallowed intents. Upgrade nimbot"),
            _ => return None,
        };
        Some(Self { code, remedy })
    }
}

/// A layer to add to the log subscriber, and where it reports.
pub fn watch_for_fatal_closes<S: Subscriber + for<'a> LookupSpan<'a>>() -> (impl Layer<S>, mpsc::Receiver<FatalClose>) {
    let (report, closes) = mpsc::channel(1);
    (Watcher(report).with_filter(Targets::new().with_target("serenity::gateway::shard", Level::WARN)), closes)
}

struct Watcher(mpsc::Sender<FatalClose>);

impl<S: Subscriber> Layer<S> for Watcher {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn std::fmt::Debug| {
            let line = format!("{value:?}");
            if let Some(&(_, close)) = LOGGED.iter().find(|(phrase, _)| line.contains(phrase)) {
                _ = self.0.try_send(close);
            }
        });
    }
}
