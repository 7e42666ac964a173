//! Guards the 1,000 gateway logins ("identifies") a day, at the end of which Discord resets the token.
//! The count is Discord's own, so it covers every process and every restart.

use std::collections::VecDeque;
use std::time::Duration;

use serenity::all::SessionStartLimit;

use super::{Application, Error, application};

const RESERVE: u64 = 50;
const POLL_EVERY: Duration = Duration::from_secs(30);
const POLLS_IN_TEN_MINUTES: usize = 20;

pub fn require_reserve(limit: &SessionStartLimit, needed: u64) -> Result<(), Error> {
    if limit.remaining >= RESERVE + needed {
        return Ok(());
    }
    let wait = Duration::from_mins(limit.reset_after.div_ceil(60_000)).into();
    Err(Error::FewIdentifies { remaining: limit.remaining, wait })
}

/// Returns only if the bot must stop.
pub async fn watch(application: &Application) -> Error {
    let mut spending = Spending::default();
    loop {
        tokio::time::sleep(POLL_EVERY).await;
        let checked = match application::gateway(&application.rest).await {
            Ok(gateway) => spending.observe(&gateway.session_start_limit, application.shard_count),
            Err(Error::BadToken) => Err(Error::BadToken),
            Err(_) => Ok(()),
        };
        if let Err(error) = checked {
            return error;
        }
    }
}

/// What remained at each recent poll.
#[derive(Default)]
struct Spending(VecDeque<u64>);

impl Spending {
    fn observe(&mut self, limit: &SessionStartLimit, shards: u32) -> Result<(), Error> {
        let spent = self.0.iter().max().map_or(0, |most| most.saturating_sub(limit.remaining));
        self.0.push_front(limit.remaining);
        self.0.truncate(POLLS_IN_TEN_MINUTES);
        // Room for every shard to log in twice, and for a few restarts.
        if spent > 2 * u64::from(shards) + 15 {
            return Err(Error::IdentifyLoop(spent));
        }
        if spent > 0 { require_reserve(limit, 0) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number of polls that pass.
    fn survives(remaining: impl IntoIterator<Item = u64>) -> usize {
        let mut spending = Spending::default();
        let limit = |remaining| serde_json::json!({"total": 1000, "remaining": remaining, "reset_after": 1, "max_concurrency": 1});
        remaining
            .into_iter()
            .take_while(|&remaining| spending.observe(&serde_json::from_value(limit(remaining)).unwrap(), 1).is_ok())
            .count()
    }

    #[test]
    fn a_login_every_five_seconds_is_stopped_within_two_minutes() {
        assert_eq!(survives((0..100).map(|poll| 1000 - 6 * poll)), 3);
    }

    #[test]
    fn a_slow_leak_is_stopped_at_the_reserve() {
        assert_eq!(survives((0..300).map(|poll| 100 - poll / 4)), 51 * 4);
    }

    #[test]
    fn a_connected_bot_outlasts_a_low_count_and_the_daily_refill() {
        assert_eq!(survives([40, 40, 1000, 999]), 4);
    }
}
