//! The numbers behind `/metrics` and `/healthz`. None is labelled by player or server.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use super::{Bot, lock};
use crate::model::Cause;

pub type StatusCounts = Family<[(&'static str, u16); 1], Counter>;

pub struct Metrics {
    registry: Registry,
    commands: Family<[(&'static str, &'static str); 2], Counter>,
    seconds: Histogram,
    renewals: Family<[(&'static str, &'static str); 1], Counter>,
    /// Discord's answers of 401, 403 and 429, by status.
    pub invalid_requests: StatusCounts,
    pub undelivered: Counter,
    pub in_flight: Gauge,
    overloaded: Gauge,
    sessions: Gauge,
    pub shards: Gauge,
    pub shards_connected: Gauge,
    /// Until when each kind of trouble counts as present.
    troubles: Mutex<[Option<Instant>; 4]>,
}

/// Something that has just kept a player from being served.
#[derive(Clone, Copy)]
pub enum Trouble {
    Overload,
    Undelivered,
    Fault,
    Corruption,
}

impl Trouble {
    /// How long it shows. A damaged file does not heal, though moves that miss the damage succeed.
    fn lasts(self) -> Duration {
        match self {
            Self::Overload | Self::Undelivered => Duration::from_secs(5),
            Self::Fault => Duration::from_secs(30),
            Self::Corruption => Duration::from_hours(24 * 365),
        }
    }
}

impl Metrics {
    pub fn new() -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("nimbot"),
            commands: Family::default(),
            seconds: Histogram::new([0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0, 10.0]),
            renewals: Family::default(),
            invalid_requests: Family::default(),
            undelivered: Counter::default(),
            in_flight: Gauge::default(),
            overloaded: Gauge::default(),
            sessions: Gauge::default(),
            shards: Gauge::default(),
            shards_connected: Gauge::default(),
            troubles: Mutex::default(),
        };
        let registry = &mut metrics.registry;
        registry.register("commands", "Commands and clicks", metrics.commands.clone());
        registry.register("command_seconds", "From an event to its delivered answer", metrics.seconds.clone());
        registry.register("undelivered", "Answers that Discord did not take", metrics.undelivered.clone());
        registry.register("renewals", "Turns given again after an outage or a mishap", metrics.renewals.clone());
        registry.register(
            "invalid_requests",
            "Answers that count towards a ban by Discord",
            metrics.invalid_requests.clone(),
        );
        registry.register("in_flight", "Commands in progress", metrics.in_flight.clone());
        registry.register(
            "overloaded",
            "1 while commands are turned away for lack of room",
            metrics.overloaded.clone(),
        );
        registry.register("sessions", "Channels and players cached in memory", metrics.sessions.clone());
        registry.register("shards", "Shards that this process runs", metrics.shards.clone());
        registry.register("shards_connected", "Shards on the gateway now", metrics.shards_connected.clone());
        metrics
    }

    pub fn count_command(&self, command: &'static str, outcome: &'static str, took: Duration) {
        self.commands.get_or_create(&[("command", command), ("outcome", outcome)]).inc();
        self.seconds.observe(took.as_secs_f64());
    }

    pub fn count_renewal(&self, cause: Cause) {
        self.renewals.get_or_create(&[("cause", cause.into())]).inc();
    }

    pub fn is_connected(&self) -> bool {
        self.shards.get() > 0 && self.shards_connected.get() == self.shards.get()
    }

    pub fn note(&self, trouble: Trouble) {
        lock(&self.troubles)[trouble as usize] = Instant::now().checked_add(trouble.lasts());
    }

    pub fn has(&self, trouble: Trouble) -> bool {
        lock(&self.troubles)[trouble as usize].is_some_and(|until| Instant::now() < until)
    }
}

impl Bot {
    pub(crate) fn metrics_text(&self) -> String {
        self.metrics.sessions.set(self.sessions.len().try_into().unwrap_or(i64::MAX));
        self.metrics.overloaded.set(self.metrics.has(Trouble::Overload).into());
        let mut text = String::new();
        _ = prometheus_client::encoding::text::encode(&mut text, &self.metrics.registry);
        text
    }
}
