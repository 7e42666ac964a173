//! Fibonacci: the pile split into Fibonacci numbers.

use super::Method;
use crate::nim::variants::fibonacci::{NUMBERS, most, pieces};
use crate::nim::{Position, Take};
use crate::view::audience::{joined, say};
use crate::view::{Audience, diagram};

pub const METHOD: Method = Method {
    picture: |_, to| (say!(to, "legend-smallest-takes"), diagram::smallest_winning_takes(13, None)),
    nudge: |_, to| vec![say!(to, "nudge-fibonacci")],
    strategy,
    working,
};

fn strategy(position: &Position, to: Audience) -> Vec<String> {
    let numbers = NUMBERS.into_iter().take_while(|&number| number <= position.piles.total().max(50));
    vec![say!(to, "strategy-fibonacci", list = to.list(numbers))]
}

fn working(position: &Position, best: Option<Take>, to: Audience) -> Vec<String> {
    let smallest = |position: &Position| pieces(position.piles.total()).last().unwrap_or(0);
    let pile = position.piles.total();
    let part = smallest(position);
    let sum = if part == pile { pile.to_string() } else { format!("{pile} = {}", joined(pieces(pile), " + ")) };
    vec![match best.map(|take| position.after(take)) {
        None => say!(to, "why-fibonacci-short", sum = sum, part = part, most = most(position)),
        Some(next) => {
            say!(to, "why-fibonacci", sum = sum, part = part, most = most(&next), next = smallest(&next))
        }
    }]
}
