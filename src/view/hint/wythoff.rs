//! Wythoff: the safe pairs.

use super::Lesson;
use crate::nim::variants::wythoff::{pair, safe_pair};
use crate::nim::{Last, Position, Source, Take};
use crate::view::words::joined;

pub const LESSON: Lesson = Lesson { strategy, working };

/// Enough for any dealt game.
const PAIRS_LISTED: u16 = 8;

fn strategy(position: &Position) -> String {
    let pairs = (0..=PAIRS_LISTED).map(|gap| safe_pair(position.rules.last, gap));
    let pairs = joined(pairs.map(|(smaller, larger)| format!("{smaller}-{larger}")), ", ");
    let more = if position.piles.largest() > safe_pair(Last::Wins, PAIRS_LISTED).1 {
        " and so on (the smaller is the gap times 1.618, rounded down)"
    } else {
        ""
    };
    format!(
        "Always leave a safe pair, in either order: {pairs}{more}. No move leads from one safe pair to another, \
         and from anywhere else you can reach one: cut one pile down to the other's partner in this list, \
         or take from both to reach the pair with the same gap."
    )
}

fn working(position: &Position, best: Option<Take>) -> String {
    let (smaller, larger) = pair(position);
    let Some(take) = best else {
        return format!("{smaller}-{larger} is a safe pair already, so it is you who must break it.");
    };
    let next = position.after(take);
    let (low, high) = pair(&next);
    match take.source() {
        Source::Both => format!(
            "The gap between the piles is {}, and taking from both keeps it. The safe pair with that gap is {low}-{high}.",
            larger - smaller
        ),
        source @ Source::Pile(pile) => {
            let cut_to = next.piles.size(pile);
            let kept = low + high - cut_to;
            format!(
                "The partner of {kept} is {cut_to}, so cut pile {source} down to {cut_to}. That leaves the safe pair {low}-{high}."
            )
        }
    }
}
