//! Rules and reviews. Hints act on a running game, so they are in `play`.

use super::call::{Call, Handled, Stop};
use super::{Reply, play};
use crate::command::{Action, Target};
use crate::model::{Daily, Game, Refusal, Setup, Side};
use crate::nim::{Level, Variant};

pub async fn rules(call: &mut Call<'_>, variant: Option<Variant>) -> Handled {
    if let Some(variant) = variant {
        return Ok(Reply::RulesOf(variant));
    }
    let player = call.request.player.id;
    let own = call.change(call.channel_session(), |draft| {
        draft.game_of(player).cloned().map(Reply::RulesOfGame).ok_or(Refusal::NoGame)
    });
    match own.await {
        Err(Stop::Refused(Refusal::NoGame)) => {}
        handled => return handled,
    }
    call.change(call.player_session(), |draft| {
        let (sprint, today) = (draft.running_sprint(), draft.dealer.now.day());
        let unfinished = draft.game(Daily::id(today.previous())).filter(|yesterday| yesterday.end.is_none());
        Ok(match (sprint, draft.game(Daily::id(today)).or(unfinished)) {
            (Some(sprint), _) => Reply::RulesOfPosition(sprint.position),
            (_, Some(daily)) => Reply::RulesOfGame(daily.clone()),
            _ => Reply::RulesOf(Variant::Marbles),
        })
    })
    .await
}

pub async fn review_last(call: &mut Call<'_>) -> Handled {
    let player = &call.request.player;
    let dailies = call.store().latest_dailies(player.id).await?.into_iter().map(|daily| daily.hosted_by(player));
    let games = dailies.chain(call.store().last_result(call.request.place.server, player.id).await?);
    review(games.max_by_key(|game| game.end.map(|end| end.at)).ok_or(Refusal::NothingToReview)?)
}

pub async fn click(call: &mut Call<'_>, target: Target, action: Action) -> Handled {
    let game = play::stored(call, target).await?;
    match action {
        Action::Rules => Ok(Reply::RulesOfGame(game)),
        _ if game.end.is_none() => Err(Refusal::StillRunning.into()),
        Action::HowToWin => Ok(Reply::HowToWin(game)),
        Action::TryAgain => {
            let (review, loser_started) = game.review();
            let moment = review.deciding_moment(loser_started).ok_or(Refusal::UnknownControl)?;
            // A daily must not be spoilt for those who have yet to play it.
            let setup = Setup { is_private: game.is_private(), ..Setup::at(moment) };
            play::start(call, setup, Some(Level::Smart), Some(Side::Host)).await
        }
        _ => review(game),
    }
}

fn review(game: Game) -> Handled {
    game.end.ok_or(Refusal::StillRunning)?;
    Ok(Reply::Review(game))
}
