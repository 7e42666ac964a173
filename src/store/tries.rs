//! Tries at quizzes as rows. Each is its player's alone, so answers of different players touch no row in common.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::AnyConnection;
use sqlx::any::AnyRow;

use super::bulk::{self, Cell};
use super::formats::question::{answers_text, read_answer};
use super::{Fault, Store, quizzes, rows};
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

fn decode(row: &AnyRow, quiz: Arc<Quiz>) -> Result<Try, Fault> {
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

/// Saving fails if one of the quizzes has closed, which a player's session cannot know.
pub async fn save(connection: &mut AnyConnection, tries: Vec<&Try>) -> Result<(), Fault> {
    for quiz in tries.iter().map(|one| one.quiz.id).collect::<BTreeSet<_>>() {
        let open = sqlx::query("SELECT 1 FROM quizzes WHERE id = $1 AND finished_at IS NULL").bind(quiz.0);
        open.fetch_optional(&mut *connection).await?.ok_or(Fault::QuizClosed)?;
    }
    Ok(bulk::upsert(connection, "tries", 2, &tries.into_iter().map(encode).collect::<Vec<_>>()).await?)
}

pub async fn at_open_quizzes(connection: &mut AnyConnection, player: PlayerId) -> Result<Vec<Arc<Try>>, Fault> {
    let query = sqlx::query("SELECT * FROM tries JOIN quizzes ON id = quiz WHERE player = $1 AND finished_at IS NULL");
    let found = query.bind(player.0).fetch_all(connection).await?;
    Ok(rows::all_sound("tries", &found, |row| decode(row, quizzes::decode(row)?.into())))
}

impl Store {
    pub(crate) async fn try_at(&self, quiz: &Arc<Quiz>, player: PlayerId) -> Result<Option<Try>, Fault> {
        let query = sqlx::query("SELECT * FROM tries WHERE quiz = $1 AND player = $2").bind(quiz.id.0).bind(player.0);
        let row = query.fetch_optional(&self.readers).await?;
        Ok(row.and_then(|row| rows::sound("tries", decode(&row, Arc::clone(quiz)))))
    }

    pub(crate) async fn tries_begun(&self, quiz: QuizId) -> Result<i64, Fault> {
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM tries WHERE quiz = $1");
        Ok(query.bind(quiz.0).fetch_one(&self.readers).await?)
    }

    /// Reads one row at a time, so that other requests get their turn in between.
    pub(crate) async fn report(&self, quiz: &Arc<Quiz>) -> Result<Report, Fault> {
        let query =
            sqlx::query("SELECT * FROM tries WHERE quiz = $1 AND answers <> '' ORDER BY score DESC NULLS LAST, player");
        let mut found = query.bind(quiz.id.0).fetch(&self.readers);
        let mut report = Report::new(quiz);
        while let Some(row) = found.try_next().await? {
            if let Some(one) = rows::sound("tries", decode(&row, Arc::clone(quiz))) {
                report.add(one);
            }
            tokio::task::consume_budget().await;
        }
        Ok(report)
    }
}
