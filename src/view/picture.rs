//! The piles, counted and drawn.

use super::Audience;
use super::audience::say;
use crate::nim::{Position, Variant};

const ROW: usize = 10;
/// A phone shows about this many beside the rest of a board.
const MOST_ROWS: usize = 5;
const COLOURS: [&str; 8] = ["🔴", "🟡", "🟢", "🔵", "🟣", "🟠", "🟤", "⚪"];

pub fn icon(variant: Variant) -> &'static str {
    match variant {
        Variant::Marbles => "🔵",
        Variant::Sticks => "🪵",
        Variant::Classic => "🔴",
        Variant::Wythoff => "⚖️",
        Variant::Fibonacci => "🪙",
        Variant::Wild => "🃏",
    }
}

/// A green square for each success, and a red one for each failure.
pub fn squares(successes: impl Iterator<Item = bool>) -> String {
    successes.map(|is_success| if is_success { "🟩" } else { "🟥" }).collect()
}

pub fn picture(position: &Position, to: Audience) -> Vec<String> {
    let variant = position.rules.variant;
    let piles = position.piles;
    let mut lines = Vec::new();
    if let [size] = piles[..] {
        let (count, piece) = match variant {
            Variant::Marbles => (say!(to, "marbles-left", count = size), icon(variant)),
            Variant::Sticks => (say!(to, "sticks-left", count = size), icon(variant)),
            Variant::Fibonacci => (say!(to, "coins-left", count = size), icon(variant)),
            Variant::Classic | Variant::Wythoff | Variant::Wild => (say!(to, "stones-left", count = size), COLOURS[0]),
        };
        lines.push(count);
        lines.extend(rows(piece, size.into(), MOST_ROWS));
        return lines;
    }
    for ((number, &size), piece) in (1_u8..).zip(piles.iter()).zip(COLOURS) {
        let label = say!(to, "pile-size", number = number, count = size);
        if size == 0 {
            lines.push(label);
        } else if usize::from(piles.largest()) < ROW {
            lines.push(format!("{label} {}", piece.repeat(size.into())));
        } else {
            lines.push(label);
            lines.extend(rows(piece, size.into(), 2));
        }
    }
    lines
}

/// Rows of ten. A pile of more than `most_rows` shows one of its full rows and says how many there are.
fn rows(piece: &str, size: usize, most_rows: usize) -> Vec<String> {
    let full_row = piece.repeat(ROW);
    let full_rows = size / ROW;
    let mut rows =
        if size > most_rows * ROW { vec![format!("{full_row} ×{full_rows}")] } else { vec![full_row; full_rows] };
    if !size.is_multiple_of(ROW) {
        rows.push(piece.repeat(size % ROW));
    }
    rows
}
