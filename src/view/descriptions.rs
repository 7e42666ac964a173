//! The words of the command catalog, for registering it.

use fluent_bundle::FluentArgs;

use super::locales::Messages;
use crate::command::DAYS;
use crate::model::{Contest, Language};
use crate::nim::{Difficulty, Lesson, Level, Variant};

/// The descriptions in one language, which is parsed for this use alone, since registration needs every language once.
pub struct Descriptions(Messages);

impl Descriptions {
    #[must_use]
    pub fn new(language: Language) -> Self {
        Self(Messages::parse(language))
    }

    /// Describes a command or an option, by its `about`.
    #[must_use]
    pub fn describe(&self, about: &str) -> String {
        self.0.get(about, None)
    }

    /// Names a choice. A number needs no name.
    #[must_use]
    pub fn choice(&self, value: &str) -> Option<String> {
        let named = |key, argument| self.0.get(key, Some(&FluentArgs::from_iter([(argument, value)])));
        Some(match value {
            "mixed" => self.describe("variant-mixed"),
            "arena" => self.describe("arena-title"),
            "quiz" => self.describe("quiz-title"),
            "me" => self.describe("choice-me"),
            "them" => self.describe("choice-them"),
            "wins" => self.describe("choice-wins"),
            "loses" => self.describe("choice-loses"),
            "both" => self.describe("choice-both"),
            _ if value.parse::<Variant>().is_ok() => named("variant-name", "variant"),
            _ if value.parse::<Lesson>().is_ok() => named("lesson-name", "lesson"),
            _ if value.parse::<Level>().is_ok() => named("level-name", "level"),
            _ if value.parse::<Contest>().is_ok() => named("contest-name", "contest"),
            _ if value.parse::<Difficulty>().is_ok() => named("difficulty-name", "difficulty"),
            _ if DAYS.contains(&value) => named("day-name", "day"),
            _ => return None,
        })
    }
}
