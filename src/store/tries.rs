//! Tries at quizzes as rows. Each belongs to its player's session, so answers of different players never conflict.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use super::formats::question::{answers_text, read_answer};
use super::sql::{Cell, Connection, Row, query};
use super::{Fault, Store, bulk, quizzes, rows};
use crate::model::{Player, PlayerId, Quiz, QuizId, Report, Try};

fn encode(one: &Try) -> [(&'static str, Cell); 9] {
    [
        ("quiz", one.quiz.id.0.into()),
        ("player", one.player.id.0.into()),
        ("name", one.player.name.as_str().into()),
        ("answers", answers_text(&one.answers).into()),
        ("millis", i64::try_from(one.spent.as_millis()).unwrap_or(i64::MAX).into()),
        ("asked_at", one.asked_at.map(|at| at.0).into()),
        ("has_read_the_report", one.has_read_the_report.into()),
        ("is_finished", one.is_finished().into()),
        ("score", one.is_ranked().then(|| one.mark().score()).into()),
    ]
}

fn decode(row: &Row, quiz: Arc<Quiz>) -> Result<Try, Fault> {
    let words = rows::get::<&str>(row, "answers")?.split_ascii_whitespace();
    let answers = words.zip(&quiz.questions).map(|(word, question)| read_answer(word, &question.position));
    Ok(Try {
        player: Player::new(rows::get(row, "player")?, rows::get(row, "name")?),
        answers: answers.collect::<Result<_, _>>()?,
        spent: Duration::from_millis(rows::count(row, "millis")?.into()),
        asked_at: rows::timestamp(row, "asked_at")?,
        has_read_the_report: rows::flag(row, "has_read_the_report"),
        quiz,
    })
}

/// Saving fails if one of the quizzes has closed, which a player's session cannot know. The lock that this takes makes
/// a close in another process come wholly before or after.
pub fn save(connection: &mut dyn Connection, tries: Vec<&Try>) -> Result<(), Fault> {
    for quiz in tries.iter().map(|one| one.quiz.id).collect::<BTreeSet<_>>() {
        let lock = query("UPDATE quizzes SET server = server WHERE id = $1 AND finished_at IS NULL");
        if lock.bind(quiz.0).execute(connection)? == 0 {
            return Err(Fault::QuizClosed);
        }
    }
    Ok(bulk::upsert(connection, "tries", 2, &tries.into_iter().map(encode).collect::<Vec<_>>())?)
}

pub fn at_open_quizzes(connection: &mut dyn Connection, player: PlayerId) -> Result<Vec<Arc<Try>>, Fault> {
    let query = query("SELECT * FROM tries JOIN quizzes ON id = quiz WHERE player = $1 AND finished_at IS NULL");
    let found = query.bind(player.0).all(connection)?;
    Ok(rows::all_sound("tries", &found, |row| decode(row, quizzes::decode(row)?.into())))
}

fn report(connection: &mut dyn Connection, quiz: &Arc<Quiz>) -> Result<Report, Fault> {
    let query = query("SELECT * FROM tries WHERE quiz = $1 AND answers <> '' ORDER BY score DESC NULLS LAST, player");
    let mut report = Report::new(quiz);
    query.bind(quiz.id.0).each(connection, |row| {
        if let Some(one) = rows::sound("tries", decode(&row, Arc::clone(quiz))) {
            report.add(one);
        }
        Ok(())
    })?;
    Ok(report)
}

impl Store {
    pub(crate) async fn try_at(&self, quiz: &Arc<Quiz>, player: PlayerId) -> Result<Option<Try>, Fault> {
        let query = query("SELECT * FROM tries WHERE quiz = $1 AND player = $2").bind(quiz.id.0).bind(player.0);
        let row = self.readers.optional(query).await?;
        Ok(row.and_then(|row| rows::sound("tries", decode(&row, Arc::clone(quiz)))))
    }

    /// There is always room for a player who has begun.
    pub(crate) async fn has_room_at(&self, quiz: QuizId, player: PlayerId) -> Result<bool, Fault> {
        let query = query(
            "SELECT 1 WHERE EXISTS (SELECT 1 FROM tries WHERE quiz = $1 AND player = $2)
                OR (SELECT COUNT(*) FROM tries WHERE quiz = $1) < $3",
        );
        let query = query.bind(quiz.0).bind(player.0).bind(Quiz::MOST_PLAYERS);
        Ok(self.readers.optional::<i64>(query).await?.is_some())
    }

    pub(crate) async fn report(&self, quiz: &Arc<Quiz>) -> Result<Report, Fault> {
        let quiz = Arc::clone(quiz);
        self.readers.run(move |connection| report(connection, &quiz)).await
    }
}
