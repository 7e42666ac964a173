//! Runs the clocks. Only a sweep ends a game on time, in the same order as moves, so a late click
//! is a move or a forfeit and never both.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};

use super::lock;
use super::metrics::Metrics;
use super::sessions::Sessions;
use crate::model::{ChannelDraft, Game, Notice, PlayerDraft, Service, SessionId, Shards, Uptime};
use crate::store::{Fault, within};

const SWEEP_LIMIT: Duration = Duration::from_secs(20);
/// A thousand schedules at one minute must not keep players waiting for the database.
const SCHEDULES_AT_ONCE: usize = 32;

pub async fn sweep(sessions: &Sessions, uptime: &Mutex<Uptime>, metrics: &Metrics) -> Result<Vec<Notice>, Fault> {
    if lock(uptime).is_down(Service::Database) {
        sessions.store.probe().await?;
        lock(uptime).recovered(Service::Database, sessions.now().steady);
    }
    let shards = lock(uptime).connected_shards();
    if shards.ids.is_empty() {
        return Ok(Vec::new());
    }
    let now = sessions.now();
    let mut due = BTreeSet::from_iter(within(SWEEP_LIMIT, sessions.store.due(&shards, now.steady)).await?);
    due.extend(lock(uptime).channels_with_unseen_races(now.steady).map(SessionId::Channel));
    let tick = async |session| match session {
        SessionId::Player(player) => Ok(sessions.intervene(player, |draft: &mut PlayerDraft| draft.tick()).await?.1),
        SessionId::Channel(channel) => {
            let (renewals, notices) = sessions.intervene(channel, |draft| draft.tick(&mut lock(uptime))).await?;
            for cause in renewals {
                metrics.count_renewal(cause);
            }
            Ok(notices)
        }
    };
    let ticked = join_all(due.into_iter().map(|session| within(SWEEP_LIMIT, tick(session)))).await;
    let mut notices = Vec::new();
    let mut failure = None;
    for news in ticked.into_iter().chain([within(SWEEP_LIMIT, recall_arenas(sessions, uptime)).await]) {
        match news {
            Ok(news) => notices.extend(news),
            Err(fault) => failure = Some(fault),
        }
    }
    // What has been committed must be shown. A fault that lasts is reported by the next sweep.
    failure.filter(|_| notices.is_empty()).map_or(Ok(notices), Err)
}

/// Opens the scheduled events that are due. Their posts are then owed.
pub async fn run_schedules(sessions: &Sessions, shards: &Shards) -> Result<(), Fault> {
    let due = sessions.store.due_schedules(shards, sessions.now().wall).await?;
    let opening = due.into_iter().map(|(channel, setting)| {
        within(SWEEP_LIMIT, sessions.intervene(channel, move |draft: &mut ChannelDraft| draft.run_schedules(setting)))
    });
    let opened: Vec<_> = stream::iter(opening).buffer_unordered(SCHEDULES_AT_ONCE).collect().await;
    opened.into_iter().try_for_each(|opened| opened.map(drop))
}

/// A restart loses the means to edit seats, so each shard's arenas call their players back when it first connects.
async fn recall_arenas(sessions: &Sessions, uptime: &Mutex<Uptime>) -> Result<Vec<Notice>, Fault> {
    let restarted = lock(uptime).unrecalled_shards();
    let mut notices = Vec::new();
    if !restarted.ids.is_empty() {
        for channel in sessions.store.channels_with_arenas(&restarted).await? {
            notices.extend(sessions.intervene(channel, |draft: &mut ChannelDraft| draft.recall_arena()).await?.1);
        }
        lock(uptime).note_recalled(&restarted);
    }
    Ok(notices)
}

/// A stored deadline is put off only when it passes, and a player should see the real one before that.
pub fn show_real_deadline(game: &mut Game, sessions: &Sessions, uptime: &Uptime) {
    if let Some(mut turn) = game.turn {
        turn.deadline = uptime.deadline(game, turn, sessions.limits.of(game), sessions.now().steady);
        game.turn = Some(turn);
    }
}
