//! Small pieces of phrasing that several messages share.

use std::fmt::Display;
use std::time::Duration;

use crate::model::{Game, Name, Side, Timestamp};
use crate::nim::{Piles, Source, Take, Variant};

/// A name as plain text: with its punctuation escaped it cannot format, link or mention.
pub fn name(name: &Name) -> String {
    let mut text = String::with_capacity(name.as_str().len());
    for c in name.as_str().chars() {
        if c.is_ascii_punctuation() {
            text.push('\\');
        }
        text.push(c);
    }
    // Unless isolated, a right-to-left name pulls the numbers after it to its other side.
    let is_right_to_left = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if text.contains(is_right_to_left) { format!("\u{2068}{text}\u{2069}") } else { text }
}

/// A side's name at the start of a sentence.
pub fn subject(game: &Game, side: Side) -> String {
    game.player(side).map_or_else(|| "The computer".to_owned(), |player| name(&player.name))
}

pub fn title(variant: Variant) -> &'static str {
    match variant {
        Variant::Marbles => "Marbles",
        Variant::Sticks => "Sticks",
        Variant::Classic => "Classic",
        Variant::Wythoff => "Wythoff",
        Variant::Fibonacci => "Fibonacci",
    }
}

/// What the piles are made of.
pub fn piece(variant: Variant) -> &'static str {
    match variant {
        Variant::Marbles => "marble",
        Variant::Sticks => "stick",
        Variant::Classic | Variant::Wythoff => "stone",
        Variant::Fibonacci => "coin",
    }
}

pub fn plural(count: impl TryInto<u8>) -> &'static str {
    if matches!(count.try_into(), Ok(1)) { "" } else { "s" }
}

pub fn counted(count: impl TryInto<u8> + Display + Copy, noun: &str) -> String {
    format!("{count} {noun}{}", plural(count))
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `a, b or c`.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// `63`, or `3-4-5`.
pub fn sizes(piles: &Piles) -> String {
    joined(piles.iter(), "-")
}

/// ` from pile 2`, or nothing where there is one pile.
pub fn from(piles: &Piles, source: Source) -> String {
    match source {
        _ if piles.len() == 1 => String::new(),
        Source::Both => " from both".to_owned(),
        Source::Pile(_) => format!(" from pile {source}"),
    }
}

/// `3`, or `3 from pile 2`.
pub fn amount(piles: &Piles, take: Take) -> String {
    format!("{}{}", take.count(), from(piles, take.source()))
}

/// `1 to 31`, or just `1`.
pub fn span(least: u16, most: u16) -> String {
    if least == most { most.to_string() } else { format!("{least} to {most}") }
}

/// Discord shows this as "in 9 minutes", and keeps it current.
pub fn countdown(deadline: Timestamp) -> String {
    format!("<t:{}:R>", deadline.seconds())
}

/// In the largest unit that divides it.
pub fn period(duration: Duration) -> String {
    let seconds = duration.as_secs();
    let fits = |&(length, _): &(u64, &str)| seconds > length && seconds.is_multiple_of(length);
    let (length, unit) =
        [(86_400, "day"), (3600, "hour"), (60, "minute")].into_iter().find(fits).unwrap_or((1, "second"));
    counted(seconds / length, unit)
}
