//! Paces gateway logins ("identifies"). Discord allows about 1,000 a day, and then resets the token.

use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::bot::lock;
use crate::discord::Error;
use crate::discord::application::{Gateway, LoginLimit, RESERVED_LOGINS};
use crate::discord::rest::Rest;

/// Discord's five seconds, and a little for the handshake to vary by.
const BETWEEN_LOGINS: Duration = Duration::from_millis(5250);
const LOOK_UP_LIMIT: Duration = Duration::from_secs(2);

pub struct Logins {
    limit: std::sync::Mutex<LoginLimit>,
    /// When each of Discord's queues of shards may next log in.
    queues: Vec<Mutex<Instant>>,
}

impl Logins {
    pub fn new(limit: LoginLimit) -> Self {
        let queues = (0..limit.max_concurrency.clamp(1, 1024)).map(|_| Mutex::new(Instant::now())).collect();
        Self { limit: limit.into(), queues }
    }

    /// At a shard's first login, the count is as fresh as the start.
    pub async fn wait_for_turn(&self, shard: u32, rest: &Rest, is_first: bool) -> Result<(), Error> {
        let mut next = self.queues[shard as usize % self.queues.len()].lock().await;
        sleep_until(*next).await;
        if !is_first {
            match timeout(LOOK_UP_LIMIT, Gateway::look_up(rest)).await {
                Ok(Ok(gateway)) => *lock(&self.limit) = gateway.logins,
                Ok(Err(Error::BadToken)) => return Err(Error::BadToken),
                _ => {}
            }
        }
        let limit = *lock(&self.limit);
        if let Some(pause) = pause(limit) {
            let left = limit.remaining;
            let wait = humantime::format_duration(pause);
            tracing::warn!(shard, left, %wait, "over half of today's gateway logins are spent, so the rest are spread out");
            sleep(pause).await;
        }
        *next = Instant::now() + BETWEEN_LOGINS;
        Ok(())
    }
}

/// Once half are spent, the rest must last until the count is reset. This also holds a restart loop.
fn pause(LoginLimit { total, remaining, reset_after, .. }: LoginLimit) -> Option<Duration> {
    let spare = remaining.saturating_sub(RESERVED_LOGINS);
    (remaining < total / 2 || spare == 0)
        .then(|| Duration::from_secs(reset_after.div_ceil(1000).div_ceil(spare.max(1))))
}

/// How long to wait after this many short-lived connections in a row.
pub fn backoff(short_lives: u32) -> Duration {
    const FREE: u32 = 6;
    short_lives.checked_sub(FREE).map_or(Duration::ZERO, |over| Duration::from_secs(8 << over.min(4)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn logging_in_as_fast_as_allowed_for_a_day_leaves_the_reserve() {
        let mut limit = LoginLimit { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1 };
        loop {
            let waited = BETWEEN_LOGINS + pause(limit).unwrap_or_default();
            let Some(left) = limit.reset_after.checked_sub(waited.as_millis().try_into().unwrap()) else { break };
            (limit.reset_after, limit.remaining) = (left, limit.remaining - 1);
        }
        assert!((RESERVED_LOGINS..2 * RESERVED_LOGINS).contains(&limit.remaining), "{}", limit.remaining);
    }

    #[test]
    fn a_few_drops_cost_no_wait_and_many_cost_two_minutes() {
        assert_eq!([5, 6, 7, 99].map(|lives| backoff(lives).as_secs()), [0, 8, 16, 128]);
    }
}
