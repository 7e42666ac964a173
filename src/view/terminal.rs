//! Screens as plain text, and what only the terminal says.

use super::words::listed;
use super::{Button, Screen};
use crate::command::{Action, Control};
use crate::model::Game;
use crate::nim::Variant;

pub const ASK_RULES: &str = "Do you know the rules? (yes or no)";
pub const ANSWER_YES_OR_NO: &str = "Please answer yes or no.";
pub const ASK_NAMES: [&str; 2] = ["First player's name?", "Second player's name?"];
pub const NAMES_MUST_DIFFER: &str = "That name is taken. Please give another.";
pub const RESUMING: &str = "Picking up your unfinished game.";
pub const RESIGNING: &str = "Your unfinished game is resigned.";
pub const DROPPING: &str = "Your unfinished game is dropped with no result, since you never moved.";
pub const HELP: &str =
    "In the terminal you can leave out /nim. Try: daily, stats, or start variant:classic level:smart";
pub const NOT_UNDERSTOOD: &str = "I didn't understand that.";
pub const NOBODY_TO_CHALLENGE: &str = "For a duel in the terminal, run: nimbot play --two-players";

pub fn rules(rules: crate::nim::Rules, piles: u8) -> String {
    plain(&super::rules::in_full(rules, piles))
}

/// Takes out the markdown that the view puts in.
pub fn plain(text: &str) -> String {
    let lines = text.lines().filter(|&line| line != "```").map(|line| line.strip_prefix("-# ").unwrap_or(line));
    let text = lines.collect::<Vec<_>>().join("\n");
    let (mut plain, mut chars) = (String::new(), text.chars());
    while let Some(c) = chars.next() {
        match c {
            '\\' => plain.extend(chars.next()),
            '*' | '`' => {}
            _ => plain.push(c),
        }
    }
    plain
}

/// The word that presses a button. Moves have none, being typed as numbers.
pub fn word(button: &Button) -> Option<String> {
    let is_move = matches!(button.control, Control::Board { action: Action::Take(_), .. });
    (!is_move).then(|| button.label.chars().take_while(char::is_ascii_alphabetic).collect::<String>().to_lowercase())
}

/// What can be typed, given the last screen with controls and the game that it shows, if any.
pub fn prompt(screen: &Screen, game: Option<&Game>) -> String {
    let words = screen.buttons().filter_map(|button| {
        let note = button.label.find(" (").map(|start| &button.label[start..]).unwrap_or_default();
        Some(format!("{}{note}", word(button)?))
    });
    let words = listed(words.chain(["help".to_owned(), "quit".to_owned()]), "or");
    match game.filter(|game| game.end.is_none()).map(Game::position) {
        None => format!("Type {words}."),
        Some(position) if position.largest_takes().count() == 1 => format!("Type how many to take, or {words}."),
        Some(position) => {
            let both = if position.rules.variant == Variant::Wythoff { ", \"3 both\" from both" } else { "" };
            format!("Type how many and which pile (\"3 2\" takes 3 from pile 2{both}), or {words}.")
        }
    }
}
