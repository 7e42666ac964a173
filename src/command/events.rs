//! Parses the commands that set up an event: an arena, a quiz, or a schedule of either.

use std::time::Duration;

use jiff::civil::Weekday;

use super::catalog::{
    ANY_VARIANT, ARENA_VARIANT, DAY, DIFFICULTY, EVENT, HOURS, LAST, MAX_TAKE, MINUTES, PILES, QUESTIONS, ROLE, TAKES,
    TIME, ZONE, setup_of,
};
use super::options::Options;
use super::{Command, times};
use crate::model::{Fixture, Quiz, QuizPlan, Refusal, SchedulePlan};
use crate::nim::{Difficulty, Syllabus, Variant};

/// The choices of `day`, from Monday on.
pub const DAYS: [&str; 8] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "daily"];

pub fn arena(given: &Options) -> Result<Command, Refusal> {
    Ok(Command::Arena { variant: arena_variant(given)?, length: arena_length(given)? })
}

/// `None`: mixed.
fn arena_variant(given: &Options) -> Result<Option<Variant>, Refusal> {
    Ok(given.choice::<String>(&ARENA_VARIANT)?.map_or(Some(Variant::Marbles), |name| name.parse().ok()))
}

fn arena_length(given: &Options) -> Result<Duration, Refusal> {
    Ok(Duration::from_mins(given.number(&MINUTES)?.unwrap_or(15).unsigned_abs()))
}

/// `None`: mixed, or not given.
fn quiz_variant(given: &Options) -> Result<Option<Variant>, Refusal> {
    Ok(given.choice::<String>(&ANY_VARIANT)?.and_then(|name| name.parse().ok()))
}

pub fn quiz(given: &Options) -> Result<Command, Refusal> {
    let variant = quiz_variant(given)?;
    let setup = setup_of(variant, given)?;
    let difficulty = given.choice(&DIFFICULTY)?.unwrap_or(Difficulty::Easy);
    let own_rule = [PILES, MAX_TAKE, TAKES, LAST].into_iter().find(|option| given.has(option));
    let syllabus = match (variant, own_rule, setup.piles) {
        (None, None, _) => Syllabus::Mixed(difficulty),
        (None, Some(option), _) if given.has(&ANY_VARIANT) => {
            return Err(Refusal::DoesNotFit { option: option.name, fitting: vec![setup.rules.variant] });
        }
        (.., Some(piles)) => Syllabus::Piles(setup.rules, piles),
        (.., None) => Syllabus::Rules(setup.rules, difficulty),
    };
    Ok(Command::Quiz(QuizPlan {
        syllabus,
        questions: given.number(&QUESTIONS)?.and_then(|count| count.try_into().ok()).unwrap_or(Quiz::USUAL_QUESTIONS),
        length: Duration::from_hours(given.number(&HOURS)?.unwrap_or(24).unsigned_abs()),
        is_private: setup.is_private,
    }))
}

pub fn schedule(given: &Options) -> Result<Command, Refusal> {
    if given.is_empty() {
        return Ok(Command::Schedule(None));
    }
    let needed = (given.choice::<String>(&EVENT)?, given.choice::<String>(&DAY)?, given.text(&TIME)?);
    let (Some(event), Some(day), Some(time)) = needed else { return Err(Refusal::IncompleteSchedule) };
    let (fixture, variant) = match event.as_str() {
        "arena" => (Fixture::Arena { length: arena_length(given)? }, arena_variant(given)?),
        _ if given.has(&MINUTES) => return Err(Refusal::MinutesOfAQuiz),
        _ => (Fixture::Quiz, quiz_variant(given)?),
    };
    let mut weekdays = Weekday::Monday.cycle_forward().take(7).zip(DAYS);
    Ok(Command::Schedule(Some(Box::new(SchedulePlan {
        fixture,
        variant,
        day: weekdays.find(|(_, name)| *name == day).map(|(weekday, _)| weekday),
        time: times::time_of_day(time).ok_or(Refusal::UnreadableTime)?,
        zone: given.text(&ZONE)?.map(|zone| times::zone(zone).ok_or(Refusal::UnreadableZone)).transpose()?,
        role: given.role(&ROLE)?,
    }))))
}
