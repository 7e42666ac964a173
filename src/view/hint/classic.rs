//! Classic: piles split into powers of two, which must pair up.

use super::Lesson;
use crate::nim::variants::classic::{self, cycle, is_reversed};
use crate::nim::variants::wild;
use crate::nim::{Last, Piles, Position, Source, Take, Variant};
use crate::view::Audience;
use crate::view::audience::{joined, say, sizes};

pub const LESSON: Lesson = Lesson { nudge, strategy, working };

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
    let (now, is_capped) = (values(position), cycle(position).is_some());
    let aim = best.map_or(now, |take| values(&position.after(take)));
    let mut lines = Vec::from_iter(is_capped.then(|| say!(to, "why-remainders", piles = sizes(&now))));
    let counted = match position.rules.variant {
        Variant::Wild => "value",
        _ if is_capped => "remainder",
        _ => "size",
    };
    let is_ending = is_reversed(position.rules.last, &aim);
    lines.push(if is_ending { say!(to, "why-classic-ending", counted = counted) } else { table(&now) });
    if let Some(Source::Pile(pile)) = best.map(Take::source) {
        let (now, target, pile) = (now.size(pile), aim.size(pile), pile + 1);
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

/// The powers of two in `value`, largest first.
fn groups(value: u16) -> impl Iterator<Item = u16> + Clone {
    (0..u16::BITS).rev().map(|bit| 1 << bit).filter(move |group| value & group != 0)
}

/// A row for each pile, with each size of group in a column of its own.
fn table(values: &Piles) -> String {
    let columns = groups(values.iter().fold(1, |any, value| any | value));
    let width = values.largest().to_string().len();
    let row = |(number, &value): (u8, &u16)| {
        let cell = |group: u16| {
            if value & group == 0 { format!("{:>1$}", "·", group.to_string().len()) } else { group.to_string() }
        };
        format!("#{number}  {value:>width$} = {}", joined(columns.clone().map(cell), " "))
    };
    format!("```\n{}\n```", joined((1..).zip(values.iter()).map(row), "\n"))
}
