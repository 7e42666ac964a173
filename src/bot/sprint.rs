//! Starting, answering and sharing sprints.

use super::context::{Context, Handled};
use super::{Placement, Reply};
use crate::model::{Draft, Refusal, Sprint, SprintId};
use crate::nim::{Attempt, Variant};

pub async fn start(context: &mut Context<'_>, drill: Option<Variant>) -> Handled {
    let (language, (standing, _)) = (context.request.language, context.profile().await?);
    context
        .change(context.player_session(), |draft| {
            draft.stop_sprints(|_| true);
            let sprint = Sprint::begin(&standing, language, drill, &mut draft.dealer);
            draft.save_sprint(sprint.clone());
            Ok(Reply::Sprint(sprint, Placement::New))
        })
        .await
}

pub async fn answer(context: &mut Context<'_>, id: SprintId, answers: usize, attempt: Attempt) -> Handled {
    context
        .change(context.player_session(), |draft| {
            let mut sprint = find(draft, id)?;
            if !sprint.is_over && sprint.answers() == answers {
                sprint.answer(attempt, &mut draft.dealer)?;
                draft.save_sprint(sprint.clone());
            }
            Ok(Reply::Sprint(sprint, Placement::InPlace))
        })
        .await
}

pub async fn share(context: &mut Context<'_>, id: SprintId) -> Handled {
    context.require_not_hidden()?;
    let language = context.public_language(context.profile().await?.1);
    context
        .change(context.player_session(), |draft| match find(draft, id)? {
            Sprint { is_over: false, .. } => Err(Refusal::StillRunning),
            Sprint { is_shared: true, .. } => Err(Refusal::AlreadyShared),
            sprint => {
                draft.save_sprint(Sprint { is_shared: true, ..sprint.clone() });
                Ok(Reply::SharedSprint(sprint, language))
            }
        })
        .await
}

/// It is over once its time is up, whether or not the clocks have noticed.
fn find(draft: &Draft, id: SprintId) -> Result<Sprint, Refusal> {
    let mut sprint = draft.sprints().iter().find(|sprint| sprint.id == id).ok_or(Refusal::GameGone)?.clone();
    sprint.stop_if_late(draft.dealer.now.steady);
    Ok(sprint)
}
