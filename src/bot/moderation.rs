//! `/nim-admin`: actions on a player wherever they are playing in a server, and on the server.

use super::Reply;
use super::call::{Call, Handled};
use crate::command::Request;
use crate::model::{Challenge, Closing, Draft, Language, Player, Refusal, ServerId, SessionId};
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

pub async fn void(call: &mut Call<'_>, player: &Player) -> Handled {
    let server = call.request.place.server;
    let in_channels = in_each_channel(call, player, |draft| {
        for challenge in draft.challenges().iter().filter(|open| open.names(player.id)) {
            draft.close_and_notify(challenge, Closing::Cancelled);
        }
        draft.leave_queue(player.id);
        let Some(mut game) = draft.game_of(player.id).cloned() else { return 0 };
        game.void(draft.dealer.now.steady);
        draft.update_and_notify(game);
        1
    });
    let games = in_channels.await?;
    let stopping =
        call.sessions.intervene(SessionId::Player(player.id), |draft| draft.stop_sprints(|run| run.server == server));
    let (sprints, notices) = stopping.await?;
    call.notices.extend(notices);
    Ok(Reply::Voided { player: player.clone(), games: games + sprints })
}

pub async fn exclude(call: &mut Call<'_>, player: &Player) -> Handled {
    call.store().set_excluded(call.request.place.server, player, true, call.now().day()).await?;
    in_each_channel(call, player, |draft| {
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

pub async fn include(call: &mut Call<'_>, player: &Player) -> Handled {
    call.store().set_excluded(call.request.place.server, player, false, call.now().day()).await?;
    in_each_channel(call, player, |draft| {
        draft.exclude_from_arena(player.id, false);
        0
    })
    .await?;
    Ok(Reply::Included(player.clone()))
}

pub async fn reset(call: &mut Call<'_>) -> Handled {
    call.store().reset(call.request.place.server, call.now().day()).await?;
    Ok(Reply::Reset)
}

pub async fn set_language(call: &mut Call<'_>, language: Option<Language>) -> Handled {
    call.store().set_language(call.request.place.server, language).await?;
    Ok(Reply::LanguageSet(language))
}

/// Changes every session of this server that names the player, and adds up what `decide` counts.
async fn in_each_channel(
    call: &mut Call<'_>,
    player: &Player,
    decide: impl Fn(&mut Draft) -> usize,
) -> Result<usize, Fault> {
    let mut total = 0;
    for place in call.store().places_of(player.id).await? {
        if place.server == call.request.place.server {
            let (count, notices) = call.sessions.intervene(SessionId::Channel(place.channel), &decide).await?;
            call.notices.extend(notices);
            total += count;
        }
    }
    Ok(total)
}
