//! Typed text, from any keyboard.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Drops outer spaces and invisible marks, and turns full-width characters and any script's digits into ASCII.
pub fn tidy(text: &str) -> String {
    let plain = |c: char| match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ if is_digit(c) => digit(c),
        _ => c,
    };
    let visible: String = text.chars().filter(|c| c.general_category() != GeneralCategory::Format).map(plain).collect();
    visible.trim().to_owned()
}

fn is_digit(c: char) -> bool {
    c.general_category() == GeneralCategory::DecimalNumber
}

/// Unicode lists each script's digits in a row, from zero.
fn digit(c: char) -> char {
    let before = (0..u32::from(c)).rev().take_while(|&code| char::from_u32(code).is_some_and(is_digit)).count();
    ('0'..='9').nth(before % 10).unwrap_or(c)
}

pub fn yes_or_no(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "y" | "yes" | "true" => Some(true),
        "n" | "no" | "false" => Some(false),
        _ => None,
    }
}
