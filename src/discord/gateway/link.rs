//! Judges one connection by its signs of life.

use std::time::Duration;

use tokio::time::Instant;

/// A connection that is not ready yet is given up after this long without a sign of life.
const HELLO_LIMIT: Duration = Duration::from_secs(7);
/// In Discord's outages READY can be slow, and each new try would cost a login.
const READY_LIMIT: Duration = Duration::from_secs(75);
/// A little more than Discord's interval between heartbeats.
const LONGEST_QUIET: Duration = Duration::from_secs(45);
const PROBE_LIMIT: Duration = Duration::from_millis(4500);
/// Discord allows 120 gateway messages a minute.
const BETWEEN_PROBES: Duration = Duration::from_secs(2);
/// A healthy client wakes twice a second. Counting looks and not time excuses a machine that was paused.
const MOST_LOOKS_WITHOUT_WAKING: u32 = 8;
/// If two looks are further apart than this, the whole process was standing still.
const LONGEST_GAP: Duration = Duration::from_secs(2);

/// The counts only ever rise.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    pub is_ready: bool,
    /// READY and RESUMED events.
    pub greetings: u64,
    pub events: u64,
    pub wakes: u64,
    /// Each answer to a heartbeat changes it.
    pub latency: Option<Duration>,
}

#[derive(Debug, PartialEq)]
pub enum Finding {
    Connected,
    Disconnected {
        since: Instant,
    },
    Heard {
        at: Instant,
    },
    /// It should be probed.
    Doubtful,
    Dead(&'static str),
}

pub struct Link {
    last: Signs,
    looked_at: Instant,
    /// When it was last heard from, or began to connect.
    quiet_since: Instant,
    /// When it was last seen ready, or else when it began to connect.
    ready_at: Instant,
    looks_without_waking: u32,
    probed_at: Option<Instant>,
    awaits_answer: bool,
}

impl Link {
    pub fn new(now: Instant) -> Self {
        Self {
            last: Signs::default(),
            looked_at: now,
            quiet_since: now,
            ready_at: now,
            looks_without_waking: 0,
            probed_at: None,
            awaits_answer: false,
        }
    }

    pub fn look(&mut self, signs: Signs, needs_proof: bool, now: Instant) -> Vec<Finding> {
        let last = std::mem::replace(&mut self.last, signs);
        let before = std::mem::replace(&mut self.looked_at, now);
        let is_heard = signs.events != last.events || signs.latency.is_some() && signs.latency != last.latency;
        let is_broken = !signs.is_ready || signs.greetings != last.greetings || now - before > LONGEST_GAP;
        let mut findings = Vec::new();
        if last.is_ready && is_broken {
            findings.push(Finding::Disconnected { since: before });
            self.quiet_since = now;
        }
        if !signs.is_ready {
            findings.extend(self.wait_for_ready(is_heard, now));
            return findings;
        }
        self.ready_at = now;
        if is_broken || !last.is_ready || is_heard {
            findings.push(if is_broken || !last.is_ready { Finding::Connected } else { Finding::Heard { at: before } });
            self.quiet_since = now;
            self.awaits_answer = false;
        }
        let has_woken = (signs.wakes, signs.events) != (last.wakes, last.events);
        self.looks_without_waking = if has_woken { 0 } else { self.looks_without_waking + 1 };
        let since_probe = self.probed_at.map_or(Duration::MAX, |at| now - at);
        if self.looks_without_waking >= MOST_LOOKS_WITHOUT_WAKING {
            findings.push(Finding::Dead("the client stalled"));
        } else if self.awaits_answer && since_probe > PROBE_LIMIT {
            findings.extend([Finding::Disconnected { since: self.quiet_since }, Finding::Dead("Discord went silent")]);
        } else if !self.awaits_answer
            && since_probe >= BETWEEN_PROBES
            && (needs_proof || now - self.quiet_since >= LONGEST_QUIET)
        {
            findings.push(Finding::Doubtful);
            self.probed_at = Some(now);
            self.awaits_answer = true;
        }
        findings
    }

    fn wait_for_ready(&mut self, is_heard: bool, now: Instant) -> Option<Finding> {
        if is_heard {
            self.quiet_since = now;
        }
        if now - self.quiet_since > HELLO_LIMIT || now - self.ready_at > READY_LIMIT {
            return Some(Finding::Dead("it did not get ready"));
        }
        let is_due = now - self.probed_at.map_or(self.quiet_since, |at| at.max(self.quiet_since)) > HELLO_LIMIT / 2;
        self.probed_at = is_due.then_some(now).or(self.probed_at);
        is_due.then_some(Finding::Doubtful)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const READY: Signs = Signs { is_ready: true, greetings: 1, events: 0, wakes: 0, latency: None };

    /// Looks four times a second until the link is found dead, or for two minutes. Returns each
    /// finding's name and second.
    fn history(signs: impl Fn(u64) -> Signs, needs_proof: bool) -> Vec<(String, u64)> {
        let start = Instant::now();
        let mut history = Vec::new();
        let mut link = Link::new(start);
        for look in 0..480 {
            for finding in link.look(signs(look), needs_proof, start + Duration::from_millis(250 * look)) {
                history
                    .push((format!("{finding:?}").chars().take_while(char::is_ascii_alphabetic).collect(), look / 4));
                if matches!(finding, Finding::Dead(_)) {
                    return history;
                }
            }
        }
        history
    }

    fn assert_history(history: &[(String, u64)], expected: &[(&str, u64)]) {
        assert_eq!(history.iter().map(|(name, second)| (name.as_str(), *second)).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn silence_is_probed_and_then_given_up_within_a_minute() {
        let silent = |look| Signs { wakes: look, ..READY };
        assert_history(
            &history(silent, false),
            &[("Connected", 0), ("Doubtful", 45), ("Disconnected", 49), ("Dead", 49)],
        );
        assert_history(&history(silent, true), &[("Connected", 0), ("Doubtful", 0), ("Disconnected", 4), ("Dead", 4)]);
    }

    #[test]
    fn heartbeats_that_are_answered_need_no_probe() {
        let beating = |look: u64| Signs { wakes: look, latency: Some(Duration::from_millis(look / 165)), ..READY };
        assert_history(&history(beating, false), &[("Connected", 0), ("Heard", 41), ("Heard", 82)]);
    }

    #[test]
    fn a_client_that_spins_or_never_gets_ready_is_dead() {
        assert_history(&history(|_| READY, false), &[("Connected", 0), ("Dead", 1)]);
        let resuming = |look| Signs { wakes: look, is_ready: look < 40, ..READY };
        assert_history(
            &history(resuming, false),
            &[("Connected", 0), ("Disconnected", 10), ("Doubtful", 13), ("Dead", 17)],
        );
    }

    #[test]
    fn ready_is_awaited_for_over_a_minute_while_heartbeats_are_answered() {
        let waiting =
            |look: u64| Signs { wakes: look, latency: Some(Duration::from_millis(look / 16)), ..Signs::default() };
        assert_eq!(history(waiting, false).last(), Some(&("Dead".to_owned(), 75)));
    }

    #[test]
    fn a_resume_between_two_looks_or_a_paused_process_is_an_outage() {
        let start = Instant::now();
        for (signs, seconds) in [(Signs { greetings: 2, events: 5, ..READY }, 1), (Signs { events: 5, ..READY }, 20)] {
            let mut link = Link::new(start);
            link.look(READY, false, start);
            let findings = link.look(signs, false, start + Duration::from_secs(seconds));
            assert_eq!(findings, [Finding::Disconnected { since: start }, Finding::Connected]);
        }
    }
}
