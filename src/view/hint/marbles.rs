//! Marbles: the ladder of 2^k − 1.

use super::Lesson;
use crate::nim::variants::marbles::ladder;
use crate::nim::{Position, Take};
use crate::view::words::joined;

pub const LESSON: Lesson = Lesson { strategy, working };

fn strategy(position: &Position) -> String {
    format!(
        "Always leave a number on this ladder, where each is double the last plus one: {}. \
         Half of a ladder number is never enough to reach the next one down, so your opponent must step off, \
         and you can step back on, all the way to 1.",
        joined(ladder(position.piles.total().max(100)), ", ")
    )
}

fn working(position: &Position, best: Option<Take>) -> String {
    let pile = position.piles.total();
    match best {
        None => format!("{pile} is on the ladder, so it is you who must step off."),
        Some(take) => {
            let rung = position.after(take).piles.total();
            format!("The nearest ladder number below {pile} is {rung}, and {pile} − {rung} = {}.", take.count())
        }
    }
}
