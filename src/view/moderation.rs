//! The menus of `/nim-admin language`.

use super::audience::say;
use super::locales::language_names;
use super::{Audience, Menu, Row, Screen, Tone};
use crate::command::Control;
use crate::model::Language;

pub fn languages(setting: Option<Language>, to: Audience) -> Screen {
    let state = match language_names().find(|&(language, _)| Some(language) == setting) {
        Some((_, name)) => say!(to, "language-fixed", language = name),
        None => say!(to, "language-automatic"),
    };
    let entries: Vec<_> =
        language_names().map(|(language, name)| (name.to_owned(), Control::Language(Some(language)))).collect();
    let menu = |entries: &[(String, Control)]| {
        let prompt = format!("{} … {}", entries.first()?.0, entries.last()?.0);
        Some(Row::Menu(Menu { prompt, entries: entries.to_vec() }))
    };
    // The first menu holds the languages that are written in Latin letters.
    let rows = entries.chunks(20).filter_map(menu).collect();
    let screen = Screen { rows, ..Screen::private(format!("{}\n**{state}**", say!(to, "language-question"))) };
    screen.with_buttons([Tone::Quiet.button(say!(to, "button-automatic"), Control::Language(None))])
}
