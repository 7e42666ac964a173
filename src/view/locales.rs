//! The files of `locales/`, compiled in. A language is parsed when it is first used.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::model::Language;

macro_rules! locales {
    ($($tag:literal $name:literal),+) => {
        [$(($tag, $name, include_str!(concat!("../../locales/", $tag, ".ftl")))),+]
    };
}

/// Each language's tag, its own name for itself, and its file.
static LOCALES: [(&str, &str, &str); Language::COUNT] = locales![
    "id" "Bahasa Indonesia", "cs" "Čeština", "da" "Dansk", "de" "Deutsch", "en-US" "English", "es-ES" "Español",
    "fr" "Français", "hr" "Hrvatski", "it" "Italiano", "lt" "Lietuvių", "hu" "Magyar", "nl" "Nederlands", "no" "Norsk",
    "pl" "Polski", "pt-BR" "Português", "ro" "Română", "fi" "Suomi", "sv-SE" "Svenska", "vi" "Tiếng Việt", "tr" "Türkçe",
    "el" "Ελληνικά", "bg" "Български", "ru" "Русский", "uk" "Українська", "hi" "हिन्दी", "th" "ไทย", "ko" "한국어",
    "ja" "日本語", "zh-CN" "简体中文", "zh-TW" "繁體中文"
];

static LOADED: [OnceLock<Messages>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];

/// Every language with its own name, in the order of a menu.
pub fn language_names() -> impl Iterator<Item = (Language, &'static str)> {
    LOCALES.iter().filter_map(|&(tag, name, _)| Some((Language::find(tag)?, name)))
}

/// A text's letters, reduced so that those that look alike are equal.
fn look(text: &str) -> String {
    let lookalikes: String = unicode_security::skeleton(text).flat_map(char::to_lowercase).collect();
    unicode_security::skeleton(&lookalikes).flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric()).collect()
}

/// Most names are ASCII, whose letters can be looked up one by one.
fn look_of_letters(letters: &[char]) -> String {
    static OF_ASCII: LazyLock<Vec<String>> = LazyLock::new(|| ('\0'..='\x7f').map(|c| look(&c.to_string())).collect());
    let looked_up: Option<String> = letters.iter().map(|&c| OF_ASCII.get(c as usize).map(String::as_str)).collect();
    looked_up.unwrap_or_else(|| look(&letters.iter().collect::<String>()))
}

/// The [`look`] of each word. A capital begins a new word, and in a script with no capitals any letter may.
pub fn looks_of_words(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    let is_one_word = |one: &char, next: &char| {
        (one.is_lowercase() || one.is_uppercase()) && next.is_lowercase() || one.is_uppercase() && next.is_uppercase()
    };
    let words = letters.chunk_by(is_one_word).map(look_of_letters);
    words.filter(|word| !word.is_empty()).collect()
}

pub struct Messages {
    bundle: FluentBundle<FluentResource>,
    computer: OnceLock<String>,
}

impl Messages {
    pub fn of(language: Language) -> &'static Self {
        LOADED[language.index()].get_or_init(|| Self::parse(language))
    }

    /// Parses a language for one use, after which the memory is freed.
    pub fn parse(language: Language) -> Self {
        let source = LOCALES.iter().find(|(tag, ..)| *tag == language.tag()).map_or("", |&(.., source)| source);
        let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
        // Its marks would break markdown.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable),
        );
        Self { bundle, computer: OnceLock::new() }
    }

    /// The [`look`] of this language's word for the computer.
    pub fn computer(&self) -> &str {
        self.computer.get_or_init(|| look(&self.get("computer", None)))
    }

    /// A message that this language lacks comes in English. A test holds every key and argument in the code to that file.
    pub fn get(&self, key: &str, arguments: Option<&FluentArgs>) -> String {
        let format = |Self { bundle, .. }: &Self| {
            Some(bundle.format_pattern(bundle.get_message(key)?.value()?, arguments, &mut Vec::new()).into_owned())
        };
        format(self).or_else(|| format(Self::of(Language::ENGLISH))).unwrap_or_else(|| key.to_owned())
    }
}
