//! One pile of sticks or classic: multiples of one more than the cap.

use super::Lesson;
use crate::nim::variants::classic::cycle;
use crate::nim::{Last, Position, Take};
use crate::view::words::joined;

pub const LESSON: Lesson = Lesson { strategy, working };

fn target(last: Last, cycle: u16) -> String {
    match last {
        Last::Wins => format!("a multiple of {cycle}"),
        Last::Loses => format!("one more than a multiple of {cycle}"),
    }
}

fn strategy(position: &Position) -> String {
    let last = position.rules.last;
    let Some(cycle) = cycle(position) else {
        let aim = if last == Last::Wins { "all of it" } else { "all but one" };
        return format!("With one pile and no limit, the first move settles it. Take {aim}.");
    };
    let (first, end) =
        if last == Last::Wins { (cycle, "you take the last one") } else { (1, "they face the last one") };
    format!(
        "Always leave {}: {} and so on. Whatever your opponent takes, you take enough to make {cycle} between you, until {end}.",
        target(last, cycle),
        joined((0..4).map(|step| first + step * cycle), ", ")
    )
}

fn working(position: &Position, best: Option<Take>) -> String {
    let pile = position.piles.total();
    let Some(target) = cycle(position).filter(|_| pile > 1).map(|cycle| target(position.rules.last, cycle)) else {
        return "Only one is left, and you must take it.".to_owned();
    };
    match best {
        None => format!("{pile} is already {target}, and no take reaches the next one down."),
        Some(take) => format!("{pile} − {} = {}, which is {target}.", take.count(), position.after(take).piles.total()),
    }
}
