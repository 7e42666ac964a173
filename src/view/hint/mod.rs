//! Hints and strategy, in each variant's own terms. The numbers come from the steps of the
//! variant's `is_lost`, the rule that the computer plays by.

mod classic;
mod fibonacci;
mod marbles;
mod sticks;
mod wild;
mod wythoff;

use super::audience::{bold, from, say, sizes, small};
use super::screen::first_that_fits;
use super::{Audience, Button, Screen, Tone, rules};
use crate::command::{Action, Control};
use crate::model::Game;
use crate::nim::{Position, Take, Variant, taught_take};

/// How one variant's strategy is explained. Each part is a few paragraphs.
struct Method {
    /// The picture that its lesson ends with, under these rules, and the words that explain it.
    picture: fn(&Position, Audience) -> (String, String),
    /// A nudge gives away neither the move nor the pile to leave.
    nudge: fn(&Position, Audience) -> Vec<String>,
    /// The strategy for a game that stands or starts like this.
    strategy: fn(&Position, Audience) -> Vec<String>,
    /// The strategy worked through: why the move wins, or with `None` why none does.
    working: fn(&Position, Option<Take>, Audience) -> Vec<String>,
}

fn method(position: &Position) -> Method {
    match position.rules.variant {
        Variant::Marbles => marbles::METHOD,
        Variant::Sticks | Variant::Classic if position.piles.len() == 1 => sticks::METHOD,
        Variant::Sticks | Variant::Classic => classic::METHOD,
        Variant::Wythoff => wythoff::METHOD,
        Variant::Fibonacci => fibonacci::METHOD,
        Variant::Wild if position.piles.len() == 1 => wild::ONE_PILE,
        Variant::Wild => wild::METHOD,
    }
}

pub fn nudge(game: &Game, to: Audience) -> Screen {
    let mut lines = (method(game.position()).nudge)(game.position(), to);
    lines.extend(game.hinted.then(|| small(say!(to, "note-hinted"))));
    let button = Tone::Primary.button(say!(to, "button-show-move"), Control::on(game, Action::ShowMove));
    Screen::private(format!("💡 {}", lines.join("\n"))).with_buttons([button])
}

pub fn learn_button(position: &Position, to: Audience) -> Button {
    Tone::Success.button(say!(to, "button-learn"), Control::Learn(Some(position.rules.variant)))
}

/// A legend and its diagram.
pub fn picture(position: &Position, to: Audience) -> (String, String) {
    (method(position).picture)(position, to)
}

pub fn how_to_win(position: &Position, to: Audience) -> Screen {
    let heading = format!("{} · {}", bold(say!(to, "button-how-to-win")), to.variant(position.rules.variant));
    let rule = small(rules::in_brief(position.rules, position.piles.count(), to));
    let strategy = (method(position).strategy)(position, to).join("\n\n");
    let (legend, diagram) = picture(position, to);
    let texts = [
        format!("{heading}\n{rule}\n{strategy}\n{}\n{diagram}", small(legend)),
        format!("{strategy}\n{diagram}"),
        strategy,
    ];
    Screen::private(first_that_fits(texts)).with_buttons([learn_button(position, to)])
}

/// The strategy applied to one position: why its winning move wins, or why none does.
pub fn worked_through(position: &Position, to: Audience) -> Vec<String> {
    let best = taught_take(position);
    if best.is_some_and(|take| position.after(take).is_checkmate()) {
        return vec![say!(to, "hint-wins-now")];
    }
    let mut lines = (method(position).working)(position, best, to);
    lines.extend(best.is_none().then(|| say!(to, "why-none")));
    lines
}

pub fn winning_move(position: &Position, to: Audience) -> String {
    let best = taught_take(position);
    let headline = best.map_or_else(
        || say!(to, "hint-none"),
        |take| {
            let from = from(&position.piles, take.source());
            let left = sizes(&position.after(take).piles);
            say!(to, "hint-take", count = take.count(), from = from, left = left)
        },
    );
    let working = worked_through(position, to).join("\n");
    if best.is_some_and(|take| position.after(take).is_checkmate()) {
        return format!("💡 {}", to.sentences([headline, working]));
    }
    let strategy = (method(position).strategy)(position, to);
    let [idea, here] = [say!(to, "hint-idea"), say!(to, "hint-here")].map(bold);
    let text =
        |paragraphs| format!("💡 {headline}\n\n{idea}\n{}\n\n{here}\n{working}", strategy[..paragraphs].join("\n"));
    first_that_fits((0..=strategy.len()).rev().map(text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::{Command, parse_line};
    use crate::model::{Language, Now, Player, Timestamp};
    use crate::nim::brute_force::{Search, small_positions};
    use crate::view::Surface;

    /// The move in bold, read as if the player had typed it.
    fn advised(position: &Position) -> Option<Take> {
        let now = Now { steady: Timestamp(0), wall: Timestamp(0) };
        let advice = winning_move(position, Audience { language: Language::ENGLISH, surface: Surface::Discord, now });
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
