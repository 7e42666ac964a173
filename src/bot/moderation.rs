//! `/nim-admin`: actions on a player wherever they are playing in a server, and on the server.

use super::Reply;
use super::context::{Context, Handled};
use crate::command::Request;
use crate::model::{ChannelDraft, Closing, Ending, Language, Player, Refusal, ServerId};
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
    let games = in_each_channel(context, player, |draft| {
        draft.close_challenges(|open| open.names(player.id), Closing::Cancelled);
        draft.leave_queue(player.id);
        let Some(mut game) = draft.game_of(player.id).cloned() else { return 0 };
        game.call_off(Ending::Voided, draft.now());
        draft.update_and_notify(game);
        1
    });
    let games = games.await?;
    let stopped_a_sprint = context.intervene(player.id, |draft| draft.stop_sprints(|run| run.server == server)).await?;
    Ok(Reply::Voided { player: player.clone(), games, stopped_a_sprint })
}

pub async fn exclude(context: &mut Context<'_>, player: &Player) -> Handled {
    set_excluded(context, player, true).await?;
    in_each_channel(context, player, |draft| {
        draft.exclude(player.id);
        0
    })
    .await?;
    Ok(Reply::Excluded(player.clone()))
}

pub async fn include(context: &mut Context<'_>, player: &Player) -> Handled {
    set_excluded(context, player, false).await?;
    in_each_channel(context, player, |draft| {
        draft.mark_excluded(player.id, false);
        0
    })
    .await?;
    Ok(Reply::Included(player.clone()))
}

async fn set_excluded(context: &mut Context<'_>, player: &Player, is_excluded: bool) -> Result<(), Fault> {
    context.store().set_excluded(context.request.place.server, player, is_excluded).await?;
    context.outdated_events = context.store().events_naming(player.id, Some(context.request.place.server)).await?;
    Ok(())
}

pub async fn reset(context: &mut Context<'_>) -> Handled {
    context.store().reset(context.request.place.server).await?;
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
    decide: impl Fn(&mut ChannelDraft) -> usize,
) -> Result<usize, Fault> {
    let mut total = 0;
    for place in context.store().places_of(player.id).await? {
        if place.server == context.request.place.server {
            total += context.intervene(place.channel, &decide).await?;
        }
    }
    Ok(total)
}
