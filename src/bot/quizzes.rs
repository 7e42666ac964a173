//! Setting, playing and closing quizzes, and reading their results.

use std::sync::Arc;

use super::context::{Context, Handled, Stop};
use super::{Placement, QuizResults, Reply};
use crate::command::{Paging, QuizAction};
use crate::model::{
    ChannelDraft, EventId, PlayerDraft, Quiz, QuizId, QuizLine, QuizPlan, QuizSummary, Refusal, RunId, Try,
};
use crate::nim;
use crate::store::Fault;

pub async fn set(context: &mut Context<'_>, plan: QuizPlan) -> Handled {
    context.require_onlookers()?;
    let request = context.request;
    let mut dice = context.sessions.dice_to_go();
    // With the largest piles, dealing takes long enough to delay others.
    let dealing = tokio::task::spawn_blocking(move || nim::deal_quiz(plan.syllabus, plan.questions, &mut dice));
    let dealt = dealing.await.map_err(|_| Fault::Crashed)?;
    let questions = dealt.map_err(|found| Refusal::TooFewQuestions { found })?;
    let language = context.inviting_language(context.profile().await?.1);
    let mut elsewhere = context.store().open_quizzes_of(request.player.id).await?;
    elsewhere.retain(|quiz| quiz.place != request.place);
    context
        .in_channel(|draft| {
            let here = draft.quizzes(|quiz| quiz.is_set_by(request.player.id));
            if elsewhere.len() + here.len() >= Quiz::MOST_OPEN_FOR_A_SETTER {
                return Ok(Reply::TooManyQuizzes(
                    elsewhere.iter().cloned().chain(here.into_iter().map(Arc::new)).collect(),
                ));
            }
            let quiz = Quiz {
                id: QuizId(draft.dealer.new_id()),
                place: request.place,
                setter: Some(request.player.clone()),
                occasion: None,
                language,
                is_private: plan.is_private,
                difficulty: plan.syllabus.difficulty(),
                questions: questions.clone(),
                closes_at: draft.now() + plan.length,
                is_closed: false,
            };
            draft.save_quiz(quiz.clone());
            Ok(Reply::QuizSet(QuizSummary::unplayed(quiz.into(), draft.now())))
        })
        .await
}

pub async fn click(context: &mut Context<'_>, id: QuizId, action: QuizAction) -> Handled {
    let quiz = stored(context, id).await?;
    match action {
        QuizAction::Play => play(context, quiz).await,
        _ if !quiz.is_set_by(context.request.player.id) => Err(Refusal::NotYourQuiz.into()),
        QuizAction::Close if quiz.is_closed => Err(Refusal::QuizClosed.into()),
        QuizAction::Close => Ok(Reply::ConfirmCloseQuiz(id)),
        QuizAction::ConfirmClose => {
            context
                .intervene(quiz.place.channel, |draft: &mut ChannelDraft| draft.close_quizzes(|open| open.id == id))
                .await?;
            Ok(Reply::QuizClosed)
        }
    }
}

/// A quiz's buttons work only in its own channel, except for its setter.
async fn stored(context: &Context<'_>, id: QuizId) -> Result<Arc<Quiz>, Stop> {
    let request = context.request;
    let is_in_reach =
        |quiz: &Arc<Quiz>| quiz.place.channel == request.place.channel || quiz.is_set_by(request.player.id);
    Ok(context.store().quiz(id).await?.filter(is_in_reach).ok_or(Refusal::GameGone)?)
}

async fn play(context: &mut Context<'_>, quiz: Arc<Quiz>) -> Handled {
    let player = context.request.player.id;
    let shown = if !quiz.is_open(context.now().steady) {
        context.revive_posts(EventId::Quiz(quiz.id)).await?;
        context.store().try_at(&quiz, player).await?
    } else if !context.store().has_room_at(quiz.id, player).await? {
        return Err(Refusal::QuizFull.into());
    } else {
        // The tap brings a way to edit the post, which may have been left behind.
        context.outdated_events.push(EventId::Quiz(quiz.id));
        change_try(context, &quiz, |one, draft| _ = one.asked_at.get_or_insert(draft.now())).await?
    };
    Ok(shown.map_or(Reply::TooLateForQuiz(quiz), |one| Reply::Try(one, Placement::Beside)))
}

/// Changes the player's try, which is begun if need be. `None` if the quiz closes meanwhile.
async fn change_try(
    context: &mut Context<'_>,
    quiz: &Arc<Quiz>,
    change: impl Fn(&mut Try, &PlayerDraft),
) -> Result<Option<Try>, Stop> {
    let player = &context.request.player;
    let changing = context.for_player(|draft| {
        let stored = draft.run::<Try>(RunId::Quiz(quiz.id));
        let mut one = stored.cloned().unwrap_or_else(|| Try::new(Arc::clone(quiz), player.clone()));
        one.player.clone_from(player);
        change(&mut one, draft);
        if stored != Some(&one) {
            draft.save_run(&one);
        }
        Ok(one)
    });
    unless_closed(changing.await.map(Some))
}

/// A player's session does not know when a quiz has been closed early. The store does, and refuses the change.
pub fn unless_closed(changed: Result<Option<Try>, Stop>) -> Result<Option<Try>, Stop> {
    if matches!(changed, Err(Stop::Refused(Refusal::QuizClosed))) { Ok(None) } else { changed }
}

/// Shows a try that a tap found closed.
pub async fn show_closed(context: &Context<'_>, id: QuizId) -> Handled {
    let one = context.store().try_at(&stored(context, id).await?, context.request.player.id).await?;
    Ok(Reply::Try(one.ok_or(Refusal::GameGone)?, Placement::InPlace))
}

pub async fn results(context: &mut Context<'_>, id: QuizId, paging: Paging) -> Handled {
    let request = context.request;
    let store = context.store();
    let quiz = stored(context, id).await?;
    let may_read_the_report = quiz.reports_to(request.player.id, request.is_moderator);
    if quiz.is_private && !may_read_the_report {
        let own = store.try_at(&quiz, request.player.id).await?.filter(|one| !one.answers.is_empty());
        return Ok(Reply::PrivateQuizResult(own.map(|one| QuizLine {
            mark: one.mark(),
            is_finished: one.is_finished(),
            player: one.player,
        })));
    }
    let page = store.quiz_page(&quiz, paging.number(), &request.player, may_read_the_report).await?;
    let mut results = QuizResults {
        quiz,
        page,
        report: None,
        may_read_the_report,
        may_attach: request.powers.may_attach,
        has_cost_a_rank: false,
    };
    if may_read_the_report && matches!(paging, Paging::Open(_)) {
        results.report = Some(store.report(&results.quiz).await?).filter(|report| !report.tries.is_empty());
    }
    if results.report.is_some() && results.quiz.is_open(context.now().steady) {
        let own = change_try(context, &results.quiz, |one, _| one.has_read_the_report |= !one.is_finished()).await?;
        results.has_cost_a_rank = own.is_some_and(|own| own.has_read_the_report && own.asked_at.is_some());
        context.outdated_events.extend(results.has_cost_a_rank.then_some(EventId::Quiz(id)));
    }
    Ok(Reply::QuizResults(Arc::new(results), paging))
}
