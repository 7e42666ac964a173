//! Marbles: the safe piles, 2^k − 1.

use super::Method;
use crate::nim::variants::marbles::safe_piles;
use crate::nim::{Position, Take};
use crate::view::audience::say;
use crate::view::{Audience, diagram};

pub const METHOD: Method = Method { picture, nudge: |_, to| vec![say!(to, "nudge-marbles")], strategy, working };

fn picture(position: &Position, to: Audience) -> (String, String) {
    (say!(to, "legend-safe-sizes"), diagram::safe_sizes(position, 1..=20, None))
}

fn safe_list(position: &Position, to: Audience) -> String {
    to.list(safe_piles(position.piles.total().max(100)))
}

fn strategy(position: &Position, to: Audience) -> Vec<String> {
    vec![say!(to, "strategy-marbles", list = safe_list(position, to))]
}

fn working(position: &Position, best: Option<Take>, to: Audience) -> Vec<String> {
    let pile = position.piles.total();
    let why =
        best.map(Take::count).map(|count| say!(to, "why-marbles", pile = pile, safe = pile - count, count = count));
    [say!(to, "why-safe-numbers", list = safe_list(position, to))].into_iter().chain(why).collect()
}
