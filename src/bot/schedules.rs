//! `/nim-admin schedule`: setting, listing and removing schedules. What they do by themselves is in `model`.

use super::context::{Context, Handled};
use super::{Placement, Reply};
use crate::model::{ChannelDraft, Language, Recurrence, Refusal, Schedule, ScheduleId, SchedulePlan};

pub async fn set(context: &mut Context<'_>, plan: &SchedulePlan) -> Handled {
    let request = context.request;
    if !request.powers.may_post {
        return Err(Refusal::CannotPost.into());
    }
    let known = context.store().schedules(request.place.server).await?;
    let zone = plan.zone.as_ref().or(known.last().map(|newest| &newest.recurrence.zone)).ok_or(Refusal::NoZone)?;
    let recurrence = Recurrence { day: plan.day, time: plan.time, zone: zone.clone() };
    let elsewhere = known.iter().filter(|schedule| schedule.place != request.place).count();
    // The role that everybody has bears the server's id, and is never pinged.
    let role = plan.role.filter(|role| role.id.0 != request.place.server.0);
    let can_ping = role.is_some_and(|role| role.is_mentionable || request.powers.may_ping_any_role);
    context
        .in_channel(|draft| {
            let mut schedule = Schedule {
                id: ScheduleId(draft.dealer.new_id()),
                place: request.place,
                fixture: plan.fixture,
                variant: plan.variant,
                recurrence: recurrence.clone(),
                role: role.map(|role| role.id),
                language: Language::of_invitation(None, request.language, request.server_language),
                next_at: recurrence.next_after(draft.dealer.now.wall),
                refusals: 0,
            };
            let replaced = draft.schedules(|other| schedule.replaces(other)).pop();
            match &replaced {
                Some(replaced) => schedule.id = replaced.id,
                None if elsewhere + draft.schedules(|_| true).len() >= Schedule::MOST_IN_A_SERVER => {
                    return Err(Refusal::TooManySchedules);
                }
                None => {}
            }
            draft.save_schedule(schedule.clone());
            Ok(Reply::Scheduled {
                schedule,
                is_replacement: replaced.is_some(),
                cannot_ping: plan.role.is_some() && !can_ping,
            })
        })
        .await
}

pub async fn list(context: &Context<'_>, placement: Placement) -> Handled {
    Ok(Reply::Schedules(context.store().schedules(context.request.place.server).await?, placement))
}

pub async fn remove(context: &mut Context<'_>, id: ScheduleId) -> Handled {
    let known = context.store().schedules(context.request.place.server).await?;
    if let Some(schedule) = known.iter().find(|schedule| schedule.id == id) {
        context.intervene(schedule.place.channel, |draft: &mut ChannelDraft| draft.remove_schedule(id)).await?;
    }
    list(context, Placement::InPlace).await
}
