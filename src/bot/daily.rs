//! The daily puzzle: one try per player and UTC date, wherever it is asked for.

use super::Reply;
use super::context::{Context, Handled};
use crate::command::Target;
use crate::model::{Daily, PlayerWrite, Purpose, Refusal};

pub async fn today(context: &mut Context<'_>) -> Handled {
    let request = context.request;
    context
        .for_player(|draft| {
            let day = draft.dealer.now.day();
            let unfinished = draft.unfinished_daily(day.previous()).map(|_| day.previous());
            if let Some(game) = draft.daily(day) {
                return Ok(Reply::Daily(game.clone().hosted_by(&request.player), unfinished));
            }
            let mut game =
                Daily { day, streak_before: 0, is_shared: false }.begin(request.player.clone(), request.language);
            draft.save_daily(&mut game);
            Ok(Reply::Daily(game, unfinished))
        })
        .await
}

pub async fn share(context: &mut Context<'_>, target: Target) -> Handled {
    let Target::Daily(day) = target else { return Err(Refusal::UnknownControl.into()) };
    let player = &context.request.player;
    context.require_not_hidden()?;
    let language = context.public_language(context.profile().await?.1);
    context
        .for_player(|draft| {
            let mut game = draft.daily(day).ok_or(Refusal::DailyClosed)?.clone().hosted_by(player);
            game.end.ok_or(Refusal::StillRunning)?;
            let daily = game.purpose.daily().filter(|daily| !daily.is_shared).ok_or(Refusal::AlreadyShared)?;
            game.purpose = Purpose::Daily(Daily { is_shared: true, ..daily });
            draft.write(PlayerWrite::Daily(game.clone().into()));
            Ok(Reply::SharedDaily(game, language))
        })
        .await
}
