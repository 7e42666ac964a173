//! Fibonacci: the pile split into Fibonacci numbers.

use super::Lesson;
use crate::nim::variants::fibonacci::{NUMBERS, most, pieces};
use crate::nim::{Position, Take};
use crate::view::Audience;
use crate::view::audience::{joined, say};

pub const LESSON: Lesson = Lesson { nudge: |_, to| vec![say!(to, "nudge-fibonacci")], strategy, working };

fn strategy(position: &Position, to: Audience) -> Vec<String> {
    let numbers = NUMBERS.into_iter().take_while(|&number| number <= position.piles.total().max(50));
    vec![say!(to, "strategy-fibonacci", list = joined(numbers, ", "))]
}

fn working(position: &Position, best: Option<Take>, to: Audience) -> Vec<String> {
    let smallest = |position: &Position| pieces(position.piles.total()).last().unwrap_or(0);
    let (pile, part) = (position.piles.total(), smallest(position));
    vec![match best.map(|take| position.after(take)) {
        None => say!(to, "why-fibonacci-none", pile = pile, part = part, most = most(position)),
        Some(next) => {
            let sum = format!("{pile} = {}", joined(pieces(pile), " + "));
            say!(to, "why-fibonacci", sum = sum, part = part, most = most(&next), next = smallest(&next))
        }
    }]
}
