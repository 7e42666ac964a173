//! A review: the game at a glance, the moment that decided it, and the strategy.

use super::words::{amount, counted, joined, sizes, subject, title};
use super::{board, hint};
use crate::model::{Ending, Game, Side};
use crate::nim::{Position, Review, Step, Verdict};

/// Moves shown at each end of a long game, unless long names and piles leave room for fewer.
const SHOWN_AT_EACH_END: usize = 6;
/// Discord's limit, in UTF-16 units.
const LONGEST_MESSAGE: usize = 2000;

pub fn review(game: &Game, viewer: Option<Side>) -> String {
    let review = Review::of(game.opening(), game.moves());
    let who = |side| if viewer == Some(side) { "You".to_owned() } else { subject(game, side) };
    let opening = format!(
        "**Review** · {} · {}\nThe game began from {}.",
        title(game.setup.rules.variant),
        board::sides(game),
        sizes(&game.opening().piles)
    );
    let decided = match game.winner() {
        Some(winner) => format!(
            "**What decided it.** {}",
            verdict(game, review.verdict(game.starter != winner), winner.other(), viewer)
        ),
        None => "The game ended with no result.".to_owned(),
    };
    let closing = format!("\n{decided}\n\n**How to win.** {}", hint::strategy(&game.opening()));
    let text = |each_end| {
        let moves = moves(game, &review.steps, each_end, who);
        joined([&opening].into_iter().chain(&moves).chain([&closing]), "\n")
    };
    let fits = |text: &String| text.encode_utf16().count() <= LONGEST_MESSAGE;
    (2..=SHOWN_AT_EACH_END).rev().map(text).find(fits).unwrap_or_else(|| text(1))
}

fn moves(game: &Game, steps: &[Step], each_end: usize, who: impl Fn(Side) -> String) -> Vec<String> {
    let cut = steps.len().saturating_sub(2 * each_end);
    let (head, tail) = if cut > 1 { (&steps[..each_end], &steps[each_end + cut..]) } else { (steps, &[][..]) };
    let line = |step: &Step| {
        let (piles, mark) = (step.before.after(step.take).piles, if step.threw_away { " ❌" } else { "" });
        let mover = who(game.side_at(step.index));
        format!("{}\\. {mover} took {} → {}{mark}", step.index + 1, amount(&piles, step.take), sizes(&piles))
    };
    let mut lines: Vec<String> = head.iter().map(line).collect();
    lines.extend((!tail.is_empty()).then(|| format!("… {} …", counted(cut, "more move"))));
    lines.extend(tail.iter().map(line));
    if head.iter().chain(tail).any(|step| step.threw_away) {
        lines.push("-# ❌ marks a move that gave up a sure win.".to_owned());
    }
    lines
}

fn verdict(game: &Game, verdict: Verdict, loser: Side, viewer: Option<Side>) -> String {
    let who = |side| match game.player(side) {
        _ if viewer == Some(side) => "you".to_owned(),
        Some(_) => subject(game, side),
        None => "the computer".to_owned(),
    };
    let remedy = |at: &Position| {
        let words = |take| {
            format!(
                " Taking {} would have left {}, and a sure win.",
                amount(&at.piles, take),
                sizes(&at.after(take).piles)
            )
        };
        hint::taught_take(at).map(words).unwrap_or_default()
    };
    match verdict {
        Verdict::ThrownAway(Step { before, take, .. }) => format!(
            "At {} {} took {}.{}",
            sizes(&before.piles),
            who(loser),
            amount(&before.piles, take),
            remedy(&before)
        ),
        Verdict::StoppedAhead(at) => {
            let timed_out = game.end.is_some_and(|end| end.how == Ending::TimedOut);
            let stopped = if timed_out { "ran out of time" } else { "resigned" };
            format!("At {} {} {stopped} while ahead.{}", sizes(&at.piles), who(loser), remedy(&at))
        }
        Verdict::NeverWinnable if viewer == Some(loser.other()) => {
            format!("You did: you never slipped, so {} could not have won.", who(loser))
        }
        Verdict::NeverWinnable => {
            format!("The start did: {} could not have won, because {} never slipped.", who(loser), who(loser.other()))
        }
    }
}
