//! Which shards are really connected. serenity retries without end and without timeouts, so this
//! also gives up on a shard that never gets ready, and restarts one that has hung.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager, ShardRunnerInfo};
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, timeout};

use super::{Application, Error};
use crate::bot::Bot;
use crate::model::Shards;

const LOOK_EVERY: Duration = Duration::from_millis(500);
/// serenity starts one shard at a time.
const BETWEEN_STARTS: Duration = Duration::from_secs(5);
/// More than two of Discord's heartbeats.
const LONGEST_SILENCE: Duration = Duration::from_secs(90);

struct Link {
    id: u32,
    /// Until it has connected once.
    ready_by: Option<Instant>,
    is_connected: bool,
    /// serenity's stage lags while it reconnects, but every heartbeat's answer changes the latency.
    last_seen: Option<(ConnectionStage, Option<Duration>)>,
    changed_at: Instant,
}

impl Link {
    /// Returns whether the shard has hung.
    fn look(&mut self, runner: Option<&ShardRunnerInfo>, now: Instant) -> bool {
        let seen = runner.map(|runner| (runner.stage, runner.latency));
        let has_hung = seen.is_some() && seen == self.last_seen && now > self.changed_at + LONGEST_SILENCE;
        if seen != self.last_seen || has_hung {
            let is_connected = !has_hung && matches!(seen, Some((ConnectionStage::Connected, _)));
            match (self.is_connected, is_connected) {
                (false, true) => tracing::info!(shard = self.id, "connected"),
                (true, false) => tracing::warn!(shard = self.id, "disconnected; reconnecting"),
                _ => {}
            }
            (self.is_connected, self.last_seen, self.changed_at) = (is_connected, seen, now);
        }
        self.ready_by.take_if(|_| self.is_connected);
        has_hung
    }
}

/// Reports the connected shards, at once when `connected` is notified. Returns only if the bot must stop.
pub async fn watch(
    manager: &Arc<ShardManager>,
    application: &Application,
    ready_limit: Duration,
    bot: &Bot,
    connected: &Notify,
    report: watch::Sender<Shards>,
) -> Error {
    let start = Instant::now();
    let link = |(id, turn)| {
        let ready_by = start.checked_add(BETWEEN_STARTS * turn + ready_limit);
        Link { id, ready_by, is_connected: false, last_seen: None, changed_at: start }
    };
    let mut links: Vec<Link> = application.shard_ids.clone().zip(0..).map(link).collect();
    bot.metrics.shards.set(links.len().try_into().unwrap_or(i64::MAX));
    loop {
        _ = timeout(LOOK_EVERY, connected.notified()).await;
        let (runners, now) = (manager.runners.lock().await, Instant::now());
        for link in &mut links {
            let (id, manager) = (ShardId(link.id), Arc::clone(manager));
            if link.look(runners.get(&id), now) {
                tokio::spawn(async move { manager.restart(id).await });
            }
            if link.ready_by.is_some_and(|deadline| now > deadline) {
                return Error::NotReady {
                    shard: link.id,
                    limit: ready_limit.into(),
                    url: application.gateway_url.clone(),
                };
            }
        }
        let ids: Vec<u32> = links.iter().filter(|link| link.is_connected).map(|link| link.id).collect();
        bot.metrics.shards_connected.set(ids.len().try_into().unwrap_or(i64::MAX));
        report.send_replace(Shards { count: application.shard_count, ids });
    }
}
