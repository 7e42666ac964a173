//! Players' ways through the lessons, as rows.

use super::formats::Spelling;
use super::formats::course::StoredCourse;
use super::sql::{Cell, Connection, Row, query};
use super::{Fault, Store, bulk, rows};
use crate::model::{Course, PlayerId};
use crate::nim::Lesson;

fn encode(course: &Course) -> Result<[(&'static str, Cell); 3], Fault> {
    let passed: Vec<&str> = course.passed.iter().map(|lesson| lesson.spell()).collect();
    Ok([
        ("player", course.player.0.into()),
        ("passed", passed.join(" ").into()),
        ("details", serde_json::to_string(&StoredCourse::new(course))?.into()),
    ])
}

/// Damage to the details costs the player their place in a lesson, but none that they have passed.
fn decode(row: &Row) -> Result<Course, Fault> {
    let player = PlayerId(rows::get(row, "player")?);
    let course = rows::json::<StoredCourse>(row, "details").and_then(|stored| stored.restore(player));
    let passed = rows::get::<&str>(row, "passed")?.split(' ').filter_map(Lesson::read).collect();
    Ok(Course { passed, ..rows::sound("courses", course).unwrap_or_else(|| Course::new(player)) })
}

pub fn save(connection: &mut dyn Connection, courses: Vec<&Course>) -> Result<(), Fault> {
    let rows: Vec<_> = courses.into_iter().map(encode).collect::<Result<_, _>>()?;
    Ok(bulk::upsert(connection, "courses", 1, &rows)?)
}

pub fn load(connection: &mut dyn Connection, player: PlayerId) -> Result<Option<Course>, Fault> {
    let row = query("SELECT * FROM courses WHERE player = $1").bind(player.0).optional(connection)?;
    Ok(row.and_then(|row| rows::sound("courses", decode(&row))))
}

impl Store {
    pub(crate) async fn course(&self, player: PlayerId) -> Result<Option<Course>, Fault> {
        self.readers.run(move |connection| load(connection, player)).await
    }
}
