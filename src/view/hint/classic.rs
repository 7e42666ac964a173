//! Classic: piles split into powers of two, which must pair up.

use super::Method;
use crate::nim::variants::classic::{self, cycle, is_reversed};
use crate::nim::variants::wild;
use crate::nim::{Last, Piles, Position, Source, Take, Variant};
use crate::view::Audience;
use crate::view::audience::{joined, say, sizes};
use crate::view::diagram::{group_table, groups};

pub const METHOD: Method = Method { picture, nudge, strategy, working };

fn picture(position: &Position, to: Audience) -> (String, String) {
    (say!(to, "legend-table"), group_table(&values(position), &[]))
}

/// What stands in for each pile's size: its remainder under a cap, or its value in wild.
pub fn values(position: &Position) -> Piles {
    if position.rules.variant == Variant::Wild { wild::values(position) } else { classic::values(position) }
}

fn nudge(position: &Position, to: Audience) -> Vec<String> {
    let mut lines = vec![say!(to, "nudge-classic")];
    lines.extend(cycle(position).map(|cycle| say!(to, "nudge-remainders", cycle = cycle)));
    lines.extend((position.rules.last == Last::Loses).then(|| say!(to, "nudge-reversed")));
    lines
}

pub fn strategy(position: &Position, to: Audience) -> Vec<String> {
    let mut lines = Vec::from_iter(cycle(position).map(|cycle| say!(to, "strategy-remainders", cycle = cycle)));
    lines.extend([say!(to, "strategy-classic"), say!(to, "strategy-classic-move")]);
    lines.extend((position.rules.last == Last::Loses).then(|| say!(to, "strategy-classic-reversed")));
    lines
}

pub fn working(position: &Position, best: Option<Take>, to: Audience) -> Vec<String> {
    // Two piles need no table, and their lesson comes before it.
    if position.piles.len() == 2 && cycle(position).is_none() && position.rules.last == Last::Wins {
        return vec![say!(to, "why-mirror")];
    }
    let now = values(position);
    let is_capped = cycle(position).is_some();
    let aim = best.map_or(now, |take| values(&position.after(take)));
    let mut lines = Vec::from_iter(is_capped.then(|| say!(to, "why-remainders", piles = sizes(&now))));
    let counted = match position.rules.variant {
        Variant::Wild => "value",
        _ if is_capped => "remainder",
        _ => "size",
    };
    let is_ending = is_reversed(position.rules.last, &aim);
    lines.push(if is_ending { say!(to, "why-classic-ending", counted = counted) } else { group_table(&now, &[]) });
    lines.extend((best.is_none() && !is_ending).then(|| say!(to, "why-classic-even")));
    if let Some(Source::Pile(pile)) = best.map(Take::source) {
        let [now, target] = [now, aim].map(|values| values.size(pile));
        let pile = pile + 1;
        lines.extend(match target {
            _ if is_ending => None,
            0 => Some(say!(to, "why-classic-all-paired", pile = pile)),
            _ => Some(say!(to, "why-classic", pile = pile, groups = joined(groups(target), " + "))),
        });
        lines.push(say!(to, "why-classic-aim", counted = counted, pile = pile, now = now, target = target));
    }
    lines.extend((is_capped && best.is_some()).then(|| say!(to, "why-remainders-after", piles = sizes(&aim))));
    lines
}
