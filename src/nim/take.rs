//! A move, before and after validation.

use std::fmt;

/// Where a move takes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Counted from 0; players count from 1.
    Pile(u8),
    Both,
}

impl Source {
    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case("both") {
            return Some(Self::Both);
        }
        text.parse::<u8>().ok()?.checked_sub(1).map(Self::Pile)
    }

    pub fn includes(self, pile: u8) -> bool {
        self == Self::Both || self == Self::Pile(pile)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pile(pile) => write!(f, "{}", u16::from(*pile) + 1),
            Self::Both => f.write_str("both"),
        }
    }
}

/// A move as a player asked for it. [`super::Position::check`] makes it a [`Take`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub count: i64,
    pub from: Option<Source>,
}

impl Attempt {
    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let (count, from) = match text.split_once('@') {
            Some((count, from)) => (count, Source::parse(from)?),
            None => (text, Source::Pile(0)),
        };
        Some(Self { count: count.parse().ok()?, from: Some(from) })
    }
}

/// A legal move. Only a position can make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    pub(super) count: u16,
    pub(super) from: Source,
}

impl Take {
    pub fn count(self) -> u16 {
        self.count
    }

    pub fn source(self) -> Source {
        self.from
    }
}

/// The notation of controls and stored games: `3` (from the first pile), `3@2`, `3@both`.
impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.from {
            None | Some(Source::Pile(0)) => self.count.fmt(f),
            Some(from) => write!(f, "{}@{from}", self.count),
        }
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Attempt::from(*self).fmt(f)
    }
}

impl From<Take> for Attempt {
    fn from(take: Take) -> Self {
        Self { count: take.count.into(), from: Some(take.from) }
    }
}
