//! Pings that bring players back to their board or seat. Those that are owed together share a message.

use super::audience::{joined, say};
use super::screen::fits;
use super::{Audience, Screen, Surface, Tone};
use crate::command::{ArenaAction, Control};
use crate::model::{ArenaId, Game, Language, Notice, Now, Player, Seat, Timestamp, TurnId};

/// Discord notifies no more in one message.
const MOST_MENTIONS: usize = 100;

/// A player whose attention is needed.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub player: Player,
    /// `None` if no clock of theirs is running.
    pub turn: Option<TurnId>,
    language: Language,
    to: Destination,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Destination {
    Seat(ArenaId),
    Board { deadline: Timestamp },
}

fn turn_of(game: &Game, player: &Player) -> Option<TurnId> {
    let is_to_move = game.turn.is_some() && game.mover().is_none_or(|mover| game.side_of(player.id) == Some(mover));
    is_to_move.then_some(TurnId {
        channel: game.place.channel,
        player: player.id,
        game: game.id,
        moves: game.moves().len(),
        is_race: game.starter.is_none(),
    })
}

/// Whoever is to move in a duel. The player of a solo game knows that it is their turn.
pub(super) fn to_a_board(game: &Game) -> Vec<Call> {
    let call = |player: &Player| {
        let to = Destination::Board { deadline: game.turn?.deadline };
        Some(Call { player: player.clone(), turn: Some(turn_of(game, player)?), language: game.language, to })
    };
    game.players().filter(|_| game.is_duel()).filter_map(call).collect()
}

/// The seat's player, if they have a game or must tap Ready.
pub(super) fn to_a_seat(seat: &Seat) -> Vec<Call> {
    let player = &seat.entrant.player;
    let turn = seat.game.as_ref().and_then(|game| turn_of(game, player));
    let call =
        || Call { player: player.clone(), turn, language: seat.public_language, to: Destination::Seat(seat.arena) };
    Vec::from_iter(seat.entrant.must_act().then(call))
}

/// The calls of a notice that is a reminder.
pub(super) fn of_reminder(notice: &Notice) -> Vec<Call> {
    match notice {
        Notice::Reminder(game) => to_a_board(game),
        Notice::SeatReminder(seat) => to_a_seat(seat),
        _ => Vec::new(),
    }
}

impl Call {
    pub fn is_overdue(&self, now: Now) -> bool {
        matches!(self.to, Destination::Board { deadline } if deadline <= now.steady)
    }

    pub fn can_share_a_message_with(&self, other: &Self) -> bool {
        match (self.to, other.to) {
            (Destination::Board { .. }, Destination::Board { .. }) => self.language == other.language,
            (one, other) => one == other,
        }
    }
}

/// One message for as many of these calls as fit, from the first on. They must be able to share one.
pub fn ping(calls: &[Call], now: Now) -> Screen {
    let Some(first) = calls.first() else { return Screen::default() };
    let to = Audience { language: first.language, surface: Surface::Discord, now };
    let line = |call: &Call| match call.to {
        Destination::Board { deadline } => {
            format!("⏰ {}", say!(to, "reminder", name = to.mention(&call.player), time = to.countdown(deadline)))
        }
        Destination::Seat(_) => to.mention(&call.player),
    };
    let text = |count: usize| match first.to {
        Destination::Board { .. } => joined(calls[..count].iter().map(line), "\n"),
        Destination::Seat(_) => {
            format!("🔔 {}\n{}", joined(calls[..count].iter().map(line), " "), say!(to, "seats-lost"))
        }
    };
    let count = (1..=calls.len().min(MOST_MENTIONS)).rfind(|&count| fits(&text(count))).unwrap_or(1);
    let button = match first.to {
        Destination::Board { .. } => Tone::Primary.button(say!(to, "button-show-board"), Control::ShowBoard),
        Destination::Seat(arena) => {
            Tone::Success.button(say!(to, "button-play"), Control::Arena(arena, ArenaAction::Join))
        }
    };
    let pings = calls[..count].iter().map(|call| call.player.id).collect();
    Screen { pings, ..Screen::public(text(count)) }.with_buttons([button])
}
