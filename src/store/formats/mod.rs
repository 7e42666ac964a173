//! The JSON in `details` and `record` columns. These types are the stored format, so the model's
//! may change freely. A field that an older format lacks has a default.

pub mod arena;
pub mod course;
pub mod game;
pub mod question;
pub mod quiz;
pub mod record;
pub mod schedule;
pub mod sprint;

use jiff::civil::Weekday;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Fault;
use crate::model::{Contest, Ending, Language, Part, Phase, Practice, Side};
use crate::nim::{Difficulty, Last, Lesson, Level, Piles, Rules, Takes, Variant};

/// A value that is stored as one word.
#[derive(Clone, Copy)]
pub struct Word<T>(pub T);

pub trait Spelling: Copy {
    fn spell(self) -> &'static str;
    fn read(word: &str) -> Option<Self>;
}

macro_rules! spell {
    ($type:ident: $($case:ident $word:literal),+) => {
        impl Spelling for $type {
            fn spell(self) -> &'static str {
                match self { $(Self::$case => $word),+ }
            }

            fn read(word: &str) -> Option<Self> {
                match word { $($word => Some(Self::$case),)+ _ => None }
            }
        }
    };
}

spell!(Variant: Marbles "marbles", Sticks "sticks", Classic "classic", Wythoff "wythoff", Fibonacci "fibonacci", Wild "wild");
spell!(Lesson: Sticks "sticks", Marbles "marbles", Mirror "mirror", Classic "classic", Reversed "reversed", Wythoff "wythoff", Fibonacci "fibonacci", Wild "wild", Values "values");
spell!(Difficulty: Easy "easy", Medium "medium", Hard "hard");
spell!(Weekday: Monday "monday", Tuesday "tuesday", Wednesday "wednesday", Thursday "thursday", Friday "friday", Saturday "saturday", Sunday "sunday");
spell!(Last: Wins "wins", Loses "loses");
spell!(Level: Stupid "stupid", Average "average", Smart "smart");
spell!(Side: Host "host", Rival "rival");
spell!(Ending: PlayedOut "played_out", Resigned "resigned", TimedOut "timed_out", Voided "voided", Dropped "dropped", Unreachable "unreachable", Judged "judged");
spell!(Part: Opening "opening", Ending "ending");
spell!(Contest: Solo "solo", Duels "duels", Sprint "sprint", League "league");
spell!(Phase: Open "open", Closing "closing", Over "over");
spell!(Practice: Chosen "chosen", Unwinnable "unwinnable", KnownByHeart "known_by_heart", PairLimit "pair_limit", Excluded "excluded", UnreadableRecord "unreadable_record");

impl Spelling for Language {
    fn spell(self) -> &'static str {
        self.tag()
    }

    fn read(word: &str) -> Option<Self> {
        Some(Self::find(word).unwrap_or(Self::ENGLISH))
    }
}

impl Default for Word<Language> {
    fn default() -> Self {
        Self(Language::ENGLISH)
    }
}

impl<T: Spelling> Serialize for Word<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.spell())
    }
}

impl<'de, T: Spelling> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::read(<&str>::deserialize(deserializer)?).map(Self).ok_or_else(|| D::Error::custom("an unknown word"))
    }
}

fn inner<T>(word: Option<Word<T>>) -> Option<T> {
    word.map(|word| word.0)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn piles(sizes: &[u16]) -> Result<Piles, Fault> {
    Piles::new(sizes).ok_or(Fault::Damaged("piles past the limits"))
}

fn takes(counts: &[u16]) -> Result<Takes, Fault> {
    Takes::new(counts).ok_or(Fault::Damaged("takes past the limits"))
}

#[derive(Serialize, Deserialize)]
struct StoredRules {
    variant: Word<Variant>,
    max_take: Option<u16>,
    last: Word<Last>,
    #[serde(default, skip_serializing_if = "is_default")]
    takes: Vec<u16>,
}

impl StoredRules {
    fn new(rules: Rules) -> Self {
        Self {
            variant: Word(rules.variant),
            max_take: rules.max_take,
            last: Word(rules.last),
            takes: rules.takes.to_vec(),
        }
    }

    fn restore(&self) -> Result<Rules, Fault> {
        Ok(Rules { variant: self.variant.0, max_take: self.max_take, last: self.last.0, takes: takes(&self.takes)? })
    }
}
