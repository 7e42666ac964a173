//! Opening, joining, leaving and ending arenas. What an arena does by itself is in `model`.

use std::time::Duration;

use super::context::{Context, Handled, Stop};
use super::{Placement, Reply};
use crate::command::{ArenaAction, Paging, Request};
use crate::model::{Activity, Arena, ArenaId, ChannelDraft, Ending, EventId, Phase, Refusal};
use crate::nim::Variant;

pub async fn open(context: &mut Context<'_>, variant: Option<Variant>, length: Duration) -> Handled {
    context.require_onlookers()?;
    let request = context.request;
    let language = context.inviting_language(context.profile().await?.1);
    context
        .in_channel(|draft| {
            if let Some(running) = draft.arena() {
                return Ok(Reply::ArenaAsItStands(running.clone(), Placement::New));
            }
            let id = ArenaId(draft.dealer.new_id());
            let arena = Arena::new(id, request.place, variant, language, draft.now() + length);
            let arena = Arena { opener: Some(request.player.id), ..arena };
            draft.open_arena(arena.clone());
            Ok(Reply::ArenaOpened(arena))
        })
        .await
}

pub async fn click(context: &mut Context<'_>, id: ArenaId, action: ArenaAction) -> Handled {
    let request = context.request;
    let wants_a_game = matches!(action, ArenaAction::Play | ArenaAction::Join | ArenaAction::Drop | ArenaAction::Queue);
    let is_excluded = wants_a_game && context.profile().await?.0.excluded;
    let acting = context.in_channel(|draft| {
        let is_running = draft.arena().is_some_and(|arena| arena.id == id);
        is_running.then(|| act(draft, request, id, action, is_excluded)).transpose()
    });
    let Some(reply) = acting.await? else { return after_the_end(context, id, action).await };
    // An exclusion that came since the look above may have searched for the player before they had joined.
    if wants_a_game && !is_excluded && action != ArenaAction::Queue && context.profile().await?.0.excluded {
        context
            .in_channel(|draft| {
                draft.exclude(request.player.id);
                Ok(())
            })
            .await?;
        return Err(Refusal::ExcludedFromArena.into());
    }
    Ok(reply)
}

fn act(
    draft: &mut ChannelDraft,
    request: &Request,
    id: ArenaId,
    action: ArenaAction,
    is_excluded: bool,
) -> Result<Reply, Refusal> {
    let player = request.player.id;
    let now = draft.now();
    let may_end = request.is_moderator || draft.arena().is_some_and(|arena| arena.opener == Some(player));
    let is_playing = draft
        .seat(player)
        .is_some_and(|seat| matches!(seat.entrant.activity, Activity::Playing(_)) && seat.game.is_some());
    match action {
        ArenaAction::End | ArenaAction::ConfirmEnd if !may_end => return Err(Refusal::NotYourArena),
        ArenaAction::End => return Ok(Reply::ConfirmEndArena(id)),
        ArenaAction::ConfirmEnd => {
            draft.change_arena(|arena| arena.close(now));
            return Ok(Reply::ArenaEnding);
        }
        ArenaAction::Leave => draft.leave_queue(player),
        ArenaAction::Refresh => {}
        ArenaAction::Play | ArenaAction::Join | ArenaAction::Drop | ArenaAction::Queue if is_playing => {}
        ArenaAction::Play | ArenaAction::Join | ArenaAction::Drop | ArenaAction::Queue => {
            if draft.arena().is_some_and(|arena| arena.phase != Phase::Open || now >= arena.ends_at) {
                return Err(Refusal::ArenaClosing);
            } else if is_excluded {
                return Err(Refusal::ExcludedFromArena);
            }
            match draft.game_of(player).cloned() {
                Some(game) if game.is_duel() => return Err(Refusal::InADuel),
                Some(_) if action != ArenaAction::Drop => return Ok(Reply::ConfirmDropGame(id)),
                Some(mut game) => {
                    game.call_off(Ending::Dropped, now);
                    draft.update_and_notify(game);
                }
                None => {}
            }
            draft.change_arena(|arena| arena.queue(&request.player, request.language, now)).transpose()?;
        }
    }
    draft.run_arena();
    Ok(Reply::Seat(Box::new(draft.seat(player).ok_or(Refusal::NoGame)?), placement(action)))
}

fn placement(action: ArenaAction) -> Placement {
    match action {
        ArenaAction::Play => Placement::Beside,
        _ if action.is_on_a_private_message() => Placement::InPlace,
        _ => Placement::New,
    }
}

async fn stored(context: &Context<'_>, id: ArenaId) -> Result<Arena, Stop> {
    let arena = context.store().arena(id).await?;
    Ok(arena.filter(|arena| arena.place.channel == context.request.place.channel).ok_or(Refusal::GameGone)?)
}

async fn after_the_end(context: &mut Context<'_>, id: ArenaId, action: ArenaAction) -> Handled {
    let arena = stored(context, id).await?;
    context.revive_posts(EventId::Arena(id)).await?;
    Ok(Reply::ArenaAsItStands(arena, if action == ArenaAction::Play { Placement::Beside } else { Placement::New }))
}

pub async fn results(context: &Context<'_>, id: ArenaId, paging: Paging) -> Handled {
    let arena = stored(context, id).await?;
    Ok(Reply::ArenaResults { page: arena.page(paging.number(), context.request.player.id), arena, paging })
}
