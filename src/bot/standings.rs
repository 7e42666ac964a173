//! Leaderboards and stats.

use super::context::{Context, Handled};
use super::{Reply, Stats};
use crate::model::{Daily, Leaderboard, Player, Ranked, Refusal, ServerId};

pub async fn leaderboard(context: &Context<'_>, leaderboard: Leaderboard, number: i64, in_place: bool) -> Handled {
    let (store, server, today) = (context.store(), context.request.place.server, context.now().day());
    if server == ServerId::DIRECT {
        return Err(Refusal::ServersOnly.into());
    }
    let ((standing, setting), month) = (context.profile().await?, today.month());
    let page = store.page(server, leaderboard, number, month).await?;
    let own = if page.lines.iter().any(|line| line.holder.player.id == standing.player.id) {
        None
    } else {
        store.rank(&standing, leaderboard, today).await?.map(|rank| Ranked { rank, holder: standing })
    };
    let last_months_winners = if leaderboard == Leaderboard::Sprint {
        store.sprint_winners(server, month.previous()).await?
    } else {
        Vec::new()
    };
    Ok(Reply::Leaderboard {
        page,
        own,
        month,
        last_months_winners,
        in_place,
        language: context.public_language(setting),
    })
}

pub async fn stats(context: &Context<'_>, player: Option<&Player>) -> Handled {
    let (store, server, today) = (context.store(), context.request.place.server, context.now().day());
    let player = player.unwrap_or(&context.request.player);
    if server == ServerId::DIRECT && player.id != context.request.player.id {
        return Err(Refusal::OwnStatsOnly.into());
    }
    let (standing, setting) = store.profile(server, player).await?;
    let stats = Stats {
        month: today.month(),
        solo_rank: store.rank(&standing, Leaderboard::Solo, today).await?,
        duels_rank: store.rank(&standing, Leaderboard::Duels, today).await?,
        sprint_rank: store.rank(&standing, Leaderboard::Sprint, today).await?,
        daily_streak: Daily::streak(&store.latest_dailies(player.id).await?, today),
        best_daily_streak: store.best_streak(player.id).await?,
        standing,
    };
    Ok(Reply::Stats(stats, context.public_language(setting)))
}
