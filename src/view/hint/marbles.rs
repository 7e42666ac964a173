//! Marbles: the safe piles, 2^k − 1.

use super::Lesson;
use crate::nim::variants::marbles::safe_piles;
use crate::nim::{Position, Take};
use crate::view::Audience;
use crate::view::audience::{joined, say};

pub const LESSON: Lesson = Lesson { nudge: |_, to| vec![say!(to, "nudge-marbles")], strategy, working };

fn strategy(position: &Position, to: Audience) -> Vec<String> {
    vec![say!(to, "strategy-marbles", list = joined(safe_piles(position.piles.total().max(100)), ", "))]
}

fn working(position: &Position, best: Option<Take>, to: Audience) -> Vec<String> {
    let pile = position.piles.total();
    Vec::from_iter(
        best.map(Take::count).map(|count| say!(to, "why-marbles", pile = pile, safe = pile - count, count = count)),
    )
}
