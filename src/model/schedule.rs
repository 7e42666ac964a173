//! A schedule: an arena or a quiz that opens by itself, every week or every day.

use std::time::Duration;

use jiff::civil::{Time, Weekday};

use super::{Language, Place, Recurrence, RoleId, ScheduleId, Timestamp, Zone};
use crate::nim::Variant;

/// What a schedule opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixture {
    Arena { length: Duration },
    Quiz,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Role {
    pub id: RoleId,
    pub is_mentionable: bool,
}

/// A schedule as a moderator asks for it.
#[derive(Clone, Debug, PartialEq)]
pub struct SchedulePlan {
    pub fixture: Fixture,
    pub variant: Option<Variant>,
    pub day: Option<Weekday>,
    pub time: Time,
    /// `None`: that of the server's newest schedule.
    pub zone: Option<Zone>,
    pub role: Option<Role>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Schedule {
    pub id: ScheduleId,
    pub place: Place,
    pub fixture: Fixture,
    /// `None`: mixed.
    pub variant: Option<Variant>,
    pub recurrence: Recurrence,
    pub role: Option<RoleId>,
    /// The language of its events, unless the server has set one.
    pub language: Language,
    /// This is on the wall clock. `None` while it is paused.
    pub next_at: Option<Timestamp>,
    /// How many of its opening posts in a row Discord has refused.
    pub refusals: u8,
}

/// What an event knows of the schedule that opened it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occasion {
    pub schedule: ScheduleId,
    /// The role that its opening post pings.
    pub role: Option<RoleId>,
    /// When the next is, on the wall clock. `None` once the schedule has been removed.
    pub next_at: Option<Timestamp>,
}

impl Schedule {
    pub const MOST_IN_A_SERVER: usize = 10;
    pub const REFUSALS_TO_PAUSE: u8 = 3;
    /// A next time that is further off than this was worked out on a wall clock that has since been set back.
    pub const LONGEST_WAIT: Duration = Duration::from_hours(8 * 24);

    /// Setting the same event at the same time again replaces a schedule.
    pub fn replaces(&self, other: &Self) -> bool {
        let is_same_kind = std::mem::discriminant(&self.fixture) == std::mem::discriminant(&other.fixture);
        is_same_kind && self.place == other.place && self.recurrence == other.recurrence
    }

    pub fn occasion(&self) -> Occasion {
        Occasion { schedule: self.id, role: self.role, next_at: self.next_at }
    }
}
