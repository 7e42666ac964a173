//! A quiz's table. Who is excluded is read from the standings, since that may change at any time.

use std::sync::Arc;

use super::sql::{Connection, Query, query};
use super::{Fault, Store};
use crate::model::{Mark, Page, Player, Quiz, QuizId, QuizLine, QuizSummary, Ranked, ServerId, Timestamp};

/// The ranked tries at one quiz, without those of the players whom a server has excluded.
#[derive(Clone, Copy)]
struct Table {
    quiz: QuizId,
    excluding: Option<ServerId>,
}

impl Table {
    fn public(quiz: &Quiz) -> Self {
        Self { quiz: quiz.id, excluding: Some(quiz.place.server) }
    }

    fn page(self, connection: &mut dyn Connection, number: i64, reader: &Player) -> Result<Page<QuizLine>, Fault> {
        let mut page = Page::blank(number, self.players_above(connection, -1)?);
        let lines = self.lines(connection, page.skipped(), Page::<QuizLine>::LENGTH)?;
        let above = match lines.first() {
            // A tie is far quicker to count than all the lines before it.
            Some((score, Some(first))) if page.number > 1 => {
                page.skipped() - self.count(connection, "score = $3 AND player < $4", &[*score, first.player.id.0])?
            }
            _ => 0,
        };
        page.fill(above, lines);
        if page.lines.iter().all(|line| line.holder.player.id != reader.id) {
            page.own = self.line_of(connection, reader)?;
        }
        Ok(page)
    }

    fn players_above(self, connection: &mut dyn Connection, score: i64) -> Result<i64, Fault> {
        self.count(connection, "score > $3", &[score])
    }

    /// Counts the tries that meet a condition, whose `values` are `$3` and so on.
    fn count(self, connection: &mut dyn Connection, condition: &str, values: &[i64]) -> Result<i64, Fault> {
        // The excluded are few, so it is quicker to count them apart than to look everybody up.
        let query = query(format!(
            "SELECT (SELECT COUNT(*) FROM tries WHERE quiz = $1 AND {condition})
                  - (SELECT COUNT(*) FROM standings WHERE server = $2 AND excluded = 1
                     AND (SELECT {condition} FROM tries WHERE quiz = $1 AND player = standings.player))"
        ));
        let query = query.bind(self.quiz.0).bind(self.excluding.map(|server| server.0));
        Ok(values.iter().copied().fold(query, Query::bind).one(connection)?)
    }

    /// The lines from the best on, after skipping some. Each comes with its score.
    fn lines(
        self,
        connection: &mut dyn Connection,
        skipped: i64,
        most: i64,
    ) -> Result<Vec<(i64, Option<QuizLine>)>, Fault> {
        // The inner query skips on the index alone.
        let query = query(
            "SELECT page.score, page.player, name, is_finished FROM (
                 SELECT player, score FROM tries WHERE quiz = $1 AND score >= 0
                 AND player NOT IN (SELECT player FROM standings WHERE server = $2 AND excluded = 1)
                 ORDER BY score DESC, player LIMIT $3 OFFSET $4) AS page
             CROSS JOIN tries WHERE tries.quiz = $1 AND tries.player = page.player ORDER BY page.score DESC, page.player",
        );
        let query = query.bind(self.quiz.0).bind(self.excluding.map(|server| server.0)).bind(most).bind(skipped);
        let line = |(score, id, name, is_finished): (i64, i64, String, i64)| {
            (score, Some(line(Player::new(id, &name), score, is_finished)))
        };
        Ok(query.all(connection)?.into_iter().map(line).collect())
    }

    fn line_of(self, connection: &mut dyn Connection, player: &Player) -> Result<Option<Ranked<QuizLine>>, Fault> {
        let query = query(
            "SELECT score, is_finished FROM tries WHERE quiz = $1 AND player = $3 AND score IS NOT NULL
             AND NOT EXISTS (SELECT 1 FROM standings WHERE server = $2 AND player = $3 AND excluded = 1)",
        );
        let query = query.bind(self.quiz.0).bind(self.excluding.map(|server| server.0)).bind(player.id.0);
        let Some((score, is_finished)) = query.optional(connection)? else { return Ok(None) };
        let holder = line(player.clone(), score, is_finished);
        Ok(Some(Ranked { rank: self.players_above(connection, score)? + 1, holder }))
    }
}

fn line(player: Player, score: i64, is_finished: i64) -> QuizLine {
    QuizLine { player, mark: Mark::of_score(score), is_finished: is_finished != 0 }
}

/// Those who answered every question and are not excluded, each with their rank among them.
pub fn finishers(connection: &mut dyn Connection, quiz: QuizId, server: ServerId) -> Result<Vec<(Player, i64)>, Fault> {
    let query = query(
        "SELECT player, name, RANK() OVER (ORDER BY score DESC) FROM tries WHERE quiz = $1 AND is_finished = 1
         AND score IS NOT NULL AND player NOT IN (SELECT player FROM standings WHERE server = $2 AND excluded = 1)",
    );
    let found: Vec<(i64, String, i64)> = query.bind(quiz.0).bind(server.0).all(connection)?;
    Ok(found.into_iter().map(|(id, name, rank)| (Player::new(id, &name), rank)).collect())
}

/// No name or mark of a private quiz is read, so that no public message can show one.
fn summary(connection: &mut dyn Connection, quiz: Arc<Quiz>, now: Timestamp) -> Result<QuizSummary, Fault> {
    const LISTED: i64 = 25;
    let table = Table::public(&quiz);
    let mut summary = QuizSummary { players: table.players_above(connection, -1)?, ..QuizSummary::unplayed(quiz, now) };
    if !summary.quiz.is_private {
        let mut top = Page::blank(1, LISTED);
        top.fill(0, table.lines(connection, 0, LISTED)?);
        if let Some(first) = top.lines.first().filter(|_| summary.quiz.is_closed) {
            summary.winners = table.players_above(connection, first.holder.mark.score() - 1)?;
        }
        summary.top = top.lines;
    }
    Ok(summary)
}

impl Store {
    /// Only the reader of the report sees the excluded. A page past either end gives that end.
    pub(crate) async fn quiz_page(
        &self,
        quiz: &Quiz,
        number: i64,
        reader: &Player,
        lists_the_excluded: bool,
    ) -> Result<Page<QuizLine>, Fault> {
        let table = if lists_the_excluded { Table { quiz: quiz.id, excluding: None } } else { Table::public(quiz) };
        let reader = reader.clone();
        self.readers.run(move |connection| table.page(connection, number, &reader)).await
    }

    pub(crate) async fn quiz_summary(&self, quiz: Arc<Quiz>, now: Timestamp) -> Result<QuizSummary, Fault> {
        self.readers.run(move |connection| summary(connection, quiz, now)).await
    }
}
