//! Wythoff: the safe pairs, and how they are built.

use super::Lesson;
use crate::nim::variants::wythoff::{pair, safe_pair};
use crate::nim::{Last, Position, Source, Take};
use crate::view::Audience;
use crate::view::audience::{joined, say};

pub const LESSON: Lesson = Lesson { nudge, strategy, working };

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
    let pairs = (1..=PAIRS_LISTED).map(|gap| written(safe_pair(Last::Wins, gap)));
    let mut lines = vec![say!(to, "strategy-wythoff", list = joined(pairs, ", "))];
    lines.extend((position.rules.last == Last::Loses).then(|| say!(to, "strategy-wythoff-reversed")));
    lines.extend(
        (position.piles.largest() > safe_pair(Last::Wins, PAIRS_LISTED).1).then(|| say!(to, "strategy-wythoff-far")),
    );
    lines
}

fn working(position: &Position, best: Option<Take>, to: Audience) -> Vec<String> {
    let Some(take) = best else { return Vec::new() };
    let next = position.after(take);
    let (low, high) = pair(&next);
    vec![match take.source() {
        Source::Both => say!(to, "why-wythoff-both", gap = high - low, pair = written((low, high))),
        Source::Pile(pile) => {
            let target = next.piles.size(pile);
            say!(to, "why-wythoff-one", kept = low + high - target, target = target, pile = pile + 1)
        }
    }]
}
