//! One pile of sticks or classic: multiples of one more than the cap.

use super::Method;
use crate::nim::variants::classic::cycle;
use crate::nim::{Last, Position, Take};
use crate::view::audience::say;
use crate::view::{Audience, diagram};

pub const METHOD: Method = Method { picture, nudge, strategy, working };

fn picture(position: &Position, to: Audience) -> (String, String) {
    (say!(to, "legend-safe-sizes"), diagram::safe_sizes(position, 0..=position.piles.total().clamp(12, 29), None))
}

fn nudge(position: &Position, to: Audience) -> Vec<String> {
    let mut lines = vec![if cycle(position).is_some() { say!(to, "nudge-sticks") } else { say!(to, "nudge-one-pile") }];
    lines.extend((position.rules.last == Last::Loses).then(|| say!(to, "nudge-reversed")));
    lines
}

fn strategy(position: &Position, to: Audience) -> Vec<String> {
    let list = |first: u16, cycle: u16| to.list((0..4).map(|step| first + step * cycle));
    vec![match (cycle(position), position.rules.last) {
        (None, Last::Wins) => say!(to, "strategy-one-pile"),
        (None, Last::Loses) => say!(to, "strategy-one-pile-reversed"),
        (Some(cycle), Last::Wins) => say!(to, "strategy-sticks", cycle = cycle, list = list(cycle, cycle)),
        (Some(cycle), Last::Loses) => say!(to, "strategy-sticks-reversed", cycle = cycle, list = list(1, cycle)),
    }]
}

fn working(position: &Position, best: Option<Take>, to: Audience) -> Vec<String> {
    let Some(cycle) = cycle(position) else { return Vec::new() };
    let pile = position.piles.total();
    let Some(count) = best.map(Take::count) else {
        return vec![say!(to, "why-sticks-none", pile = pile, cycle = cycle, remainder = pile % cycle)];
    };
    vec![match position.rules.last {
        Last::Wins => say!(to, "why-sticks", pile = pile, count = count, safe = pile - count, cycle = cycle),
        Last::Loses => say!(to, "why-sticks-reversed", pile = pile, count = count, safe = pile - count, cycle = cycle),
    }]
}
