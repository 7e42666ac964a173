//! Wythoff: the safe pairs, and how they are built.

use super::Method;
use crate::nim::variants::wythoff::{pair, safe_pair};
use crate::nim::{Last, Position, Source, Take};
use crate::view::audience::say;
use crate::view::{Audience, diagram};

pub const METHOD: Method = Method { picture, nudge, strategy, working };

fn picture(position: &Position, to: Audience) -> (String, String) {
    let is_safe =
        |first: u16, second: u16| safe_pair(position.rules.last, first.abs_diff(second)).0 == first.min(second);
    (say!(to, "legend-grid"), diagram::grid(9, is_safe, None))
}

fn safe_list(last: Last, to: Audience) -> String {
    to.list((0..=PAIRS_LISTED).map(|gap| written(safe_pair(last, gap))))
}

/// Enough for any dealt game.
const PAIRS_LISTED: u16 = 8;

fn nudge(position: &Position, to: Audience) -> Vec<String> {
    let mut lines = vec![say!(to, "nudge-wythoff")];
    lines.extend((position.rules.last == Last::Loses).then(|| say!(to, "nudge-reversed")));
    lines
}

fn written((smaller, larger): (u16, u16)) -> String {
    format!("{smaller}-{larger}")
}

fn strategy(position: &Position, to: Audience) -> Vec<String> {
    let mut lines = vec![say!(to, "strategy-wythoff", list = safe_list(Last::Wins, to))];
    lines.extend((position.rules.last == Last::Loses).then(|| say!(to, "strategy-wythoff-reversed")));
    lines.extend(
        (position.piles.largest() > safe_pair(Last::Wins, PAIRS_LISTED).1).then(|| say!(to, "strategy-wythoff-far")),
    );
    lines
}

fn working(position: &Position, best: Option<Take>, to: Audience) -> Vec<String> {
    let pairs = say!(to, "why-safe-pairs", list = safe_list(position.rules.last, to));
    let Some(take) = best else { return vec![pairs] };
    let next = position.after(take);
    let (low, high) = pair(&next);
    vec![
        pairs,
        match take.source() {
            Source::Both => say!(to, "why-wythoff-both", gap = high - low, pair = written((low, high))),
            Source::Pile(pile) => {
                let target = next.piles.size(pile);
                say!(to, "why-wythoff-one", kept = low + high - target, target = target, pile = pile + 1)
            }
        },
    ]
}
