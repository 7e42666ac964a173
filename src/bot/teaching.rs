//! Rules and reviews. Hints act on a running game, so they are in `play`.

use super::context::{Context, Handled};
use super::{Reply, play};
use crate::command::{Action, Target};
use crate::model::{Game, Refusal, Setup, Side};
use crate::nim::{Level, Variant};

pub async fn rules(context: &mut Context<'_>, variant: Option<Variant>) -> Handled {
    if let Some(variant) = variant {
        return Ok(Reply::RulesOf(variant));
    }
    let player = context.request.player.id;
    if let Some(game) = context.in_channel(|draft| Ok(draft.game_of(player).cloned())).await? {
        return Ok(Reply::RulesOfGame(game));
    }
    context
        .for_player(|draft| {
            let today = draft.dealer.now.day();
            Ok(match (draft.running_sprint(), draft.daily(today).or(draft.unfinished_daily(today.previous()))) {
                (Some(sprint), _) => Reply::RulesOfPosition(sprint.question.position),
                (_, Some(daily)) => Reply::RulesOfGame(daily.clone()),
                _ => Reply::RulesOf(Variant::Marbles),
            })
        })
        .await
}

pub async fn review_last(context: &mut Context<'_>) -> Handled {
    let player = &context.request.player;
    let dailies =
        context.store().latest_dailies(player.id).await?.into_iter().map(|daily| Game::clone(&daily).hosted_by(player));
    let games = dailies.chain(context.store().last_result(context.request.place.server, player.id).await?);
    review(games.max_by_key(|game| game.end.map(|end| end.at)).ok_or(Refusal::NothingToReview)?)
}

pub async fn click(context: &mut Context<'_>, target: Target, action: Action) -> Handled {
    let game = play::stored(context, target).await?;
    match action {
        Action::Rules => Ok(Reply::RulesOfGame(game)),
        _ if game.end.is_none() => Err(Refusal::StillRunning.into()),
        Action::HowToWin => Ok(Reply::HowToWin(game)),
        Action::TryAgain => {
            let (review, loser_started) = game.review();
            let moment = review.deciding_moment(loser_started).ok_or(Refusal::UnknownControl)?;
            // A daily must not be spoilt for those who have yet to play it.
            let setup = Setup { is_private: game.is_private(), ..Setup::at(moment) };
            play::start(context, setup, Some(Level::Smart), Some(Side::Host)).await
        }
        _ => review(game),
    }
}

fn review(game: Game) -> Handled {
    game.end.ok_or(Refusal::StillRunning)?;
    Ok(Reply::Review(game))
}
