//! Fibonacci: the pile split into Fibonacci numbers.

use super::Lesson;
use crate::nim::variants::fibonacci::{NUMBERS, most, pieces};
use crate::nim::{Position, Take};
use crate::view::words::joined;

pub const LESSON: Lesson = Lesson { strategy, working };

fn strategy(position: &Position) -> String {
    let numbers = NUMBERS.into_iter().take_while(|&number| number <= position.piles.total().max(50));
    format!(
        "Split the pile into Fibonacci numbers ({}), always using the largest that fits, and take the smallest piece. \
         The next piece is more than twice as big, so your opponent cannot take it whole, and you split what they leave afresh.",
        joined(numbers, ", ")
    )
}

fn working(position: &Position, best: Option<Take>) -> String {
    let pile = position.piles.total();
    let smallest = |pile| pieces(pile).last().unwrap_or(0);
    let split = if smallest(pile) == pile {
        format!("{pile} is a Fibonacci number, so it is one piece")
    } else {
        format!("{pile} = {}, so the smallest piece is {}", joined(pieces(pile), " + "), smallest(pile))
    };
    match best.map(|take| position.after(take)) {
        None => format!("{split}, and you may take at most {}.", most(position)),
        Some(next) => format!(
            "{split}. Your opponent may then take at most {}, short of the next piece, {}.",
            most(&next),
            smallest(next.piles.total())
        ),
    }
}
