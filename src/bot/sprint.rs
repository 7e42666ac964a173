//! Starting and sharing sprints.

use super::context::{Context, Handled};
use super::{Placement, Reply};
use crate::model::{Refusal, RunId, Sprint, SprintId};
use crate::nim::Variant;

pub async fn start(context: &mut Context<'_>, drill: Option<Variant>) -> Handled {
    let language = context.request.language;
    let (standing, _) = context.profile().await?;
    context
        .for_player(|draft| {
            draft.stop_sprints(|_| true);
            let sprint = Sprint::begin(&standing, language, drill, &mut draft.dealer);
            draft.save_run(&sprint);
            Ok(Reply::Sprint(sprint, Placement::New))
        })
        .await
}

pub async fn share(context: &mut Context<'_>, id: SprintId) -> Handled {
    context.require_not_hidden()?;
    let language = context.public_language(context.profile().await?.1);
    context
        .for_player(|draft| match draft.run::<Sprint>(RunId::Sprint(id)).cloned().ok_or(Refusal::GameGone)? {
            Sprint { is_over: false, ends_at, .. } if draft.now() < ends_at => Err(Refusal::StillRunning),
            Sprint { is_shared: true, .. } => Err(Refusal::AlreadyShared),
            sprint => {
                let shared = Sprint { is_over: true, is_shared: true, ..sprint };
                draft.save_run(&shared);
                Ok(Reply::SharedSprint(shared, language))
            }
        })
        .await
}
