//! Daily puzzles as rows. They belong to no channel, so each write names the moves that it follows.

use sqlx::Row;

use super::{Fault, Store, games};
use crate::model::{Daily, Day, Game, GameId, Place, Player};

impl Store {
    /// A player's puzzle of one day, to be shown in `place`.
    pub(crate) async fn daily(&self, player: &Player, day: Day, place: Place) -> Result<Option<Game>, Fault> {
        let query = sqlx::query("SELECT * FROM dailies WHERE player = $1 AND day = $2");
        let Some(row) = query.bind(player.id.0).bind(i64::from(day.0)).fetch_optional(&self.readers).await? else {
            return Ok(None);
        };
        let mut game = games::restore(&row, GameId(day.0.into()), place, player.clone(), Player::forgotten())?;
        let streak_before = row.try_get::<i64, _>("streak_before")?.try_into().unwrap_or(0);
        game.daily = Some(Daily { day, streak_before });
        Ok(Some(game))
    }

    /// Stores a daily that was unfinished after `follows` moves, or with `None` a new one.
    pub(crate) async fn save_daily(&self, game: &Game, daily: Daily, follows: Option<usize>) -> Result<(), Fault> {
        // A move never inserts, or it could bring back a player who has just been erased.
        let query = sqlx::query(match follows {
            None => "INSERT INTO dailies VALUES ($1, $2, $3, $4, $5, $6)",
            Some(_) => {
                "UPDATE dailies SET streak_before = $3, details = $4, moves = $5, finished_at = $6
                 WHERE player = $1 AND day = $2 AND moves = $7 AND finished_at IS NULL"
            }
        });
        let query = query
            .bind(game.host.id.0)
            .bind(i64::from(daily.day.0))
            .bind(i64::from(daily.streak_before))
            .bind(games::details(game)?)
            .bind(games::words(game.moves()))
            .bind(game.end.map(|end| end.at.0));
        let query =
            follows.into_iter().fold(query, |query, moves| query.bind(games::words(game.moves().iter().take(moves))));
        let saved = query.execute(&self.writing.pool).await?;
        if saved.rows_affected() == 1 { Ok(()) } else { Err(Fault::Stale) }
    }
}
