//! Whom a message is rendered for, and the values that go into its sentences.

use std::fmt::{Display, Write};
use std::time::Duration;

use super::locales::{Messages, looks_of_words};
use crate::model::{Contest, Language, Name, Now, Player, Timestamp};
use crate::nim::{Lesson, Level, Piles, Source, Variant};

/// A time limit below this is given in words.
pub const SHORT_LIMIT: Duration = Duration::from_mins(5);

/// A message of `locales/` for an audience, with its arguments.
macro_rules! say {
    ($audience:expr, $key:literal) => {
        $audience.messages().get($key, None)
    };
    ($audience:expr, $key:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $audience.messages().get($key, Some(&[$((stringify!($name), fluent_bundle::FluentValue::from($value))),+].into_iter().collect()))
    };
}
pub(super) use say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Discord,
    Terminal,
}

#[derive(Clone, Copy, Debug)]
pub struct Audience {
    pub language: Language,
    pub surface: Surface,
    pub now: Now,
}

impl Audience {
    pub(super) fn messages(self) -> &'static Messages {
        Messages::of(self.language)
    }

    /// A public message has a language of its own, except in the terminal, which has only one reader.
    pub(super) fn public(self, language: Language) -> Self {
        if self.surface == Surface::Terminal { self } else { Self { language, ..self } }
    }

    /// A name as plain text: with its punctuation escaped it cannot format, link or mention.
    pub(super) fn name(self, name: &Name) -> String {
        if name.is_blank() {
            return say!(self, "someone");
        }
        let mut text = String::with_capacity(name.as_str().len());
        for c in name.as_str().chars() {
            if c.is_ascii_punctuation() {
                text.push('\\');
            }
            text.push(c);
        }
        // Unless isolated, a right-to-left name pulls the numbers after it to its other side.
        if text.contains(|c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')) {
            text = format!("\u{2068}{text}\u{2069}");
        }
        if self.could_pass_for_the_computer(name) { format!("“{text}” 👤") } else { text }
    }

    /// Whether some of the name's words in a row look like the word for the computer.
    fn could_pass_for_the_computer(self, name: &Name) -> bool {
        let words = looks_of_words(name.as_str());
        let is_spelt_by = |noun: &str, words: &[String]| {
            let mut rest = noun;
            words
                .iter()
                .map_while(|word| rest.strip_prefix(word.as_str()).inspect(|after| rest = after))
                .any(str::is_empty)
        };
        let has = |noun| (0..words.len()).any(|first| is_spelt_by(noun, &words[first..]));
        [self.language, Language::ENGLISH].iter().any(|&language| has(Messages::of(language).computer()))
    }

    /// The terminal has nobody to notify.
    pub(super) fn mention(self, player: &Player) -> String {
        if self.surface == Surface::Terminal { self.name(&player.name) } else { format!("<@{}>", player.id.0) }
    }

    /// Discord shows this as "in 9 minutes", and keeps it current.
    pub(super) fn countdown(self, moment: Timestamp) -> String {
        format!("<t:{}:R>", self.now.on_the_wall(moment).seconds())
    }

    /// Writes a moment on the wall clock, which Discord shows with its weekday and date, in its reader's own zone.
    pub(super) fn date_and_time(self, on_the_wall: Timestamp) -> String {
        match self.surface {
            Surface::Discord => format!("<t:{}:F>", on_the_wall.seconds()),
            Surface::Terminal => {
                jiff::Timestamp::from_millisecond(on_the_wall.0).unwrap_or_default().strftime("%F %R UTC").to_string()
            }
        }
    }

    /// Discord shows this as the time of day, in its reader's own zone.
    pub(super) fn clock_time(self, moment: Timestamp) -> String {
        format!("<t:{}:t>", self.now.on_the_wall(moment).seconds())
    }

    /// Discord's countdowns stand still on phones, so a short time is given in words as well.
    pub(super) fn time_left(self, deadline: Timestamp) -> String {
        let seconds = deadline.since(self.now.steady).as_millis().div_ceil(1000);
        let time = self.countdown(deadline);
        match self.surface {
            Surface::Terminal => say!(self, "seconds-left", seconds = seconds),
            Surface::Discord if seconds >= SHORT_LIMIT.as_secs().into() => say!(self, "time-runs-out", time = time),
            Surface::Discord => say!(self, "time-runs-out-soon", seconds = seconds, time = time),
        }
    }

    /// Names or numbers in a row, joined by the language's own mark.
    pub(super) fn list(self, items: impl IntoIterator<Item = impl Display>) -> String {
        joined(items, &say!(self, "between-items"))
    }

    /// Whole sentences on one line, with a space between them if the language puts one there.
    pub(super) fn sentences(self, sentences: impl IntoIterator<Item = impl Display>) -> String {
        joined(sentences, &say!(self, "between-sentences"))
    }

    /// Words to type, in a row.
    pub(super) fn codes(self, words: impl IntoIterator<Item = impl Display>) -> String {
        self.list(words.into_iter().map(code))
    }

    /// Writes a period in the largest unit that divides it.
    pub(super) fn period(self, duration: Duration) -> String {
        let seconds = duration.as_secs();
        let is_in = |unit| seconds > unit && seconds.is_multiple_of(unit);
        if is_in(86_400) {
            say!(self, "days", count = seconds / 86_400)
        } else if is_in(3600) {
            say!(self, "hours", count = seconds / 3600)
        } else if is_in(60) {
            say!(self, "minutes", count = seconds / 60)
        } else {
            say!(self, "seconds", count = seconds)
        }
    }

    pub(super) fn variant(self, variant: Variant) -> String {
        say!(self, "variant-name", variant = <&str>::from(variant))
    }

    pub(super) fn variant_or_mixed(self, variant: Option<Variant>) -> String {
        variant.map_or_else(|| say!(self, "variant-mixed"), |variant| self.variant(variant))
    }

    pub(super) fn lesson(self, lesson: Lesson) -> String {
        say!(self, "lesson-name", lesson = <&str>::from(lesson))
    }

    pub(super) fn level(self, level: Level) -> String {
        say!(self, "level-name", level = <&str>::from(level))
    }

    pub(super) fn leaderboard(self, contest: Contest) -> String {
        say!(self, "contest-name", contest = <&str>::from(contest))
    }
}

/// The `$from` of a message about a move.
pub fn from(piles: &Piles, source: Source) -> &'static str {
    const NUMBERS: [&str; Piles::MOST] = ["1", "2", "3", "4", "5", "6", "7", "8"];
    match source {
        _ if piles.len() == 1 => "only",
        Source::Both => "both",
        Source::Pile(pile) => NUMBERS.get(usize::from(pile)).unwrap_or(&"?"),
    }
}

/// Writes piles as `63`, or `3-4-5`.
pub fn sizes(piles: &Piles) -> String {
    joined(piles.iter(), "-")
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}

pub fn code(word: impl Display) -> String {
    format!("`{word}`")
}

pub fn bold(text: impl Display) -> String {
    format!("**{text}**")
}

pub fn small(text: impl Display) -> String {
    format!("-# {text}")
}
