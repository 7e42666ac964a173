//! A player's private message in an arena: waiting, playing, or between games.

use super::audience::{say, small};
use super::{Audience, Button, Live, Row, Screen, Subject, Tone, arena, board, calls};
use crate::command::{ArenaAction, Control};
use crate::model::{Activity, Phase, Seat};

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
            lines.push(format!("🔔 {}", say!(to, "seat-ready")));
            lines.push(small(to.time_left(at + seat.presence_limit)));
            vec![button(Tone::Success, say!(to, "button-ready"), ArenaAction::Queue), leave()]
        }
        Activity::Resting if seat.phase == Phase::Open => {
            lines.extend(game.is_none().then(|| say!(to, "seat-resting")));
            vec![button(Tone::Success, say!(to, "button-next-game"), ArenaAction::Queue)]
        }
        Activity::Resting => vec![refresh()],
    };
    if !buttons.is_empty() {
        lines.extend(seat.line.as_ref().map(|line| {
            format!("🏟️ {} · {}", say!(to, "seat-rank", rank = line.rank), arena::results(&line.holder, to))
        }));
        let phase = arena::phase(seat.phase, seat.ends_at, to);
        lines.push(if seat.phase == Phase::Open { small(phase) } else { phase });
        if let Some(Row::Buttons(after_the_game)) = screen.rows.pop() {
            buttons.extend(after_the_game);
        }
    }
    // A seat that shows a result is no later than the same seat refreshed.
    let running = game.as_ref().filter(|game| game.end.is_none());
    let progress = u64::from(entrant.revision) << 32 | running.map_or(0, board::progress);
    let live = Live {
        remnant: Some(say!(to, "continued-below")),
        calls: calls::to_a_seat(seat),
        ..Live::new(Subject::Seat(*arena, entrant.player.id), seat.place, progress, false)
    };
    Screen { rows: screen.rows, live: Some(live), ..Screen::private(lines.join("\n")) }.with_buttons(buttons)
}
