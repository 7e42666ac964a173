//! Answering a question, which is the same in every kind of run.

use super::context::{Context, Handled, Stop};
use super::{Placement, Reply, lessons, quizzes};
use crate::model::{EventId, Refusal, Run, RunId};
use crate::nim::Guess;

pub async fn answer(context: &mut Context<'_>, id: RunId, step: u32, guess: Guess) -> Handled {
    match id {
        RunId::Sprint(_) => {
            let sprint = answered(context, id, step, guess).await?.ok_or(Refusal::GameGone)?;
            Ok(Reply::Sprint(sprint, Placement::InPlace))
        }
        RunId::Quiz(quiz) => match quizzes::unless_closed(answered(context, id, step, guess).await)? {
            Some(one) => {
                context.outdated_events.push(EventId::Quiz(quiz));
                Ok(Reply::Try(one, Placement::InPlace))
            }
            None => quizzes::show_closed(context, quiz).await,
        },
        RunId::Lesson => match answered(context, id, step, guess).await? {
            Some(course) => Ok(Reply::Lesson(Box::new(course), Placement::InPlace)),
            None => lessons::advance(context, step).await,
        },
    }
}

/// The run after the guess. `None` if the player's session no longer holds it.
async fn answered<R: Run>(context: &mut Context<'_>, id: RunId, step: u32, guess: Guess) -> Result<Option<R>, Stop> {
    context
        .for_player(|draft| {
            let Some(mut run) = draft.run::<R>(id).cloned() else { return Ok(None) };
            if run.answer(step, guess, &mut draft.dealer)? {
                draft.save_run(&run);
            }
            Ok(Some(run))
        })
        .await
}
