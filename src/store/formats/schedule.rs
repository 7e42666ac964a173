//! A schedule, and what its events know of it.

use std::time::Duration;

use jiff::civil::{Time, Weekday};
use serde::{Deserialize, Serialize};

use super::{Word, inner};
use crate::model::{Fixture, Language, Occasion, Place, Recurrence, RoleId, Schedule, ScheduleId, Timestamp, Zone};
use crate::nim::Variant;
use crate::store::Fault;

#[derive(Serialize, Deserialize)]
pub struct StoredSchedule {
    fixture: StoredFixture,
    variant: Option<Word<Variant>>,
    day: Option<Word<Weekday>>,
    hour: i8,
    minute: i8,
    zone: String,
    role: Option<i64>,
    language: Word<Language>,
    refusals: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredFixture {
    Arena { seconds: u64 },
    Quiz,
}

impl StoredSchedule {
    pub fn new(schedule: &Schedule) -> Self {
        let Recurrence { day, time, zone } = &schedule.recurrence;
        Self {
            fixture: match schedule.fixture {
                Fixture::Arena { length } => StoredFixture::Arena { seconds: length.as_secs() },
                Fixture::Quiz => StoredFixture::Quiz,
            },
            variant: schedule.variant.map(Word),
            day: day.map(Word),
            hour: time.hour(),
            minute: time.minute(),
            zone: zone.name().to_owned(),
            role: schedule.role.map(|role| role.0),
            language: Word(schedule.language),
            refusals: schedule.refusals,
        }
    }

    pub fn restore(self, id: ScheduleId, place: Place, next_at: Option<Timestamp>) -> Result<Schedule, Fault> {
        let recurrence = Recurrence {
            day: inner(self.day),
            time: Time::new(self.hour, self.minute, 0, 0).map_err(|_| Fault::Damaged("a time out of range"))?,
            zone: Zone::named(&self.zone).ok_or(Fault::Damaged("an unknown time zone"))?,
        };
        Ok(Schedule {
            id,
            place,
            fixture: match self.fixture {
                StoredFixture::Arena { seconds } => Fixture::Arena { length: Duration::from_secs(seconds) },
                StoredFixture::Quiz => Fixture::Quiz,
            },
            variant: inner(self.variant),
            recurrence,
            role: self.role.map(RoleId),
            language: self.language.0,
            next_at,
            refusals: self.refusals,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct StoredOccasion {
    schedule: i64,
    role: Option<i64>,
    next_at: Option<i64>,
}

impl StoredOccasion {
    pub fn new(Occasion { schedule, role, next_at }: Occasion) -> Self {
        Self { schedule: schedule.0, role: role.map(|role| role.0), next_at: next_at.map(|at| at.0) }
    }

    pub fn restore(self) -> Occasion {
        Occasion {
            schedule: ScheduleId(self.schedule),
            role: self.role.map(RoleId),
            next_at: self.next_at.map(Timestamp),
        }
    }
}
