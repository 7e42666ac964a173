//! Quizzes as rows.

use std::sync::Arc;

use super::formats::quiz::StoredQuiz;
use super::sql::{Cell, Connection, Row, query};
use super::{Fault, Store, bulk, honours, rows};
use crate::model::{ChannelId, EventId, Now, PlayerId, Quiz, QuizId, Timestamp};

pub fn decode(row: &Row) -> Result<Quiz, Fault> {
    rows::json::<StoredQuiz>(row, "details")?.restore(
        QuizId(rows::get(row, "id")?),
        rows::place(row)?,
        rows::player(row, "setter", "setter_name")?,
        rows::timestamp(row, "finished_at")?.is_some(),
    )
}

pub fn save(connection: &mut dyn Connection, quizzes: Vec<&Quiz>, now: Now) -> Result<(), Fault> {
    let is_honoured = |quiz: &Quiz| quiz.is_closed && quiz.occasion.is_some();
    // A quiz that closed while the bot was down counts for the month in which it did.
    let month = |quiz: &Quiz| Now { wall: now.on_the_wall(quiz.closes_at), ..now }.day().month();
    let mut encoded = Vec::new();
    for &quiz in &quizzes {
        encoded.push([
            ("id", Cell::from(quiz.id.0)),
            ("server", quiz.place.server.0.into()),
            ("channel", quiz.place.channel.0.into()),
            ("setter", quiz.setter.as_ref().map(|setter| setter.id.0).into()),
            ("setter_name", quiz.setter.as_ref().map(|setter| setter.name.as_str()).into()),
            ("details", serde_json::to_string(&StoredQuiz::new(quiz))?.into()),
            ("finished_at", quiz.is_closed.then_some(now.steady.0).into()),
            ("honoured_in", is_honoured(quiz).then(|| i64::from(month(quiz).0)).into()),
        ]);
    }
    bulk::upsert(connection, "quizzes", 1, &encoded)?;
    for quiz in quizzes.into_iter().filter(|quiz| is_honoured(quiz)) {
        honours::award(connection, EventId::Quiz(quiz.id), quiz.place.server, month(quiz))?;
    }
    Ok(())
}

pub fn open(connection: &mut dyn Connection, channel: ChannelId) -> Result<Vec<Row>, Fault> {
    let query = query("SELECT * FROM quizzes WHERE channel = $1 AND finished_at IS NULL");
    Ok(query.bind(channel.0).all(connection)?)
}

/// Closes damaged quizzes.
pub fn abandon(connection: &mut dyn Connection, ids: &[[i64; 1]], now: Timestamp) -> Result<(), Fault> {
    bulk::for_each(connection, &format!("UPDATE quizzes SET finished_at = {}", now.0), ["id"], ids)?;
    Ok(())
}

impl Store {
    pub(crate) async fn quiz(&self, id: QuizId) -> Result<Option<Arc<Quiz>>, Fault> {
        let row = self.readers.optional(query("SELECT * FROM quizzes WHERE id = $1").bind(id.0)).await?;
        Ok(row.and_then(|row| rows::sound("quizzes", decode(&row))).map(Arc::new))
    }

    pub(crate) async fn open_quizzes_of(&self, setter: PlayerId) -> Result<Vec<Arc<Quiz>>, Fault> {
        let query = query("SELECT * FROM quizzes WHERE setter = $1 AND finished_at IS NULL ORDER BY id");
        Ok(rows::all_sound("quizzes", &self.readers.all(query.bind(setter.0)).await?, decode))
    }
}
