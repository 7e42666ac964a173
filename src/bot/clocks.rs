//! Runs the clocks. Only a sweep ends a game on time, in the same order as moves, so a late click
//! is a move or a forfeit and never both.

use std::sync::Mutex;
use std::time::Duration;

use futures_util::future::join_all;

use super::lock;
use super::sessions::Sessions;
use crate::model::{Game, Limits, Notice, Service, Uptime};
use crate::store::{Fault, within};

const SWEEP_LIMIT: Duration = Duration::from_secs(20);

pub async fn sweep(sessions: &Sessions, uptime: &Mutex<Uptime>) -> Result<Vec<Notice>, Fault> {
    if lock(uptime).is_down(Service::Database) {
        sessions.store.probe().await?;
        lock(uptime).recovered(Service::Database, sessions.now().steady);
    }
    let shards = lock(uptime).connected_shards();
    if shards.ids.is_empty() {
        return Ok(Vec::new());
    }
    let due = within(SWEEP_LIMIT, sessions.store.due(&shards, sessions.now().steady)).await?;
    let ticks =
        due.into_iter().map(|id| within(SWEEP_LIMIT, sessions.intervene(id, |draft| draft.tick(&mut lock(uptime)))));
    let (mut notices, mut failure) = (Vec::new(), None);
    for ticked in join_all(ticks).await {
        match ticked {
            Ok(((), news)) => notices.extend(news),
            Err(fault) => failure = Some(fault),
        }
    }
    // What has been committed must be shown. A fault that lasts is reported by the next sweep.
    failure.filter(|_| notices.is_empty()).map_or(Ok(notices), Err)
}

/// A stored deadline is put off only when it passes, and a player should see the real one before that.
pub fn show_real_deadline(game: &mut Game, uptime: &Uptime, limits: &Limits) {
    let limit = limits.of(game);
    if let Some(turn) = &mut game.turn {
        turn.deadline = uptime.deadline(game.place.server, turn.deadline, limit);
    }
}
