//! The words of the command catalog, for registering it.

use fluent_bundle::FluentArgs;

use super::locales::Messages;
use crate::model::{Language, Leaderboard};
use crate::nim::{Level, Variant};

/// One language's. It is parsed for this use alone, since registration needs every language once.
pub struct Descriptions(Messages);

impl Descriptions {
    #[must_use]
    pub fn new(language: Language) -> Self {
        Self(Messages::parse(language))
    }

    /// Of a command or an option, by its `about`.
    #[must_use]
    pub fn describe(&self, about: &str) -> String {
        self.0.get(about, None)
    }

    /// `None` for a number.
    #[must_use]
    pub fn choice(&self, value: &str) -> Option<String> {
        let named = |key, argument| self.0.get(key, Some(&FluentArgs::from_iter([(argument, value)])));
        Some(match value {
            "mixed" => self.describe("variant-mixed"),
            "me" => self.describe("choice-me"),
            "them" => self.describe("choice-them"),
            "wins" => self.describe("choice-wins"),
            "loses" => self.describe("choice-loses"),
            "both" => self.describe("choice-both"),
            _ if value.parse::<Variant>().is_ok() => named("variant-name", "variant"),
            _ if value.parse::<Level>().is_ok() => named("level-name", "level"),
            _ if value.parse::<Leaderboard>().is_ok() => named("leaderboard-name", "leaderboard"),
            _ => return None,
        })
    }
}
