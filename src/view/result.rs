//! The end of a game: who won, what it earned, and what to do next.

use super::audience::{bold, say, small};
use super::{Audience, Button, Screen, Tone, hint};
use crate::command::{Action, Control};
use crate::model::{Award, Contest, Daily, Day, End, Ending, Game, MOST_POINTS, Practice, Purpose, Side, Stakes};
use crate::nim::{Last, Level, Variant};

pub fn lines(game: &Game, end: End, to: Audience) -> Vec<String> {
    let name = |side| game.player(side).map(|player| to.name(&player.name));
    let Some(winner) = end.winner else {
        return vec![match end.how {
            Ending::Voided => say!(to, "no-result-voided"),
            Ending::TimedOut | Ending::Judged if game.starter.is_none() || !game.is_duel() => {
                say!(to, "no-result-out-of-time")
            }
            // Format 2 stored a game whose players could not be reached as timed out.
            Ending::Unreachable | Ending::TimedOut | Ending::Judged => say!(to, "no-result-unreachable"),
            Ending::Dropped => say!(to, "no-result-for-an-arena", name = to.name(&game.host.name)),
            Ending::Resigned | Ending::PlayedOut => say!(to, "no-result-dropped", name = to.name(&game.host.name)),
        }];
    };
    let loser = name(winner.other());
    let cause = match (end.how, game.setup.rules.variant, game.setup.rules.last) {
        (Ending::Resigned, ..) => say!(to, "cause-resigned", name = loser),
        (Ending::TimedOut, ..) => say!(to, "cause-out-of-time", name = loser),
        (Ending::Judged, ..) => say!(to, "cause-judged", name = name(winner)),
        (_, Variant::Marbles, _) => of_either(
            loser,
            |name| say!(to, "cause-faces-last-marble", name = name),
            || say!(to, "cause-computer-faces-last-marble"),
        ),
        (_, Variant::Wild, _) => of_either(
            loser,
            |name| say!(to, "cause-cannot-move", name = name),
            || say!(to, "cause-computer-cannot-move"),
        ),
        (.., last) => {
            let taker = if last == Last::Wins { name(winner) } else { loser };
            of_either(taker, |name| say!(to, "cause-took-last", name = name), || say!(to, "cause-computer-took-last"))
        }
    };
    let verdict = name(winner).map_or_else(|| say!(to, "computer-wins"), |name| say!(to, "player-wins", name = name));
    let mut lines = vec![cause, format!("🏆 {}", bold(verdict))];
    match end.award {
        Some(Award::Duel { host, rival }) => {
            for (side, (before, after)) in [(Side::Host, host), (Side::Rival, rival)] {
                lines.push(format!(
                    "{}: {before} → **{after}** ({:+})",
                    name(side).unwrap_or_default(),
                    after - before
                ));
            }
        }
        Some(Award::Solo { added, total, .. }) => lines.push(points(game, added, total, to)),
        None if game.stakes == Stakes::Practice(Practice::UnreadableRecord) => {
            lines.push(small(say!(to, "note-unreadable-record")));
        }
        None => {}
    }
    if let streak @ 1.. = Daily::streak_through(game) {
        lines.push(format!("🔥 {}", say!(to, "daily-solved", streak = streak)));
    }
    if name(winner).is_none() && game.purpose.daily().is_none() {
        lines.push(small(say!(to, "review-invitation")));
    }
    lines.extend(
        game.purpose
            .daily()
            .map(|_| small(say!(to, "daily-next-at", time = to.date_and_time(to.now.day().next().start())))),
    );
    lines
}

/// Says something of a person, or else of the computer, which has no name.
fn of_either(name: Option<String>, person: impl FnOnce(String) -> String, computer: impl FnOnce() -> String) -> String {
    name.map_or_else(computer, person)
}

fn has_every_point(total: u32) -> bool {
    total as usize >= MOST_POINTS
}

fn points(game: &Game, added: u32, total: u32, to: Audience) -> String {
    let so_far = || say!(to, "points-total", total = total, most = MOST_POINTS);
    let text = match (added, game.winner()) {
        (1.., _) => say!(to, "points-added", added = added, total = total, most = MOST_POINTS),
        (0, Some(Side::Host)) if game.hinted => to.sentences([say!(to, "points-none-after-hint"), so_far()]),
        (0, Some(Side::Host)) if !has_every_point(total) => to.sentences([say!(to, "points-none-new"), so_far()]),
        _ => so_far(),
    };
    if has_every_point(total) && game.winner() == Some(Side::Host) {
        format!("{text}\n🎉 {}", say!(to, "points-full"))
    } else {
        text
    }
}

pub fn buttons(game: &Game, end: End, to: Audience) -> Vec<Button> {
    let mut buttons = Vec::new();
    match game.purpose {
        Purpose::Casual => {
            buttons.extend(next(game, end, to));
            let has_lost_to_the_computer = !game.is_duel() && end.winner == Some(Side::Rival);
            buttons.extend(has_lost_to_the_computer.then(|| hint::learn_button(game.position(), to)));
            buttons.push(Tone::Primary.button(say!(to, "button-rematch"), Control::on(game, Action::Rematch)));
        }
        Purpose::Daily(daily) if !daily.is_shared => {
            buttons.push(Tone::Primary.button(say!(to, "button-share"), Control::on(game, Action::Share)));
        }
        Purpose::Daily(_) | Purpose::Arena(_) => {}
    }
    if !game.moves().is_empty() || end.winner.is_some() {
        buttons.push(Tone::Quiet.button(say!(to, "button-review"), Control::on(game, Action::Review)));
    }
    buttons
}

/// After a win against the computer, this offers the next level up, or smart where the player has fewest points.
fn next(game: &Game, end: End, to: Audience) -> Option<Button> {
    let played = game.setup.rules.variant;
    let beaten = game.level().filter(|_| end.winner == Some(Side::Host))?;
    let (variant, level) = match (end.award, beaten.above()) {
        (Some(Award::Solo { total, .. }), _) if has_every_point(total) => {
            return Some(Tone::Success.button(to.leaderboard(Contest::Sprint), Control::Sprint(None)));
        }
        (_, Some(level)) => (played, level),
        (Some(Award::Solo { room: Some(room), .. }), None) => (room, Level::Smart),
        _ => (played.following().next()?, Level::Smart),
    };
    let label = format!("{}: {} · {}", say!(to, "button-next"), to.variant(variant), to.level(level));
    Some(Tone::Success.button(label, Control::Next { variant, level, is_private: game.setup.is_private }))
}

pub fn resign_question(game: &Game, to: Audience) -> String {
    match game.purpose {
        Purpose::Daily(_) => say!(to, "confirm-resign-daily"),
        Purpose::Casual if game.would_be_dropped_by(Side::Host) => say!(to, "confirm-resign-unbegun"),
        Purpose::Casual | Purpose::Arena(_) => say!(to, "confirm-resign"),
    }
}

pub fn daily_title(day: Day, to: Audience) -> String {
    bold(say!(to, "daily-title", date = day.date().to_string()))
}

/// It tells how the puzzle went, and nothing of the piles or the moves.
pub fn shared_daily(game: &Game, to: Audience) -> Screen {
    let name = to.name(&game.host.name);
    let outcome = match Daily::streak_through(game) {
        0 => format!("❌ {}", say!(to, "daily-shared-missed", name = name)),
        streak => format!("✅ {}", say!(to, "daily-shared-solved", name = name, streak = streak)),
    };
    let title = game.purpose.daily().map(|daily| daily_title(daily.day, to)).unwrap_or_default();
    Screen::public(format!("{title}\n{outcome}"))
        .with_buttons([Tone::Primary.button(say!(to, "button-play"), Control::Daily)])
}
