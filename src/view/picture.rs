//! The piles, counted and drawn.

use super::words::{piece, plural};
use crate::nim::{Position, Variant};

const ROW: usize = 10;
/// Discord draws fewer than 200 emoji in a message, and a phone shows about this many rows.
const MOST_DRAWN: usize = 100;
const COLOURS: [&str; 8] = ["🔴", "🟡", "🟢", "🔵", "🟣", "🟠", "🟤", "⚪"];

pub fn picture(position: &Position) -> Vec<String> {
    let (variant, piles) = (position.rules.variant, position.piles);
    let mut lines = Vec::new();
    if let [size] = piles[..] {
        lines.push(format!("**{size}** {}{} left", piece(variant), plural(size)));
        let icon = match variant {
            Variant::Marbles => "🔵",
            Variant::Sticks => "🪵",
            Variant::Fibonacci => "🪙",
            Variant::Classic | Variant::Wythoff => COLOURS[0],
        };
        lines.extend(rows(icon, size.into(), MOST_DRAWN));
        return lines;
    }
    for ((number, &size), icon) in (1..).zip(piles.iter()).zip(COLOURS) {
        let label = format!("Pile {number}: **{size}**");
        if size == 0 {
            lines.push(label);
        } else if usize::from(piles.largest()) < ROW {
            lines.push(format!("{label} {}", icon.repeat(size.into())));
        } else {
            lines.push(label);
            lines.extend(rows(icon, size.into(), 2 * ROW));
        }
    }
    lines
}

/// Rows of ten. A pile past `most` shows one of its full rows and says how many there are.
fn rows(icon: &str, size: usize, most: usize) -> Vec<String> {
    let (full_row, full_rows) = (icon.repeat(ROW), size / ROW);
    let mut rows = if size > most { vec![format!("{full_row} ×{full_rows}")] } else { vec![full_row; full_rows] };
    if !size.is_multiple_of(ROW) {
        rows.push(icon.repeat(size % ROW));
    }
    rows
}
