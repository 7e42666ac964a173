//! The board: who is playing, the last moves, the piles, and whose turn it is.

use super::audience::{SHORT_LIMIT, bold, from, say, sizes, small};
use super::{Audience, Button, Live, Row, Screen, Subject, Surface, Tone, calls, moves, picture, result, rules};
use crate::command::{Action, Control, Target};
use crate::model::{Arena, Day, Game, Practice, Purpose, RANKED_DUELS_A_DAY, Rival, Side, Stakes, Turn};
use crate::nim::{Counts, Piles, Take};

/// A public board keeps its language, whoever clicks.
pub fn audience(game: &Game, reader: Audience) -> Audience {
    if game.is_private() { reader } else { reader.public(game.language) }
}

/// `None` in an arena, where each player's seat shows it.
pub fn subject(game: &Game) -> Option<Subject> {
    match game.purpose {
        Purpose::Casual => Some(Subject::Game(game.id)),
        Purpose::Daily(daily) => Some(Subject::Daily(game.host.id, daily.day)),
        Purpose::Arena(_) => None,
    }
}

/// It rises with each move, and with the end.
pub fn progress(game: &Game) -> u64 {
    2 * game.moves().len() as u64 + u64::from(game.end.is_some())
}

/// This is above the progress of any challenge.
pub const PROGRESS_OF_A_NEW_GAME: u64 = 1 << 32;

pub fn board(game: &Game, reader: Audience) -> Screen {
    let to = audience(game, reader);
    let header = header(game, to);
    let last_moves = last_moves(game, to);
    let position = game.position();
    let remnant = (!game.is_private()).then(|| last_moves.clone().unwrap_or_else(|| header.clone()));
    let mut lines = vec![header, rules::in_brief(position.rules, position.piles.count(), to)];
    lines.extend(last_moves.or_else(|| rules::last_take(position, to)));
    lines.extend(picture::picture(position, to));
    let (rows, buttons) = if let Some(end) = game.end {
        lines.extend(result::lines(game, end, to));
        (Vec::new(), result::buttons(game, end, to))
    } else {
        lines.extend(turn(game, to));
        lines.extend(notes(game, to).into_iter().map(small));
        let control = |take: Take| Control::on(game, Action::Take(take.into()));
        let rows = match game.starter {
            None => moves::offered_rows(&game.offered, position, control, to),
            Some(_) => moves::rows(position, control, to),
        };
        (rows, buttons(game, to))
    };
    let live = subject(game).map(|subject| Live {
        remnant,
        calls: calls::to_a_board(game),
        ..Live::new(subject, game.place, PROGRESS_OF_A_NEW_GAME + progress(game), game.end.is_some())
    });
    Screen { rows, private: game.is_private(), live, ..Screen::public(lines.join("\n")) }.with_buttons(buttons)
}

pub fn daily(game: &Game, unfinished: Option<Day>, to: Audience) -> Screen {
    let mut screen = board(game, to);
    if let (Some(day), Some(Row::Buttons(buttons))) = (unfinished, screen.rows.last_mut()) {
        let control = Control::Board { game: Target::Daily(day), moves: 0, action: Action::Open };
        buttons.push(Tone::Quiet.button(say!(to, "button-yesterday"), control));
    }
    screen
}

fn header(game: &Game, to: Audience) -> String {
    let variant = bold(to.variant(game.setup.rules.variant));
    let sides = sides(game, to);
    match game.purpose.daily() {
        Some(daily) => format!("{} · {variant} · {sides}", result::daily_title(daily.day, to)),
        None if game.setup.is_blitz => {
            format!("{variant} · {sides} · {} · {}", stakes(game.stakes, to), say!(to, "blitz"))
        }
        None => format!("{variant} · {sides} · {}", stakes(game.stakes, to)),
    }
}

pub fn stakes(stakes: Stakes, to: Audience) -> String {
    if stakes.is_ranked() { say!(to, "stakes-ranked") } else { say!(to, "stakes-practice") }
}

pub fn sides(game: &Game, to: Audience) -> String {
    let host = to.name(&game.host.name);
    match &game.rival {
        Rival::Computer(level) => say!(to, "sides-solo", host = host, level = <&str>::from(level)),
        Rival::Human(rival) => say!(to, "sides-duel", host = host, rival = to.name(&rival.name)),
    }
}

/// The move with this index, which left these piles.
pub fn took(game: &Game, index: usize, take: Take, piles: &Piles, to: Audience) -> String {
    let count = take.count();
    let from = from(piles, take.source());
    let left = sizes(piles);
    match game.side_at(index).and_then(|side| game.player(side)) {
        Some(player) => say!(to, "player-took", name = to.name(&player.name), count = count, from = from, left = left),
        None => say!(to, "computer-took", count = count, from = from, left = left),
    }
}

/// Everything since the player to move last saw the piles. A game that its host has just
/// finished shows only that move, since the computer has no answer to it.
fn last_moves(game: &Game, to: Audience) -> Option<String> {
    let shown = if game.is_duel() || game.mover() == Some(Side::Rival) { 1 } else { 2 };
    let mut position = *game.position();
    let mut sentences = Vec::new();
    for (index, &take) in game.moves().iter().enumerate().rev().take(shown) {
        sentences.push(took(game, index, take, &position.piles, to));
        position.piles = position.piles_before(take);
    }
    (!sentences.is_empty()).then(|| to.sentences(sentences.iter().rev()))
}

fn turn(game: &Game, to: Audience) -> Option<String> {
    let Some(mover) = game.mover() else { return Some(format!("⚡ {}", say!(to, "turn-race"))) };
    let name = to.name(&game.player(mover)?.name);
    let position = game.position();
    Some(match position.only_choice().filter(|_| position.piles.len() == 1).map(|choice| choice.counts) {
        Some(Counts::UpTo(most)) => say!(to, "turn-up-to", name = name, most = most),
        _ => say!(to, "turn", name = name),
    })
}

fn notes(game: &Game, to: Audience) -> Vec<String> {
    let mut notes = Vec::new();
    if to.surface == Surface::Discord && game.starter.is_some() && !moves::all_fit(game.position()) {
        notes.push(say!(to, "larger-takes"));
    }
    // Against the computer, a turn is usually too long to be worth a countdown.
    let is_pressing = |turn: &Turn| game.is_duel() || turn.limit.is_some_and(|limit| limit < SHORT_LIMIT);
    notes.extend(game.turn.filter(is_pressing).map(|turn| to.time_left(turn.deadline)));
    notes.extend(match game.purpose {
        Purpose::Daily(_) => game.moves().is_empty().then(|| say!(to, "note-daily")),
        Purpose::Casual if game.hinted && game.stakes.is_ranked() => Some(say!(to, "note-hinted")),
        Purpose::Casual => why_practice(game.stakes, to),
        Purpose::Arena(_) => (2 * game.moves().len() >= Arena::MOST_MOVES)
            .then(|| say!(to, "note-judged-soon", count = Arena::MOST_MOVES.saturating_sub(game.moves().len()))),
    });
    notes
}

/// Says why a game is practice, but only where the player might wonder.
pub fn why_practice(stakes: Stakes, to: Audience) -> Option<String> {
    match stakes {
        Stakes::Practice(Practice::PairLimit) => Some(say!(to, "note-pair-limit", limit = RANKED_DUELS_A_DAY)),
        Stakes::Practice(Practice::Unwinnable) => Some(say!(to, "note-unwinnable")),
        Stakes::Practice(Practice::UnreadableRecord) => Some(say!(to, "note-unreadable-record")),
        _ => None,
    }
}

fn buttons(game: &Game, to: Audience) -> Vec<Button> {
    let mut buttons = Vec::new();
    if game.allows_hints() {
        let costs_points = game.stakes.is_ranked() && !game.hinted;
        let label = if costs_points { say!(to, "button-hint-costs-points") } else { say!(to, "button-hint") };
        buttons.push(Tone::Quiet.button(label, Control::on(game, Action::Hint)));
    }
    buttons.push(Tone::Quiet.button(say!(to, "button-rules"), Control::on(game, Action::Rules)));
    buttons.push(Tone::Danger.button(say!(to, "button-resign"), Control::on(game, Action::Resign)));
    buttons
}
