//! The buttons or menus that offer a position's moves, within Discord's limits.

use super::audience::{from, say};
use super::screen::BUTTONS_IN_A_ROW;
use super::{Audience, Menu, Row, Tone};
use crate::command::Control;
use crate::nim::{Answer, Position, Take, Variant};

/// A message has five rows, and the last is for other buttons.
const ROWS: usize = 4;
const MOST_MOVES: usize = ROWS * Menu::MOST_ENTRIES;

pub fn all_fit(position: &Position) -> bool {
    position.take_count() <= MOST_MOVES
}

pub fn label(take: Take, position: &Position, to: Audience) -> String {
    say!(to, "button-take", count = take.count(), from = from(&position.piles, take.source()))
}

fn button_row(takes: &[Take], position: &Position, control: impl Fn(Take) -> Control, to: Audience) -> Row {
    Row::Buttons(takes.iter().map(|&take| Tone::Primary.button(label(take, position, to), control(take))).collect())
}

/// The moves among a question's answers, always as buttons. Each pile has a row of its own if that fits.
pub fn offered_rows(
    offered: &[Answer],
    position: &Position,
    control: impl Fn(Take) -> Control,
    to: Audience,
) -> Vec<Row> {
    let takes = offered.iter().filter_map(|answer| if let Answer::Take(take) = answer { Some(*take) } else { None });
    let takes: Vec<Take> = takes.collect();
    let in_a_row = BUTTONS_IN_A_ROW - 1;
    let by_source = takes.chunk_by(|one, next| one.source() == next.source());
    let mut rows: Vec<&[Take]> = by_source.flat_map(|takes| takes.chunks(in_a_row)).collect();
    if rows.len() > ROWS {
        rows = takes.chunks(takes.len().div_ceil(ROWS)).collect();
    }
    rows.into_iter().map(|takes| button_row(takes, position, &control, to)).collect()
}

/// Every legal move, as buttons or else in menus.
pub fn rows(position: &Position, control: impl Fn(Take) -> Control, to: Audience) -> Vec<Row> {
    let label = |take| label(take, position, to);
    // When there are too many moves, each pile offers its smallest.
    let each = if all_fit(position) { MOST_MOVES } else { MOST_MOVES / position.choices().count() };
    let by_source: Vec<Vec<Take>> = position.choices().map(|choice| choice.takes().take(each).collect()).collect();

    // A button is one tap and a menu two, but a phone has room for few buttons.
    let most_in_a_source = if position.piles.len() == 1 { 2 * BUTTONS_IN_A_ROW } else { BUTTONS_IN_A_ROW - 1 };
    if by_source.len() <= ROWS && by_source.iter().all(|takes| takes.len() <= most_in_a_source) {
        let row = |takes| button_row(takes, position, &control, to);
        return by_source.iter().flat_map(|takes| takes.chunks(BUTTONS_IN_A_ROW)).map(row).collect();
    }
    let all = by_source.concat();
    let mut menus: Vec<&[Take]> = by_source.iter().flat_map(|takes| takes.chunks(Menu::MOST_ENTRIES)).collect();
    if menus.len() > ROWS {
        menus = all.chunks(Menu::MOST_ENTRIES).collect();
    }
    let menu = |takes: &[Take]| {
        let &first = takes.first()?;
        let &last = takes.last()?;
        let prompt = if first == last {
            label(first)
        } else if first.source() == last.source() && position.rules.variant != Variant::Wild {
            say!(
                to,
                "menu-takes",
                least = first.count(),
                most = last.count(),
                from = from(&position.piles, first.source())
            )
        } else {
            format!("{} … {}", label(first), label(last))
        };
        Some(Row::Menu(Menu { prompt, entries: takes.iter().map(|&take| (label(take), control(take))).collect() }))
    };
    menus.into_iter().filter_map(menu).collect()
}
