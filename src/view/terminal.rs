//! Screens as plain text, and what only the terminal says.

use super::audience::{joined, say};
use super::{Audience, Button, Screen};
use crate::command::{Action, Control};
use crate::model::Setup;
use crate::nim::{Position, Variant};

#[derive(Clone, Copy)]
pub enum Phrase {
    Yes,
    No,
    Help,
    Quit,
    Player,
    AskRules,
    YesOrNo,
    AskFirstName,
    AskSecondName,
    NameTaken,
    Resuming,
    Resigned,
    Dropped,
    TerminalHelp,
    NotUnderstood,
    NeedsTwo,
    NoArena,
}

pub fn phrase(phrase: Phrase, to: Audience) -> String {
    plain(&match phrase {
        Phrase::Yes => say!(to, "word-yes"),
        Phrase::No => say!(to, "word-no"),
        Phrase::Help => say!(to, "word-help"),
        Phrase::Quit => say!(to, "word-quit"),
        Phrase::Player => say!(to, "terminal-player"),
        Phrase::AskRules => say!(to, "terminal-ask-rules"),
        Phrase::YesOrNo => say!(to, "terminal-yes-or-no"),
        Phrase::AskFirstName => say!(to, "terminal-ask-first-name"),
        Phrase::AskSecondName => say!(to, "terminal-ask-second-name"),
        Phrase::NameTaken => say!(to, "terminal-name-taken"),
        Phrase::Resuming => say!(to, "terminal-resuming"),
        Phrase::Resigned => say!(to, "terminal-resigned"),
        Phrase::Dropped => say!(to, "terminal-dropped"),
        Phrase::TerminalHelp => say!(to, "terminal-help"),
        Phrase::NotUnderstood => say!(to, "terminal-not-understood"),
        Phrase::NeedsTwo => say!(to, "terminal-needs-two"),
        Phrase::NoArena => say!(to, "terminal-no-arena"),
    })
}

pub fn rules(setup: &Setup, to: Audience) -> String {
    plain(&super::rules::in_full(setup.rules, setup.most_piles(), to))
}

/// Takes out the markdown that the view puts in.
pub fn plain(text: &str) -> String {
    let lines = text.lines().filter(|&line| line != "```").map(|line| line.strip_prefix("-# ").unwrap_or(line));
    let text = joined(lines, "\n");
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

/// What the prompt offers for a button. Moves have no word, being typed as numbers.
pub fn word(button: &Button, to: Audience) -> Option<String> {
    let label = match button.control {
        Control::Board { action: Action::Take(_), .. } | Control::Answer { .. } => return None,
        Control::Board { action: Action::Hint, .. } => say!(to, "button-hint"),
        Control::Next { .. } => say!(to, "button-next"),
        _ => button.label.clone(),
    };
    Some(label.to_lowercase())
}

/// What can be typed, given the last screen with controls and the position to move in, if any.
pub fn prompt(screen: &Screen, position: Option<&Position>, to: Audience) -> String {
    let shown = |button: &Button| match button.control {
        // Its label may carry a warning.
        Control::Board { action: Action::Hint, .. } => Some(button.label.to_lowercase()),
        _ => word(button, to),
    };
    let list = joined(screen.buttons().filter_map(shown).chain([say!(to, "word-help"), say!(to, "word-quit")]), ", ");
    plain(&match position {
        None => say!(to, "terminal-prompt", list = list),
        Some(position) if position.only_choice().is_some() => say!(to, "terminal-prompt-count", list = list),
        Some(position) if position.rules.variant == Variant::Wythoff => say!(to, "terminal-prompt-both", list = list),
        Some(_) => say!(to, "terminal-prompt-pile", list = list),
    })
}
