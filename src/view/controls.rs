//! A board's buttons and menus, within Discord's limits.

use super::words::{amount, from, span};
use super::{Button, Menu, Row, Tone};
use crate::command::{Action, Control};
use crate::model::Game;
use crate::nim::Take;

const BUTTONS_IN_A_ROW: usize = 5;
const ENTRIES_IN_A_MENU: usize = 25;
/// A message has five rows, and the last is for Hint, Rules and Resign.
const MOVE_ROWS: usize = 4;
const MOST_MOVES: usize = MOVE_ROWS * ENTRIES_IN_A_MENU;

pub fn rows(game: &Game) -> Vec<Row> {
    let button = |label, action, tone| Button::new(label, Control::on(game, action), tone);
    let mut buttons = Vec::new();
    let mut rows = Vec::new();
    if game.end.is_some() {
        buttons.extend(game.daily.is_none().then(|| button("Rematch", Action::Rematch, Tone::Primary)));
        buttons.extend(
            (!game.moves().is_empty() || game.winner().is_some())
                .then(|| button("Review", Action::Review, Tone::Quiet)),
        );
    } else {
        rows = move_rows(game);
        let costs_points = game.setup.is_ranked() && !game.hinted;
        let hint = if costs_points { "Hint (no points)" } else { "Hint" };
        buttons.extend(game.allows_hints().is_ok().then(|| button(hint, Action::Hint, Tone::Quiet)));
        buttons.extend([button("Rules", Action::Rules, Tone::Quiet), button("Resign", Action::Resign, Tone::Danger)]);
    }
    rows.push(Row::Buttons(buttons));
    rows
}

pub fn every_move_fits(game: &Game) -> bool {
    game.position().largest_takes().map(|most| usize::from(most.count())).sum::<usize>() <= MOST_MOVES
}

fn move_rows(game: &Game) -> Vec<Row> {
    let position = game.position();
    let sources = position.largest_takes().count();
    // When there are too many moves, each pile offers its smallest.
    let each = if every_move_fits(game) { MOST_MOVES } else { MOST_MOVES / sources };
    let groups: Vec<Vec<Take>> = position.largest_takes().map(|most| most.and_smaller().take(each).collect()).collect();
    let takes = groups.concat();

    // "Take 3 from pile 2" is wide, so a phone has room for few such buttons.
    let most_buttons = if position.piles.len() == 1 { 2 * BUTTONS_IN_A_ROW } else { MOVE_ROWS };
    if takes.len() <= most_buttons {
        let button = |&take: &Take| Button::new(label(game, take), control(game, take), Tone::Primary);
        return takes.chunks(BUTTONS_IN_A_ROW).map(|takes| Row::Buttons(takes.iter().map(button).collect())).collect();
    }
    let mut menus: Vec<&[Take]> = groups.iter().flat_map(|group| group.chunks(ENTRIES_IN_A_MENU)).collect();
    if menus.len() > MOVE_ROWS {
        menus = takes.chunks(ENTRIES_IN_A_MENU).collect();
    }
    menus.into_iter().filter_map(|takes| menu(game, takes)).map(Row::Menu).collect()
}

fn menu(game: &Game, takes: &[Take]) -> Option<Menu> {
    let (&first, &last) = (takes.first()?, takes.last()?);
    let prompt = if first.source() == last.source() {
        format!("Take {}{}", span(first.count(), last.count()), from(&game.position().piles, first.source()))
    } else {
        format!("{} … {}", label(game, first), label(game, last))
    };
    let entries = takes.iter().map(|&take| (label(game, take), take)).collect();
    Some(Menu { prompt, control: control(game, first), entries })
}

fn label(game: &Game, take: Take) -> String {
    format!("Take {}", amount(&game.position().piles, take))
}

fn control(game: &Game, take: Take) -> Control {
    Control::on(game, Action::Take(take.into()))
}
