//! An arena's public message, its results and its podium.

use super::audience::{bold, joined, say, small};
use super::screen::first_that_fits;
use super::{Audience, Button, Live, Screen, Subject, Tone, schedule, table};
use crate::command::{ArenaAction, Control, Paging};
use crate::model::{Activity, Arena, Entrant, EventId, Line, Page, Phase, Player, Ranked, Timestamp};

const LISTED: usize = 10;
const GAMES_SHOWN: usize = 5;
const WAITING_NAMED: usize = 5;

fn heading(arena: &Arena, to: Audience) -> String {
    format!("🏟️ {} · {}", bold(say!(to, "arena-title")), to.variant_or_mixed(arena.variant))
}

pub fn phase(phase: Phase, ends_at: Timestamp, to: Audience) -> String {
    match phase {
        Phase::Open => say!(to, "arena-ends-at", clock = to.clock_time(ends_at), time = to.countdown(ends_at)),
        Phase::Closing => say!(to, "arena-closing"),
        Phase::Over => say!(to, "arena-over"),
    }
}

pub fn results(line: &Line, to: Audience) -> String {
    say!(to, "won-and-lost", won = line.won, lost = line.lost)
}

fn line(Ranked { rank, holder }: &Ranked<Line>, to: Audience) -> String {
    format!("#{rank} {} · {}", to.name(&holder.player.name), results(holder, to))
}

/// The top of the table between these lines, cut short if long names leave no room.
fn with_table(above: &[String], arena: &Arena, below: &[String], to: Audience) -> String {
    let table: Vec<String> = arena.table().take(LISTED).map(|ranked| line(&ranked, to)).collect();
    first_that_fits((0..=table.len()).rev().map(|count| joined(above.iter().chain(&table[..count]).chain(below), "\n")))
}

/// How many are there, who is waiting, and some of the running games.
fn goings_on(arena: &Arena, to: Audience) -> Vec<String> {
    let present = || arena.entrants.iter().filter(|entrant| !entrant.is_excluded);
    let name = |entrant: &Entrant| to.name(&entrant.player.name);
    let mut lines = vec![format!("👥 {}", say!(to, "player-count", count = present().count()))];
    let mut waiting: Vec<String> =
        present().filter(|entrant| entrant.is_queued()).take(WAITING_NAMED + 1).map(name).collect();
    waiting.iter_mut().skip(WAITING_NAMED).for_each(|more| "…".clone_into(more));
    lines.extend((!waiting.is_empty()).then(|| format!("⏳ {}", say!(to, "arena-waiting", names = to.list(waiting)))));
    let games = present().enumerate().filter(|(_, host)| matches!(host.activity, Activity::Playing(_))).filter_map(
        |(index, host)| {
            let rival = present().skip(index + 1).find(|rival| rival.activity == host.activity)?;
            Some(format!("⚔️ {}", say!(to, "sides-duel", host = name(host), rival = name(rival))))
        },
    );
    lines.extend(games.take(GAMES_SHOWN));
    lines
}

fn winners_line(winners: &[Player], to: Audience) -> Option<String> {
    let one = |name| say!(to, "arena-winner", name = name);
    let several = |others, last| say!(to, "arena-winners", others = others, last = last);
    let many = |count| say!(to, "arena-many-winners", count = count);
    table::winners_line(winners, winners.len(), one, several, many, to)
}

fn results_button(arena: &Arena, to: Audience) -> Button {
    Tone::Quiet.button(say!(to, "button-results"), Control::Results(EventId::Arena(arena.id), Paging::Open(1)))
}

fn standings(arena: &Arena, play: ArenaAction, above: Option<String>, to: Audience) -> Screen {
    let button = |tone: Tone, label, action| tone.button(label, Control::Arena(arena.id, action));
    let mut lines: Vec<String> = above.into_iter().chain([heading(arena, to)]).collect();
    lines.extend((arena.phase == Phase::Open).then(|| say!(to, "arena-invitation")));
    lines.push(phase(arena.phase, arena.ends_at, to));
    let mut below = Vec::new();
    let mut buttons = Vec::new();
    // While it closes, Play still brings a lost seat back.
    if arena.phase == Phase::Over {
        below.extend(schedule::next_one(arena.occasion, to));
    } else {
        lines.extend(goings_on(arena, to));
        below.extend(schedule::league_note(arena.occasion, to));
        below.push(small(say!(to, "arena-lost-seat")));
        buttons.push(button(Tone::Success, say!(to, "button-play"), play));
    }
    buttons.push(results_button(arena, to));
    buttons.extend((arena.phase == Phase::Open).then(|| button(Tone::Quiet, say!(to, "button-end"), ArenaAction::End)));
    Screen::public(with_table(&lines, arena, &below, to)).with_buttons(buttons)
}

pub fn public(arena: &Arena, reader: Audience) -> Screen {
    let subject = Subject::Event(EventId::Arena(arena.id));
    let live = Live::new(subject, arena.place, arena.revision.into(), arena.phase == Phase::Over);
    Screen { live: Some(live), ..standings(arena, ArenaAction::Play, None, reader.public(arena.language)) }
}

/// A private copy lets people join even if the public message has been deleted.
pub fn private_copy(arena: &Arena, to: Audience) -> Screen {
    let above = match arena.phase {
        Phase::Open | Phase::Closing => Some(say!(to, "arena-running-here")),
        Phase::Over => winners_line(&arena.winners().collect::<Vec<_>>(), to),
    };
    Screen { private: true, ..standings(arena, ArenaAction::Join, above, to) }
}

pub fn page(arena: &Arena, page: &Page<Line>, to: Audience) -> Screen {
    let mut lines = vec![table::heading(heading(arena, to), page, to)];
    lines.extend(table::lines(page, |ranked| line(ranked, to), to));
    lines.extend(page.lines.is_empty().then(|| say!(to, "no-results-yet")));
    let control = |number| Control::Results(EventId::Arena(arena.id), Paging::Turn(number));
    Screen::private(lines.join("\n")).with_buttons(table::page_buttons(page, control, to))
}

pub fn podium(arena: &Arena, reader: Audience) -> Screen {
    let to = reader.public(arena.language);
    let winners: Vec<Player> = arena.winners().collect();
    let (pinged, congratulations) = table::congratulations(&winners, to);
    let mut lines = vec![heading(arena, to), winners_line(&winners, to).unwrap_or_else(|| say!(to, "arena-over"))];
    lines.extend(congratulations);
    let pings = pinged.iter().map(|winner| winner.id).collect();
    let below = schedule::next_one(arena.occasion, to);
    Screen { pings, ..Screen::public(with_table(&lines, arena, below.as_slice(), to)) }
        .with_buttons([results_button(arena, to)])
}
