//! Schedules, as moderators see them, and what their events say of them.

use std::sync::Arc;

use super::audience::{bold, joined, say, small};
use super::screen::first_that_fits;
use super::{Audience, Screen, Tone};
use crate::command::{Control, DAYS};
use crate::model::{Fixture, Occasion, Recurrence, RoleId, Schedule};

fn mention(role: RoleId) -> String {
    format!("<@&{}>", role.0)
}

/// An event's opening post pings its schedule's role, and nobody else.
pub fn with_its_ping(screen: Screen, occasion: Option<Occasion>) -> Screen {
    match occasion.and_then(|occasion| occasion.role) {
        Some(role) => Screen { text: format!("{}\n{}", mention(role), screen.text), pinged_role: Some(role), ..screen },
        None => screen,
    }
}

pub fn league_note(occasion: Option<Occasion>, to: Audience) -> Option<String> {
    occasion.map(|_| small(say!(to, "counts-for-the-league")))
}

pub fn next_one(occasion: Option<Occasion>, to: Audience) -> Option<String> {
    Some(format!("📅 {}", say!(to, "next-event", date = to.date_and_time(occasion?.next_at?))))
}

/// What it opens and where, and then when.
fn described(schedule: &Schedule, to: Audience) -> [String; 2] {
    let Recurrence { day, time, zone } = &schedule.recurrence;
    let mut what = match schedule.fixture {
        Fixture::Arena { length } => vec![bold(say!(to, "arena-title")), to.period(length)],
        Fixture::Quiz => vec![bold(say!(to, "quiz-title"))],
    };
    what.extend([to.variant_or_mixed(schedule.variant), format!("<#{}>", schedule.place.channel.0)]);
    what.extend(schedule.role.map(mention));
    let day = DAYS[day.map_or(DAYS.len() - 1, |day| day.to_monday_zero_offset().unsigned_abs().into())];
    [what.join(" · "), format!("{} · {} · `{}`", say!(to, "day-name", day = day), time.strftime("%H:%M"), zone.name())]
}

pub fn set(schedule: &Schedule, is_replacement: bool, cannot_ping: bool, to: Audience) -> Screen {
    let mut lines = vec![format!("✅ {}", say!(to, "schedule-set"))];
    lines.extend(described(schedule, to));
    lines.extend(next_one(Some(schedule.occasion()), to));
    lines.extend(is_replacement.then(|| say!(to, "schedule-replaced")));
    lines.extend(cannot_ping.then(|| format!("⚠️ {}", say!(to, "schedule-cannot-ping"))));
    lines.push(small(say!(to, "schedule-how-to-remove")));
    Screen::private(lines.join("\n"))
}

pub fn list(schedules: &[Arc<Schedule>], to: Audience) -> Screen {
    if schedules.is_empty() {
        return Screen::private(say!(to, "no-schedules"));
    }
    let text = |lines_each: usize| {
        let entry = |(schedule, number): (&Arc<Schedule>, usize)| {
            let next = schedule
                .next_at
                .map_or_else(|| format!("⏸️ {}", say!(to, "schedule-paused")), |at| to.date_and_time(at));
            format!("{} · {}\n{next}", bold(number), described(schedule, to)[..lines_each].join("\n"))
        };
        let why = schedules.iter().any(|schedule| schedule.next_at.is_none()).then(|| say!(to, "schedule-why-paused"));
        joined(schedules.iter().zip(1..).map(entry).chain(why), "\n\n")
    };
    let remove = |(schedule, number): (&Arc<Schedule>, usize)| {
        Tone::Danger.button(say!(to, "button-remove", number = number), Control::Unschedule(schedule.id))
    };
    Screen::private(first_that_fits([2, 1].map(text))).with_buttons(schedules.iter().zip(1..).map(remove))
}
