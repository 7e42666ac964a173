//! When a schedule happens: a local time, on one day of the week or on all.

use jiff::ToSpan;
use jiff::civil::{Time, Weekday};
use jiff::tz::{Offset, TimeZone};

use super::Timestamp;

/// A time zone, under the name that is shown and stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    name: String,
    rules: TimeZone,
}

impl Zone {
    /// Reads what [`Self::name`] gives: an IANA name, `UTC`, or an offset such as `UTC+05:30`.
    pub fn named(name: &str) -> Option<Self> {
        let rules = match name.strip_prefix("UTC") {
            Some("") => TimeZone::UTC,
            Some(offset) => TimeZone::fixed(jiff::fmt::strtime::parse("%:z", offset).ok()?.offset()?),
            None => TimeZone::get(name).ok()?,
        };
        Some(Self { name: name.to_owned(), rules })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its offset from UTC in each month of a year, by which two names are known to mean the same.
    pub fn offsets(&self) -> Vec<Offset> {
        let months = jiff::civil::date(2030, 1, 15).series(1.month()).take(12);
        months.filter_map(|date| Some(self.rules.to_offset(TimeZone::UTC.to_timestamp(date.into()).ok()?))).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Recurrence {
    /// `None`: daily.
    pub day: Option<Weekday>,
    pub time: Time,
    pub zone: Zone,
}

impl Recurrence {
    /// The first time after this moment on the wall clock.
    pub fn next_after(&self, wall: Timestamp) -> Option<Timestamp> {
        self.around(wall).find(|&at| at > wall)
    }

    /// The last time up to this moment on the wall clock.
    pub fn last_by(&self, wall: Timestamp) -> Option<Timestamp> {
        self.around(wall).take_while(|&at| at <= wall).last()
    }

    /// One time for each fitting date. A time that summer time skips comes an hour later, and one that it repeats
    /// comes only the first time.
    fn around(&self, wall: Timestamp) -> impl Iterator<Item = Timestamp> {
        let today = jiff::Timestamp::from_millisecond(wall.0).ok().map(|now| self.zone.rules.to_datetime(now).date());
        let dates = (-8..=8_i8).filter_map(move |days| today?.checked_add(days.days()).ok());
        let fitting = dates.filter(|date| self.day.is_none_or(|day| day == date.weekday()));
        let times = fitting.filter_map(|date| self.zone.rules.to_timestamp(date.to_datetime(self.time)).ok());
        times.map(|at| Timestamp(at.as_millisecond()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn times(day: Option<Weekday>, time: &str, zone: &str, from: &str) -> Vec<String> {
        let recurrence = Recurrence { day, time: time.parse().unwrap(), zone: Zone::named(zone).unwrap() };
        let from = Timestamp(from.parse::<jiff::Timestamp>().unwrap().as_millisecond());
        let times = std::iter::successors(recurrence.next_after(from), |&at| recurrence.next_after(at)).take(3);
        let written = |at: Timestamp| jiff::Timestamp::from_millisecond(at.0).unwrap().strftime("%m-%d %R").to_string();
        times.inspect(|&at| assert_eq!(recurrence.last_by(at), Some(at))).map(written).collect()
    }

    #[test]
    fn a_weekly_event_keeps_its_local_time_through_summer_time() {
        let fridays = times(Some(Weekday::Friday), "20:00", "Europe/Berlin", "2030-03-20T00:00Z");
        assert_eq!(fridays, ["03-22 19:00", "03-29 19:00", "04-05 18:00"]);
    }

    #[test]
    fn it_happens_once_on_the_nights_that_clocks_change() {
        assert_eq!(
            times(None, "02:30", "Europe/Berlin", "2030-03-30T00:00Z"),
            ["03-30 01:30", "03-31 01:30", "04-01 00:30"]
        );
        assert_eq!(
            times(None, "02:30", "Europe/Berlin", "2030-10-26T00:00Z"),
            ["10-26 00:30", "10-27 00:30", "10-28 01:30"]
        );
    }

    #[test]
    fn the_day_is_the_zones_own() {
        assert_eq!(times(Some(Weekday::Monday), "01:00", "UTC+05:30", "2030-01-01T00:00Z")[0], "01-06 19:30");
    }
}
