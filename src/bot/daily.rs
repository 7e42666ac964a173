//! The daily puzzle: one try per player and UTC date, wherever it is asked for.

use super::Reply;
use super::context::{Context, Handled};
use crate::command::Target;
use crate::model::{Daily, Draft, Game, Purpose, Refusal};

pub async fn today(context: &mut Context<'_>) -> Handled {
    let (player, language) = (&context.request.player, context.request.language);
    context
        .change(context.player_session(), |draft| {
            let day = draft.dealer.now.day();
            let yesterday = draft.game(Daily::id(day.previous()));
            let unfinished = draft.unfinished_daily(day.previous()).map(|_| day.previous());
            if let Some(game) = draft.game(Daily::id(day)) {
                return Ok(Reply::Daily(game.clone().hosted_by(player), unfinished));
            }
            let daily = Daily { day, streak_before: yesterday.map_or(0, Daily::streak_through), is_shared: false };
            let game = daily.begin(player.clone(), language);
            draft.start(game.clone());
            Ok(Reply::Daily(game, unfinished))
        })
        .await
}

/// Yesterday's puzzle may be solved after today's was begun, and the streak then runs through both.
pub fn carry_streak(draft: &mut Draft, game: &Game) {
    if let (Some(solved), streak_before @ 1..) = (game.purpose.daily(), Daily::streak_through(game))
        && let Some(mut next) = draft.game(Daily::id(solved.day.next())).cloned()
        && let Purpose::Daily(daily) = &mut next.purpose
    {
        daily.streak_before = streak_before;
        draft.update(&next);
    }
}

pub async fn share(context: &mut Context<'_>, target: Target) -> Handled {
    let (Target::Daily(day), player) = (target, &context.request.player) else {
        return Err(Refusal::UnknownControl.into());
    };
    context.require_not_hidden()?;
    let language = context.public_language(context.profile().await?.1);
    context
        .change(context.player_session(), |draft| {
            let mut game = draft.game(Daily::id(day)).ok_or(Refusal::DailyClosed)?.clone().hosted_by(player);
            game.end.ok_or(Refusal::StillRunning)?;
            match &mut game.purpose {
                Purpose::Daily(daily) if !daily.is_shared => daily.is_shared = true,
                _ => return Err(Refusal::AlreadyShared),
            }
            draft.update(&game);
            Ok(Reply::SharedDaily(game, language))
        })
        .await
}
