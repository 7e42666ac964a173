//! Leaderboards and stats.

use std::sync::Arc;

use super::context::{Context, Handled};
use super::{Reply, Stats, Table};
use crate::command::Paging;
use crate::model::{Contest, Daily, Leaderboard, Player, Refusal, ServerId};

/// A slash command's page is public. One that a button asks for, with `paging`, is private.
pub async fn leaderboard(context: &Context<'_>, kind: Contest, number: i64, paging: Option<Paging>) -> Handled {
    let store = context.store();
    let server = context.request.place.server;
    if server == ServerId::DIRECT {
        return Err(Refusal::ServersOnly.into());
    }
    let leaderboard = Leaderboard::of(server, kind, context.now().day().month());
    let (standing, setting) = context.profile().await?;
    let last_month = match leaderboard.previous() {
        Some(previous) => store.winners(previous).await?,
        None => None,
    };
    let page = store.page(leaderboard, number, standing).await?;
    let language = context.public_language(setting);
    let next_event = if kind == Contest::League { store.next_event(server).await? } else { None };
    Ok(Reply::Leaderboard(Box::new(Table { leaderboard, page, last_month, next_event, language }), paging))
}

pub async fn stats(context: &Context<'_>, player: Option<&Player>) -> Handled {
    let request = context.request;
    let store = context.store();
    let server = request.place.server;
    let player = player.unwrap_or(&request.player);
    let is_own = player.id == request.player.id;
    if server == ServerId::DIRECT && !is_own {
        return Err(Refusal::OwnStatsOnly.into());
    }
    let (standing, setting) = store.profile(server, player).await?;
    if standing.excluded && !is_own {
        return Err(Refusal::HiddenStats.into());
    }
    let month = context.now().day().month();
    let mut ranks = Vec::new();
    for kind in Contest::ALL {
        ranks.extend(store.rank(&standing, Leaderboard::of(server, kind, month)).await?.map(|rank| (kind, rank)));
    }
    let dailies = store.latest_dailies(player.id).await?;
    let stats = Stats {
        month,
        ranks,
        lessons_passed: store.course(player.id).await?.map_or(0, |course| course.passed.len()),
        daily_streak: Daily::streak(dailies.iter().map(Arc::as_ref), context.now().steady),
        best_daily_streak: store.best_streak(player.id).await?,
        standing,
    };
    Ok(Reply::Stats(Box::new(stats), context.public_language(setting)))
}
