//! Moments and UTC dates.

use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::Offset;

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub i64);

/// The present, by two clocks that agree until somebody sets the wall clock.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// Never jumps. Every deadline and stored moment is on this clock.
    pub steady: Timestamp,
    /// Dates, and the countdowns that players see, are on this clock.
    pub wall: Timestamp,
}

impl Now {
    pub(crate) fn day(self) -> Day {
        Day(u32::try_from(self.wall.0 / Day::MILLIS).unwrap_or(0))
    }

    /// The date to use for what could not be undone if the wall clock turns out to have jumped ahead.
    pub(crate) fn day_at_least(self) -> Day {
        Self { wall: self.wall.min(self.steady), ..self }.day()
    }

    pub(crate) fn on_the_wall(self, moment: Timestamp) -> Timestamp {
        Timestamp(moment.0.saturating_add(self.wall.0.saturating_sub(self.steady.0)))
    }
}

impl Timestamp {
    pub(crate) fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }

    /// It rounds, since a moment that has passed from one clock to the other may be a millisecond out.
    pub(crate) fn seconds(self) -> i64 {
        self.0.saturating_add(500) / 1000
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    const MILLIS: i64 = 86_400_000;

    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The midnight at which it begins, on the wall clock.
    pub fn start(self) -> Timestamp {
        Timestamp(i64::from(self.0) * Self::MILLIS)
    }

    /// It displays as `2027-01-02`.
    pub fn date(self) -> Date {
        let start = jiff::Timestamp::from_millisecond(self.start().0).unwrap_or_default();
        Offset::UTC.to_datetime(start).date()
    }

    pub fn month(self) -> Month {
        let date = self.date();
        Month(i32::from(date.year()) * 12 + i32::from(date.month()) - 1)
    }
}

/// UTC months since the year 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month(pub i32);

impl Month {
    pub fn previous(self) -> Self {
        Self(self.0 - 1)
    }
}
