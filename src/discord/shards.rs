//! Which shards are really connected. serenity retries without end and without timeouts, so this
//! also gives up on a shard that never gets ready, and restarts one that has hung.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager};
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, timeout};

use super::{Application, Error};
use crate::bot::{Bot, LONGEST_BLIP};
use crate::model::Shards;

const LOOK_EVERY: Duration = Duration::from_millis(500);
/// serenity starts one shard at a time.
const BETWEEN_STARTS: Duration = Duration::from_secs(5);
/// A healthy shard may be silent for this long.
const HEARTBEAT: Duration = Duration::from_secs(42);
/// More than two heartbeats.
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

struct Look {
    has_hung: bool,
    /// If it has just dropped after a long silence, how long it has certainly been dead.
    unnoticed_outage: Option<Duration>,
}

impl Link {
    fn look(&mut self, seen: Option<(ConnectionStage, Option<Duration>)>, now: Instant) -> Look {
        let (silence, was_connected) = (now - self.changed_at, self.is_connected);
        let has_hung = seen.is_some() && seen == self.last_seen && silence > LONGEST_SILENCE;
        if seen != self.last_seen || has_hung {
            self.is_connected = !has_hung && matches!(seen, Some((ConnectionStage::Connected, _)));
            (self.last_seen, self.changed_at) = (seen, now);
        }
        match (was_connected, self.is_connected) {
            (false, true) => tracing::info!(shard = self.id, "connected"),
            (true, false) => tracing::warn!(shard = self.id, "disconnected; reconnecting"),
            _ => {}
        }
        self.ready_by.take_if(|_| self.is_connected);
        let died_quietly = was_connected && !self.is_connected && silence > LONGEST_BLIP;
        Look { has_hung, unnoticed_outage: died_quietly.then(|| silence.saturating_sub(HEARTBEAT)) }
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
            let look = link.look(runners.get(&id).map(|runner| (runner.stage, runner.latency)), now);
            if look.has_hung {
                tokio::spawn(async move { manager.restart(id).await });
            }
            if let Some(outage) = look.unnoticed_outage {
                bot.make_up_for(outage);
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

#[cfg(test)]
mod tests {
    use super::*;

    /// What a connected shard is found to be, this long after its last heartbeat.
    fn after(seconds: u64, is_running: bool) -> (bool, Option<u64>) {
        let (seen, start) = (Some((ConnectionStage::Connected, None)), Instant::now());
        let mut link = Link { id: 0, ready_by: None, is_connected: true, last_seen: seen, changed_at: start };
        let look = link.look(seen.filter(|_| is_running), start + Duration::from_secs(seconds));
        (look.has_hung, look.unnoticed_outage.map(|outage| outage.as_secs()))
    }

    #[test]
    fn a_drop_after_long_silence_is_downtime_and_endless_silence_is_a_hang() {
        assert_eq!([after(5, false), after(80, false)], [(false, None), (false, Some(38))]);
        assert_eq!([after(80, true), after(91, true)], [(false, None), (true, Some(49))]);
    }
}
