//! Hints and strategy, in each variant's own terms. The numbers come from the steps of the
//! variant's `is_lost`, the rule that the computer plays by.

mod classic;
mod fibonacci;
mod marbles;
mod sticks;
mod wythoff;

use super::words::{amount, piece, sizes};
use crate::model::Game;
use crate::nim::variants::classic::values;
use crate::nim::{Last, Position, Take, Variant, winning_take};

/// How one variant is taught.
struct Lesson {
    /// The whole strategy in two sentences, for a game that stands or starts like this.
    strategy: fn(&Position) -> String,
    /// The strategy worked through: why the move wins, or with `None` why none does.
    working: fn(&Position, Option<Take>) -> String,
}

fn lesson(position: &Position) -> Lesson {
    match position.rules.variant {
        Variant::Marbles => marbles::LESSON,
        Variant::Sticks | Variant::Classic if position.piles.len() == 1 => sticks::LESSON,
        Variant::Sticks | Variant::Classic => classic::LESSON,
        Variant::Wythoff => wythoff::LESSON,
        Variant::Fibonacci => fibonacci::LESSON,
    }
}

pub fn strategy(position: &Position) -> String {
    (lesson(position).strategy)(position)
}

pub fn hint(game: &Game) -> String {
    let mut text = advice(game.position());
    if game.hinted {
        text.push_str(
            "\n-# After a hint, a win scores nothing and ends your streak. Your next game is a fresh chance.",
        );
    }
    text
}

/// Under a cap, a take that raises a pile's remainder can win too, but the lesson teaches lowering one.
pub fn taught_take(position: &Position) -> Option<Take> {
    let lowers = |take| values(&position.after(take)).total() < values(position).total();
    let best = winning_take(position)?;
    if lowers(best) || position.after(best).is_checkmate() {
        return Some(best);
    }
    position.takes().find(|&take| lowers(take) && position.after(take).is_lost()).or(Some(best))
}

fn advice(position: &Position) -> String {
    let best = taught_take(position);
    let headline = match best.map(|take| (amount(&position.piles, take), position.after(take))) {
        None => "💡 **No move wins against best play.** Make the game last, and hope for a slip.".to_owned(),
        Some((take, next)) if next.is_checkmate() => {
            let last = piece(position.rules.variant);
            return match position.rules.last {
                Last::Wins => format!("💡 **Take {take}**. That gets you the last {last}, and wins."),
                Last::Loses => format!(
                    "💡 **Take {take}**, leaving {}. Your opponent is stuck with the last {last}.",
                    sizes(&next.piles)
                ),
            };
        }
        Some((take, next)) => format!("💡 **Take {take}**, leaving {}.", sizes(&next.piles)),
    };
    format!(
        "{headline}\n**The idea.** {}\n**Here.** {}",
        strategy(position),
        (lesson(position).working)(position, best)
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::{Command, parse_line};
    use crate::model::Player;
    use crate::nim::brute_force::{Search, small_positions};

    /// The move in bold, read as if the player had typed it.
    fn advised(position: &Position) -> Option<Take> {
        let advice = advice(position);
        match parse_line(advice.split("**").nth(1)?, |name| Player::new(1, name)) {
            Ok(Command::Draw(attempt)) => Some(position.check(attempt).unwrap()),
            _ => None,
        }
    }

    /// Each hint hands the opponent a lost position, so every reply leads to another such hint.
    #[test]
    fn following_the_hints_wins_every_winnable_game() {
        let mut search = Search::default();
        for position in small_positions().filter(|position| !position.is_over()) {
            match advised(&position) {
                Some(take) => assert!(!search.mover_wins(&position.after(take)), "{position:?}"),
                None => assert!(!search.mover_wins(&position), "{position:?}"),
            }
        }
    }
}
