//! Daily puzzles and best streaks as rows. They hold no names.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::formats::game::{GameColumns, StoredGame, moves_text};
use super::sql::{Cell, Connection, Row, query};
use super::{Fault, Store, bulk, rows};
use crate::model::{Daily, Day, Game, Place, Player, PlayerId, PlayerSession};

fn decode(row: &Row) -> Result<Game, Fault> {
    let day = Day(rows::count(row, "day")?);
    rows::json::<StoredGame>(row, "details")?.restore(GameColumns {
        id: Daily::id(day),
        place: Place::NOWHERE,
        host: Player::new(rows::get(row, "player")?, ""),
        rival: Player::forgotten(),
        daily: Some((day, rows::count(row, "streak_before")?)),
        moves: rows::get(row, "moves")?,
        deadline: None,
        finished_at: rows::timestamp(row, "finished_at")?,
    })
}

pub fn save(connection: &mut dyn Connection, games: Vec<&Game>) -> Result<(), Fault> {
    let mut dailies = Vec::new();
    let mut streaks = BTreeMap::new();
    for game in games {
        let Some(Daily { day, streak_before, .. }) = game.purpose.daily() else { continue };
        let row: [(&str, Cell); 6] = [
            ("player", game.host.id.0.into()),
            ("day", i64::from(day.0).into()),
            ("streak_before", i64::from(streak_before).into()),
            ("details", serde_json::to_string(&StoredGame::new(game))?.into()),
            ("moves", moves_text(game).into()),
            ("finished_at", game.end.map(|end| end.at.0).into()),
        ];
        dailies.push(row);
        if let streak @ 1.. = Daily::streak_through(game) {
            streaks.entry(game.host.id).and_modify(|best: &mut u32| *best = streak.max(*best)).or_insert(streak);
        }
    }
    if dailies.is_empty() {
        return Ok(());
    }
    bulk::upsert(connection, "dailies", 2, &dailies)?;
    let streak = |(player, best): (PlayerId, u32)| [("player", Cell::from(player.0)), ("best", i64::from(best).into())];
    let on_conflict = bulk::overwriting("player", &["best"]) + " WHERE excluded.best > streaks.best";
    bulk::insert(connection, "streaks", &streaks.into_iter().map(streak).collect::<Vec<_>>(), &on_conflict)?;
    Ok(())
}

/// A player's latest dailies, oldest first.
pub fn latest(connection: &mut dyn Connection, player: PlayerId) -> Result<Vec<Arc<Game>>, Fault> {
    let query = query("SELECT * FROM dailies WHERE player = $1 ORDER BY day DESC LIMIT $2");
    let mut found = query.bind(player.0).bind(i64::from(PlayerSession::KEPT_DAILIES)).all(connection)?;
    found.reverse();
    Ok(rows::all_sound("dailies", &found, decode))
}

impl Store {
    pub(crate) async fn daily(&self, player: PlayerId, day: Day) -> Result<Option<Game>, Fault> {
        let query = query("SELECT * FROM dailies WHERE player = $1 AND day = $2");
        let row = self.readers.optional(query.bind(player.0).bind(i64::from(day.0))).await?;
        Ok(row.and_then(|row| rows::sound("dailies", decode(&row))))
    }

    pub(crate) async fn latest_dailies(&self, player: PlayerId) -> Result<Vec<Arc<Game>>, Fault> {
        self.readers.run(move |connection| latest(connection, player)).await
    }

    pub(crate) async fn best_streak(&self, player: PlayerId) -> Result<i64, Fault> {
        let query = query("SELECT best FROM streaks WHERE player = $1");
        Ok(self.readers.optional(query.bind(player.0)).await?.unwrap_or(0))
    }
}
