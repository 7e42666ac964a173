//! Opening lessons, moving on in them, and the games that follow them.

use super::context::{Context, Handled};
use super::{Placement, Reply, play};
use crate::model::{Course, Dealer, RunId, Setup, Side, Topic};
use crate::nim::{Lesson, Level};

pub async fn open(context: &mut Context<'_>, topic: Topic) -> Handled {
    change(context, Placement::New, |course, dealer| course.open(topic, dealer)).await
}

pub async fn advance(context: &mut Context<'_>, step: u32) -> Handled {
    change(context, Placement::InPlace, |course, dealer| course.advance(step, dealer)).await
}

async fn change(context: &mut Context<'_>, placement: Placement, change: impl Fn(&mut Course, &mut Dealer)) -> Handled {
    let player = context.request.player.id;
    context
        .for_player(|draft| {
            let stored = draft.run::<Course>(RunId::Lesson).cloned();
            let mut course = stored.clone().unwrap_or_else(|| Course::new(player));
            change(&mut course, &mut draft.dealer);
            // A board can outlive its course, which a forget erases.
            if course.step == 0 {
                course.open(Topic::Onward, &mut draft.dealer);
            }
            if stored.as_ref() != Some(&course) {
                draft.save_run(&course);
            }
            Ok(Reply::Lesson(Box::new(course), placement.clone()))
        })
        .await
}

/// The game is private, as the lesson is, so that a first loss leaves no trace.
pub async fn play(context: &mut Context<'_>, lesson: Lesson) -> Handled {
    let setup = if lesson.leads_to_a_ranked_game() {
        Setup::standard(lesson.variant())
    } else {
        Setup::at(context.in_channel(|draft| Ok(lesson.practice(draft.dealer.dice))).await?)
    };
    play::start(context, Setup { is_private: true, ..setup }, Some(Level::Smart), Some(Side::Host)).await
}
