//! Keeps challenges from being a way to pester.

use std::collections::HashMap;
use std::time::Duration;

use super::{PlayerId, Timestamp};

const WINDOW: Duration = Duration::from_mins(10);

/// The last two unanswered pings from one player to another, oldest first.
#[derive(Default)]
pub struct Pings(HashMap<(PlayerId, PlayerId), [Option<Timestamp>; 2]>);

impl Pings {
    /// Whether another may be sent, which then counts.
    pub fn allow(&mut self, from: PlayerId, to: PlayerId, now: Timestamp) -> bool {
        let sent = self.0.entry((from, to)).or_default();
        let is_allowed = sent[0].is_none_or(|oldest| now >= oldest + WINDOW);
        if is_allowed {
            *sent = [sent[1], Some(now)];
        }
        is_allowed
    }

    /// Declining is not answering, or it would invite the next ping.
    pub fn answered(&mut self, from: PlayerId, to: PlayerId) {
        self.0.remove(&(from, to));
    }

    pub fn drop_old(&mut self, now: Timestamp) {
        self.0.retain(|_, [_, newest]| newest.is_some_and(|newest| now < newest + WINDOW));
    }
}
