//! Moments, UTC dates and the kinds of time limit.

use std::time::{Duration, SystemTime};

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub(crate) fn now() -> Self {
        Self(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    pub(crate) fn day(self) -> Day {
        Day(u32::try_from(self.0 / Day::MILLIS).unwrap_or(0))
    }

    pub(crate) fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }

    pub(crate) fn seconds(self) -> i64 {
        self.0 / 1000
    }
}

fn millis(duration: Duration) -> i64 {
    i64::try_from(duration.as_millis()).unwrap_or(i64::MAX)
}

impl std::ops::Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

impl std::ops::Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(millis(duration)))
    }
}

/// UTC days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    const MILLIS: i64 = 86_400_000;

    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub fn end(self) -> Timestamp {
        Timestamp((i64::from(self.0) + 1) * Self::MILLIS)
    }

    /// Such as `2027-01-02`.
    pub fn date(self) -> String {
        let start = SystemTime::UNIX_EPOCH + Duration::from_hours(24) * self.0;
        humantime::format_rfc3339(start).to_string().chars().take_while(|&c| c != 'T').collect()
    }
}

/// Which time limit applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Timer {
    SoloTurn,
    DuelTurn,
    Challenge,
}
