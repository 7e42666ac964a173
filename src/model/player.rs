//! A player and their display name.

use std::sync::Arc;

use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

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
        self.id == PlayerId(0)
    }
}

/// One short line of text, with nothing in it that could break or reorder the line around it.
/// It is empty if it would look blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<str>);

impl Name {
    /// Discord's own limit.
    const LONGEST: usize = 32;

    pub fn new(text: &str) -> Self {
        let name: String = text.trim().chars().filter(|&c| is_kept(c)).take(Self::LONGEST).collect();
        Self(if name.chars().any(is_visible) { name.trim() } else { "" }.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }
}

fn is_kept(c: char) -> bool {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
    match c {
        // Emoji and several scripts are spelt with joiners.
        ' '..='~' | '\u{200c}' | '\u{200d}' => true,
        // Letters and symbols that are drawn as nothing.
        '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}' | '\u{fffc}' | '\u{1d159}' => false,
        _ => !matches!(c.general_category(), Control | Format | LineSeparator | ParagraphSeparator),
    }
}

fn is_visible(c: char) -> bool {
    use GeneralCategoryGroup::{Mark, Other, Separator};
    !matches!(c.general_category_group(), Mark | Other | Separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line() {
        assert_eq!(Name::new(" A\nn\u{202e}n\0 ").as_str(), "Ann");
        assert_eq!(Name::new(&"é".repeat(33)).as_str(), "é".repeat(32));
        assert_eq!(Name::new("👩\u{200d}🚀").as_str(), "👩\u{200d}🚀");
    }

    #[test]
    fn a_name_that_looks_blank_is_blank() {
        for text in ["", "\u{200f} ", "\u{200b}", "\u{3164}", "\u{2800}\u{a0}", "\u{200d}\u{fe0f}", "\u{34f}\u{e0041}"]
        {
            assert!(Name::new(text).is_blank(), "{text:?}");
        }
    }
}
