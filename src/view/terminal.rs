//! Screens as plain text, and what only the terminal says.

use super::audience::{joined, say};
use super::{Audience, Button, Screen, moves};
use crate::command::{Action, Control};
use crate::model::Setup;
use crate::nim::{Guess, Position, Source, Take, Variant};

#[derive(Clone, Copy)]
pub enum Phrase {
    Yes,
    No,
    Help,
    Quit,
    Learn,
    Welcome,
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
    NeedsDiscord,
}

pub fn phrase(phrase: Phrase, to: Audience) -> String {
    plain(&match phrase {
        Phrase::Yes => say!(to, "word-yes"),
        Phrase::No => say!(to, "word-no"),
        Phrase::Help => say!(to, "word-help"),
        Phrase::Quit => say!(to, "word-quit"),
        Phrase::Learn => say!(to, "button-learn"),
        Phrase::Welcome => say!(to, "terminal-welcome"),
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
        Phrase::NeedsDiscord => say!(to, "terminal-needs-discord"),
    })
}

pub fn rules(setup: &Setup, to: Audience) -> String {
    plain(&super::rules::in_full(setup.rules, setup.most_piles(), to))
}

/// Takes out the markdown that the view puts in.
pub fn plain(text: &str) -> String {
    let lines = text.lines().filter(|&line| line != "```").map(|line| line.strip_prefix("-# ").unwrap_or(line));
    let text = joined(lines, "\n");
    let mut plain = String::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => plain.extend(chars.next()),
            '*' | '`' => {}
            _ => plain.push(c),
        }
    }
    plain
}

/// The legal move that a typed line names: by its label, on a button or not, or as a number and the word for both.
pub fn move_named(position: &Position, line: &str, is_named: impl Fn(&str) -> bool, to: Audience) -> Option<Take> {
    // A move's count is in its every name, which spares a search of up to 8,000 names.
    let counts: Vec<u16> = line.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect();
    let mut candidates = position.takes().filter(|take| counts.contains(&take.count()));
    candidates.find(|&take| {
        is_named(&moves::label(take, position, to))
            || take.source() == Source::Both && is_named(&format!("{} {}", take.count(), say!(to, "word-both")))
    })
}

/// The word that presses a button. Moves have none, being typed as numbers.
pub fn word(button: &Button, to: Audience) -> Option<String> {
    match button.control {
        Control::Board { action: Action::Take(_), .. } | Control::Answer { guess: Guess::Take(_), .. } => None,
        Control::Board { action: Action::Hint, .. } => Some(say!(to, "button-hint")),
        Control::Next { .. } => Some(say!(to, "button-next")),
        _ => Some(button.label.clone()),
    }
}

/// What can be typed, given the last screen with controls and the position to move in, if any.
pub fn prompt(screen: &Screen, position: Option<&Position>, to: Audience) -> String {
    let shown = |button: &Button| match button.control {
        // Its label may carry a warning.
        Control::Board { action: Action::Hint, .. } => Some(button.label.clone()),
        _ => word(button, to),
    };
    let list = to.list(screen.buttons().filter_map(shown).chain([say!(to, "word-help"), say!(to, "word-quit")]));
    plain(&match position {
        None => say!(to, "terminal-prompt", list = list),
        Some(position) if position.only_choice().is_some() => say!(to, "terminal-prompt-count", list = list),
        Some(position) if position.rules.variant == Variant::Wythoff => {
            let both = say!(to, "word-both");
            say!(to, "terminal-prompt-both", both = both, list = list)
        }
        Some(_) => say!(to, "terminal-prompt-pile", list = list),
    })
}
