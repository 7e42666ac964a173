//! `/nim-admin`: actions on a player wherever they are playing in a server, and on the server.

use super::Reply;
use super::context::{Context, Handled};
use crate::command::Request;
use crate::model::{Challenge, Draft, Language, Player, Refusal, ServerId, SessionId};
use crate::store::Fault;

pub fn authorize(request: &Request) -> Result<(), Refusal> {
    if request.place.server == ServerId::DIRECT {
        Err(Refusal::ServersOnly)
    } else if request.is_moderator {
        Ok(())
    } else {
        Err(Refusal::NotAModerator)
    }
}

pub async fn void(context: &mut Context<'_>, player: &Player) -> Handled {
    let server = context.request.place.server;
    let in_channels = in_each_channel(context, player, |draft| {
        draft.cancel_challenges_of(player.id);
        draft.leave_queue(player.id);
        let Some(mut game) = draft.game_of(player.id).cloned() else { return 0 };
        game.void(draft.dealer.now.steady);
        draft.update_and_notify(game);
        1
    });
    let games = in_channels.await?;
    let stopping = context
        .sessions
        .intervene(SessionId::Player(player.id), |draft| draft.stop_sprints(|run| run.server == server));
    let (sprints, notices) = stopping.await?;
    context.notices.extend(notices);
    Ok(Reply::Voided { player: player.clone(), games: games + sprints })
}

pub async fn exclude(context: &mut Context<'_>, player: &Player) -> Handled {
    context.store().set_excluded(context.request.place.server, player, true, context.now().day()).await?;
    in_each_channel(context, player, |draft| {
        for challenge in draft.challenges().iter().filter(|open| open.names(player.id)) {
            draft.offer(Challenge { stakes: challenge.stakes.given_exclusion(true), ..challenge.clone() });
        }
        if let Some(mut game) = draft.game_of(player.id).cloned() {
            game.stakes = game.stakes.given_exclusion(true);
            draft.update_and_notify(game);
        }
        draft.exclude_from_arena(player.id, true);
        0
    })
    .await?;
    Ok(Reply::Excluded(player.clone()))
}

pub async fn include(context: &mut Context<'_>, player: &Player) -> Handled {
    context.store().set_excluded(context.request.place.server, player, false, context.now().day()).await?;
    in_each_channel(context, player, |draft| {
        draft.exclude_from_arena(player.id, false);
        0
    })
    .await?;
    Ok(Reply::Included(player.clone()))
}

pub async fn reset(context: &mut Context<'_>) -> Handled {
    context.store().reset(context.request.place.server, context.now().day()).await?;
    Ok(Reply::Reset)
}

pub async fn set_language(context: &mut Context<'_>, language: Option<Language>) -> Handled {
    context.store().set_language(context.request.place.server, language).await?;
    Ok(Reply::LanguageSet(language))
}

/// Changes every session of this server that names the player, and adds up what `decide` counts.
async fn in_each_channel(
    context: &mut Context<'_>,
    player: &Player,
    decide: impl Fn(&mut Draft) -> usize,
) -> Result<usize, Fault> {
    let mut total = 0;
    for place in context.store().places_of(player.id).await? {
        if place.server == context.request.place.server {
            let (count, notices) = context.sessions.intervene(SessionId::Channel(place.channel), &decide).await?;
            context.notices.extend(notices);
            total += count;
        }
    }
    Ok(total)
}
