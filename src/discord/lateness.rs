//! Guesses whether an interaction can still be answered.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serenity::all::InteractionId;
use tokio::time::Instant;

use crate::bot::lock;

/// Half of Discord's three seconds.
pub const LATE: Duration = Duration::from_millis(1500);

pub struct Lateness {
    start: Instant,
    /// The least that an interaction's arrival has lagged the time in its id, and when. An id holds
    /// Discord's clock, which may be years from ours, so only a change in the lag means anything.
    quickest: Mutex<Option<(Duration, Instant)>>,
    last_answer_was_lost: AtomicBool,
}

impl Lateness {
    pub fn new() -> Self {
        Self { start: Instant::now(), quickest: Mutex::default(), last_answer_was_lost: false.into() }
    }

    /// Whether it was held up on its way here, as those replayed after a reconnect are.
    pub fn came_late(&self, id: InteractionId, received: Instant) -> bool {
        const ID_TIME_SHIFT: u32 = 22;
        let lag = received - self.start + Duration::from_millis(!id.get() >> ID_TIME_SHIFT);
        let mut quickest = lock(&self.quickest);
        // The two clocks may drift apart by a thousandth.
        let least = quickest.map_or(lag, |(least, at)| lag.min(least + (received - at) / 1000));
        *quickest = Some((least, received));
        lag > least + LATE
    }

    pub fn note_answer(&self, was_lost: bool) {
        self.last_answer_was_lost.store(was_lost, Ordering::Relaxed);
    }

    pub fn are_answers_being_lost(&self) -> bool {
        self.last_answer_was_lost.load(Ordering::Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_interaction_that_lags_the_others_is_late() {
        let lateness = Lateness::new();
        let came_late = |sent: u64, arrived| {
            lateness.came_late(
                InteractionId::new((900_000_000 + sent) << 22),
                lateness.start + Duration::from_millis(arrived),
            )
        };
        assert_eq!(
            [came_late(0, 400), came_late(1000, 1100), came_late(2000, 9000), came_late(9000, 9900)],
            [false, false, true, false]
        );
    }
}
