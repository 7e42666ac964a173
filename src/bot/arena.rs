//! Opening, joining, leaving and ending arenas. What an arena does by itself is in `model`.

use std::time::Duration;

use super::context::{Context, Handled, Stop};
use super::{Placement, Reply};
use crate::command::{ArenaAction, Reach, Request};
use crate::model::{Activity, Arena, ArenaId, Draft, Language, Phase, Refusal};
use crate::nim::Variant;

pub async fn open(context: &mut Context<'_>, variant: Option<Variant>, length: Duration) -> Handled {
    context.require_onlookers()?;
    let request = context.request;
    let language = Language::of_public_message(context.profile().await?.1, &[], request.server_language);
    context
        .change(context.channel_session(), |draft| {
            if let Some(running) = draft.arena() {
                return Ok(Reply::ArenaAsItStands(running.clone()));
            }
            let arena = Arena {
                id: ArenaId(draft.dealer.new_id()),
                place: request.place,
                opener: Some(request.player.id),
                variant,
                language,
                ends_at: draft.dealer.now.steady + length,
                phase: Phase::Open,
                revision: 0,
                entrants: Vec::new(),
            };
            draft.open_arena(arena.clone());
            Ok(Reply::ArenaOpened(arena))
        })
        .await
}

pub async fn click(context: &mut Context<'_>, id: ArenaId, action: ArenaAction) -> Handled {
    let request = context.request;
    let wants_a_game = matches!(action, ArenaAction::Play | ArenaAction::Join | ArenaAction::Queue);
    let is_excluded = wants_a_game && context.profile().await?.0.excluded;
    let handled = context.change(context.channel_session(), |draft| {
        let arena = draft.arena().filter(|arena| arena.id == id).ok_or(Refusal::GameGone)?;
        match action {
            ArenaAction::End if !request.is_moderator && arena.opener != Some(request.player.id) => {
                return Err(Refusal::NotYourArena);
            }
            ArenaAction::End => {
                draft.arena_mut().into_iter().for_each(|arena| arena.phase = Phase::Closing);
                return Ok(Reply::ArenaEnding);
            }
            ArenaAction::Leave => draft.leave_queue(request.player.id),
            ArenaAction::Refresh => {}
            ArenaAction::Play | ArenaAction::Join | ArenaAction::Queue => queue(draft, request, is_excluded)?,
        }
        let placement = match action {
            ArenaAction::Play => Placement::BesideArena,
            ArenaAction::Join => Placement::New,
            _ => Placement::InPlace,
        };
        Ok(Reply::Seat(Box::new(draft.seat(request.player.id).ok_or(Refusal::NoGame)?), placement))
    });
    match handled.await {
        Err(Stop::Refused(Refusal::GameGone)) => after_the_end(context, id).await,
        handled => handled,
    }
}

fn queue(draft: &mut Draft, request: &Request, is_excluded: bool) -> Result<(), Refusal> {
    let (player, now) = (&request.player, draft.dealer.now.steady);
    let Some(arena) = draft.arena() else { return Ok(()) };
    if arena
        .entrant(player.id)
        .is_some_and(|entrant| matches!(entrant.activity, Activity::Playing(id) if draft.game(id).is_some()))
    {
        return Ok(());
    }
    if arena.phase != Phase::Open || now >= arena.ends_at {
        return Err(Refusal::ArenaClosing);
    }
    if is_excluded {
        return Err(Refusal::ExcludedFromArena);
    }
    draft.require_free(player.id)?;
    draft.arena_mut().map_or(Ok(()), |arena| arena.queue(player, request.language, now))
}

/// If nobody could announce the end when it came, this click does.
async fn after_the_end(context: &Context<'_>, id: ArenaId) -> Handled {
    let arena = context.store().finished_arena(context.request.place.channel, id).await?.ok_or(Refusal::GameGone)?;
    let announces = context.request.reach == Reach::Everyone && context.store().set_announced(id, true).await?;
    Ok(if announces { Reply::Podium(arena) } else { Reply::ArenaAsItStands(arena) })
}
