//! A review: the game at a glance, and the moment that decided it.

use super::audience::{bold, from, joined, say, sizes, small};
use super::screen::first_that_fits;
use super::{Audience, Screen, Tone, board};
use crate::command::{Action, Control};
use crate::model::Game;
use crate::nim::{Position, Step, Verdict, taught_take};

/// Moves shown at each end of a long game, unless long names and piles leave room for fewer.
const SHOWN_AT_EACH_END: usize = 6;

pub fn review(game: &Game, to: Audience) -> Screen {
    let (review, loser_started) = game.review();
    let opening = format!(
        "{} · {} · {}\n{}",
        bold(say!(to, "button-review")),
        to.variant(game.setup.rules.variant),
        board::sides(game, to),
        say!(to, "review-opening", piles = sizes(&game.opening().piles))
    );
    let verdict = game.winner().map(|_| review.verdict(loser_started));
    let (cause, last_chance) = match &verdict {
        Some(Verdict::ThrownAway(step)) => {
            (say!(to, "review-thrown-away", number = step.index + 1), Some(&step.before))
        }
        Some(Verdict::StoppedAhead(position)) => (say!(to, "review-stopped-ahead"), Some(position)),
        Some(Verdict::NeverWinnable) => (say!(to, "review-never-winnable"), None),
        None => (say!(to, "review-no-result"), None),
    };
    let closing =
        to.sentences([cause].into_iter().chain(last_chance.and_then(|position| would_have_won(position, to))));
    let text = |each_end| {
        joined([&opening].into_iter().chain(&moves(game, &review.steps, each_end, to)).chain([&closing]), "\n")
    };

    let mut buttons = vec![Tone::Primary.button(say!(to, "button-how-to-win"), Control::on(game, Action::HowToWin))];
    if verdict.is_some() && review.deciding_moment(loser_started).is_some() {
        buttons.push(Tone::Quiet.button(say!(to, "button-try-again"), Control::on(game, Action::TryAgain)));
    }
    Screen::private(first_that_fits((1..=SHOWN_AT_EACH_END).rev().map(text))).with_buttons(buttons)
}

pub fn would_have_won(position: &Position, to: Audience) -> Option<String> {
    let take = taught_take(position)?;
    let piles = &position.piles;
    let left = sizes(&position.after(take).piles);
    Some(say!(
        to,
        "would-have-won",
        piles = sizes(piles),
        count = take.count(),
        from = from(piles, take.source()),
        left = left
    ))
}

fn moves(game: &Game, steps: &[Step], each_end: usize, to: Audience) -> Vec<String> {
    let cut = steps.len().saturating_sub(2 * each_end);
    let (head, tail) = if cut > 1 { (&steps[..each_end], &steps[each_end + cut..]) } else { (steps, &[][..]) };
    let line = |step: &Step| {
        let took = board::took(game, step.index, step.take, &step.before.after(step.take).piles, to);
        format!("{}\\. {took}{}", step.index + 1, if step.threw_away { " ❌" } else { "" })
    };
    let mut lines: Vec<String> = head.iter().map(line).collect();
    lines.extend((!tail.is_empty()).then(|| "…".to_owned()));
    lines.extend(tail.iter().map(line));
    if head.iter().chain(tail).any(|step| step.threw_away) {
        lines.push(small(say!(to, "review-legend")));
    }
    lines
}
