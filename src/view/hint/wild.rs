//! Wild: safe sizes or values, built up from an empty pile.

use super::{Method, classic};
use crate::nim::variants::wild::{values, with_table};
use crate::nim::{Position, Take};
use crate::view::audience::{say, small};
use crate::view::{Audience, diagram};

/// One pile needs no values, and its lesson comes before theirs.
pub const ONE_PILE: Method = Method {
    picture: |position, to| (say!(to, "legend-safe-sizes"), diagram::safe_sizes(position, 0..=listed(position), None)),
    nudge: |_, to| vec![say!(to, "nudge-wild")],
    strategy: |_, to| vec![say!(to, "idea-wild")],
    working: working_of_one_pile,
};

pub const METHOD: Method = Method {
    picture,
    nudge: |_, to| vec![say!(to, "legend-making-values"), say!(to, "nudge-values")],
    strategy,
    working,
};

/// Enough for any dealt game.
const LARGEST_LISTED: u16 = 20;

fn listed(position: &Position) -> u16 {
    position.piles.largest().clamp(9, LARGEST_LISTED)
}

fn picture(position: &Position, to: Audience) -> (String, String) {
    (say!(to, "legend-values"), diagram::values(position, listed(position), None))
}

fn working_of_one_pile(position: &Position, _: Option<Take>, to: Audience) -> Vec<String> {
    let size = position.piles.total();
    let sizes = size.saturating_sub(LARGEST_LISTED)..=size;
    vec![say!(to, "legend-safe-sizes"), diagram::safe_sizes(position, sizes, None), say!(to, "why-wild-one")]
}

fn strategy(position: &Position, to: Audience) -> Vec<String> {
    let takes = position.rules.takes;
    let value = |size: u16| with_table(takes, |table| table.get(usize::from(size)).copied().unwrap_or(0));
    let reached = |size: u16| takes.iter().filter(move |&&take| take <= size).map(move |take| size - take);
    // An example whose values are all alike would not show what "the smallest missing" means.
    let example = (0..=listed(position)).find(|&size| reached(size).map(value).min() != reached(size).map(value).max());
    let mut lines = vec![say!(to, "legend-making-values")];
    lines.extend(example.map(|size| {
        let values = to.list(reached(size).map(value));
        say!(
            to,
            "strategy-wild-example",
            size = size,
            sizes = to.list(reached(size)),
            values = values,
            value = value(size)
        )
    }));
    match position.piles.len() {
        2 => lines.push(say!(to, "strategy-wild-two")),
        _ => lines.extend([say!(to, "strategy-wild-several")].into_iter().chain(classic::strategy(position, to))),
    }
    lines
}

fn working(position: &Position, best: Option<Take>, to: Audience) -> Vec<String> {
    let each = |position: &Position| {
        to.list(position.piles.iter().zip(values(position).iter()).map(|(size, value)| format!("{size}→{value}")))
    };
    let (legend, strip) = picture(position, to);
    let mut lines = vec![small(legend), strip, say!(to, "why-values", piles = each(position))];
    if position.piles.len() > 2 {
        lines.extend(classic::working(position, best, to));
    }
    lines.extend(best.map(|take| say!(to, "why-values-after", piles = each(&position.after(take)))));
    lines.extend((position.piles.len() == 2).then(|| say!(to, "why-equal-values")));
    lines
}
