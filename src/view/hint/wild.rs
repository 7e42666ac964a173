//! Wild: a table of values, built up from an empty pile.

use super::{Lesson, classic};
use crate::nim::variants::wild::{values, with_table};
use crate::nim::{Position, Take};
use crate::view::Audience;
use crate::view::audience::{joined, say};

pub const LESSON: Lesson = Lesson { nudge: |_, to| vec![say!(to, "nudge-wild")], strategy, working };

/// Enough for any dealt game.
const LARGEST_LISTED: u16 = 20;
const ENTRIES_IN_A_LINE: usize = 5;

fn strategy(position: &Position, to: Audience) -> Vec<String> {
    let takes = position.rules.takes;
    let value = |size: u16| with_table(takes, |table| table.get(usize::from(size)).copied().unwrap_or(0));
    let listed = position.piles.largest().clamp(9, LARGEST_LISTED);
    let entries: Vec<String> = (0..=listed).map(|size| format!("{size:>2}→{}", value(size))).collect();
    let table = joined(entries.chunks(ENTRIES_IN_A_LINE).map(|line| line.join(" ")), "\n");

    // The first size with a choice of moves.
    let size = takes.get(1).or(takes.first()).copied().unwrap_or(0);
    let reached = || takes.iter().filter(|&&take| take <= size).map(|take| size - take);
    let (left, reached) = (joined(reached(), ", "), joined(reached().map(value), ", "));
    let mut lines = vec![
        format!("{}\n```\n{table}\n```", say!(to, "strategy-wild")),
        say!(to, "strategy-wild-example", size = size, sizes = left, values = reached, value = value(size)),
    ];
    match position.piles.len() {
        1 => lines.push(say!(to, "strategy-wild-one")),
        2 => lines.push(say!(to, "strategy-wild-two")),
        _ => lines.extend([say!(to, "strategy-wild-several")].into_iter().chain(classic::strategy(position, to))),
    }
    lines
}

fn working(position: &Position, best: Option<Take>, to: Audience) -> Vec<String> {
    let each = |position: &Position| {
        joined(position.piles.iter().zip(values(position).iter()).map(|(size, value)| format!("{size}→{value}")), ", ")
    };
    let mut lines = vec![say!(to, "why-values", piles = each(position))];
    if position.piles.len() > 2 {
        lines.extend(classic::working(position, best, to));
    }
    lines.extend(best.map(|take| say!(to, "why-values-after", piles = each(&position.after(take)))));
    lines
}
