//! A player and their display name.

use super::PlayerId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
}

impl Player {
    #[must_use]
    pub fn new(id: i64, name: &str) -> Self {
        Self { id: PlayerId(id), name: Name::new(name) }
    }

    /// Stands in for someone who has erased their data.
    pub(crate) fn forgotten() -> Self {
        Self::new(0, "")
    }

    pub(crate) fn is_forgotten(&self) -> bool {
        self.id == Self::forgotten().id
    }
}

/// One short line of text, with nothing in it that could break or reorder the line around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// Discord's own limit.
    const LONGEST: usize = 32;

    pub fn new(text: &str) -> Self {
        let is_unsafe = |c: char| {
            c.is_control()
                || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
        };
        let name: String = text.trim().chars().filter(|&c| !is_unsafe(c)).take(Self::LONGEST).collect();
        Self(match name.trim() {
            "" => "Someone".to_owned(),
            name => name.to_owned(),
        })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line() {
        assert_eq!(Name::new(" A\nn\u{202e}n\0 ").as_str(), "Ann");
        assert_eq!(Name::new(&"é".repeat(33)).as_str(), "é".repeat(32));
        assert_eq!(Name::new("\u{200f} ").as_str(), "Someone");
    }
}
