//! An arena's public message, its seats and its podium.

use super::audience::{bold, joined, say, small};
use super::screen::first_that_fits;
use super::{Audience, Button, Live, Row, Screen, Subject, Surface, Tone, board};
use crate::command::{ArenaAction, Control};
use crate::model::{Activity, Arena, Entrant, Now, Phase, Player, Seat, Timestamp};

const LISTED: usize = 10;
/// More who share first place are only counted.
const WINNERS_NAMED: usize = 5;
/// As many mentions as leave room for the table.
const WINNERS_PINGED: usize = 25;

fn heading(arena: &Arena, to: Audience) -> String {
    let variant = arena.variant.map_or_else(|| say!(to, "variant-mixed"), |variant| to.variant(variant));
    format!("🏟️ {} · {variant}", bold(say!(to, "arena-title")))
}

fn phase(phase: Phase, ends_at: Timestamp, to: Audience) -> String {
    match phase {
        Phase::Open => say!(to, "arena-ends", time = to.countdown(ends_at)),
        Phase::Closing => say!(to, "arena-closing"),
        Phase::Over => say!(to, "arena-over"),
    }
}

fn results(entrant: &Entrant, to: Audience) -> String {
    say!(to, "won-and-lost", won = entrant.won, lost = entrant.lost)
}

/// The table below these lines, cut short if long names leave no room.
fn with_table(lines: &[String], arena: &Arena, to: Audience) -> String {
    let table = arena.table().take(LISTED);
    let table: Vec<String> = table
        .map(|line| format!("#{} {} · {}", line.rank, to.name(&line.holder.player.name), results(line.holder, to)))
        .collect();
    first_that_fits((0..=table.len()).rev().map(|count| joined(lines.iter().chain(&table[..count]), "\n")))
}

fn standings(arena: &Arena, play: ArenaAction, to: Audience) -> Screen {
    let mut lines = vec![heading(arena, to)];
    lines.extend((arena.phase == Phase::Open).then(|| say!(to, "arena-invitation")));
    lines.push(phase(arena.phase, arena.ends_at, to));
    let mut buttons = Vec::new();
    // While it closes, Play still brings a lost seat back.
    if arena.phase != Phase::Over {
        buttons.push(Tone::Success.button(say!(to, "button-play"), Control::Arena(arena.id, play)));
    }
    if arena.phase == Phase::Open {
        buttons.push(Tone::Quiet.button(say!(to, "button-end"), Control::Arena(arena.id, ArenaAction::End)));
    }
    Screen::public(with_table(&lines, arena, to)).with_buttons(buttons)
}

pub fn public(arena: &Arena, reader: Audience) -> Screen {
    let (subject, is_last) = (Subject::Arena(arena.id), arena.phase == Phase::Over);
    let live = Live { subject, progress: arena.revision.into(), is_last, remnant: None };
    Screen { live: Some(live), ..standings(arena, ArenaAction::Play, reader.public(arena.language)) }
}

/// It lets people join even if the public message has been deleted.
pub fn private_copy(arena: &Arena, to: Audience) -> Screen {
    let mut screen = Screen { private: true, ..standings(arena, ArenaAction::Join, to) };
    if arena.phase != Phase::Over {
        screen.text = format!("{}\n{}", say!(to, "arena-running-here"), screen.text);
    }
    screen
}

#[must_use]
pub fn podium(arena: &Arena, now: Now) -> Screen {
    let to = Audience { language: arena.language, surface: Surface::Discord, now };
    let winners: Vec<&Player> = arena.winners().collect();
    let name = |player: &&Player| to.name(&player.name);
    let verdict = match &winners[..] {
        [] => say!(to, "arena-over"),
        [winner] => say!(to, "arena-winner", name = name(winner)),
        many if many.len() > WINNERS_NAMED => say!(to, "arena-many-winners", count = many.len()),
        [others @ .., last] => {
            say!(to, "arena-winners", others = joined(others.iter().map(name), ", "), last = name(last))
        }
    };
    let pinged = &winners[..winners.len().min(WINNERS_PINGED)];
    let mut lines =
        vec![heading(arena, to), if winners.is_empty() { verdict } else { format!("🏆 {}", bold(verdict)) }];
    lines.extend(
        (!pinged.is_empty()).then(|| {
            say!(to, "arena-well-played", names = joined(pinged.iter().map(|winner| to.mention(winner)), ", "))
        }),
    );
    Screen { pings: pinged.iter().map(|winner| winner.id).collect(), ..Screen::public(with_table(&lines, arena, to)) }
}

pub fn seat(seat: &Seat, to: Audience) -> Screen {
    let Seat { arena, entrant, game, .. } = seat;
    let mut screen = game.as_ref().map(|game| board::board(game, to)).unwrap_or_default();
    let mut lines: Vec<String> = game.iter().map(|_| std::mem::take(&mut screen.text)).collect();
    let button = |tone: Tone, label, action| tone.button(label, Control::Arena(*arena, action));
    let leave = || button(Tone::Quiet, say!(to, "button-leave"), ArenaAction::Leave);
    let refresh = || button(Tone::Quiet, say!(to, "button-refresh"), ArenaAction::Refresh);
    let mut buttons: Vec<Button> = match entrant.activity {
        Activity::Playing(_) => Vec::new(),
        Activity::Waiting { .. } => {
            lines.push(format!("⏳ {}", say!(to, "seat-waiting")));
            vec![refresh(), leave()]
        }
        Activity::Called { at, .. } => {
            lines.push(format!("🔔 {}", say!(to, "seat-called", time = to.countdown(at + seat.presence_limit))));
            vec![button(Tone::Success, say!(to, "button-ready"), ArenaAction::Queue), leave()]
        }
        Activity::Resting if seat.phase == Phase::Open => {
            lines.extend(game.is_none().then(|| say!(to, "seat-resting")));
            vec![button(Tone::Success, say!(to, "button-next-game"), ArenaAction::Queue)]
        }
        Activity::Resting => vec![refresh()],
    };
    if !buttons.is_empty() {
        lines.extend(
            seat.rank.map(|rank| format!("🏟️ {} · {}", say!(to, "seat-rank", rank = rank), results(entrant, to))),
        );
        let phase = phase(seat.phase, seat.ends_at, to);
        lines.push(if seat.phase == Phase::Open { small(phase) } else { phase });
        if let Some(Row::Buttons(after_the_game)) = screen.rows.pop() {
            buttons.extend(after_the_game);
        }
    }
    // A seat that shows a result is no later than the same seat refreshed.
    let running = game.as_ref().filter(|game| game.end.is_none());
    let live = Live {
        subject: Subject::Seat(*arena, entrant.player.id),
        progress: u64::from(entrant.revision) << 32 | running.map_or(0, board::progress),
        is_last: false,
        remnant: Some(say!(to, "continued-below")),
    };
    Screen { rows: screen.rows, live: Some(live), ..Screen::private(lines.join("\n")) }.with_buttons(buttons)
}

/// For a player whose seat cannot be edited. `None` if nothing there needs them.
#[must_use]
pub fn seat_ping(seat: &Seat, now: Now) -> Option<Screen> {
    let Entrant { player, language, .. } = &seat.entrant;
    let to = Audience { language: *language, surface: Surface::Discord, now };
    seat.entrant.must_act().then(|| {
        let play = Tone::Success.button(say!(to, "button-play"), Control::Arena(seat.arena, ArenaAction::Join));
        Screen { pings: vec![player.id], ..Screen::public(say!(to, "seat-lost", name = to.mention(player))) }
            .with_buttons([play])
    })
}
