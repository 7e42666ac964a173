//! A challenge, open and closed.

use super::words::{countdown, name, sizes, title};
use super::{Answer, Button, Row, Screen, Tone, board, rules};
use crate::bot::Closing;
use crate::command::Control;
use crate::model::{Challenge, Game, Player, Practice, ServerId, Side};

/// The terminal has nobody to notify.
fn mention(player: &Player, server: ServerId) -> String {
    if server == ServerId::TERMINAL { name(&player.name) } else { format!("<@{}>", player.id.0) }
}

pub fn open(challenge: &Challenge) -> Screen {
    let Challenge { id, place, setup, ref opponent, .. } = *challenge;
    let (challenger, game) = (name(&challenge.challenger.name), title(setup.rules.variant));
    let offer = if challenge.is_rematch { "offers you a rematch at" } else { "challenges you to" };
    let mut lines = vec![match opponent {
        Some(opponent) => format!("⚔️ {}, {challenger} {offer} **{game}**.", mention(opponent, place.server)),
        None => format!("⚔️ {challenger} challenges anyone to **{game}**."),
    }];
    lines.push(rules::in_brief(setup.rules, setup.most_piles().into()));
    let mut terms = vec![match challenge.starter {
        None => "A coin decides who starts.".to_owned(),
        Some(Side::Host) => format!("{challenger} starts."),
        Some(Side::Rival) => format!(
            "{} starts.",
            opponent.as_ref().map_or("Whoever accepts".to_owned(), |opponent| name(&opponent.name))
        ),
    }];
    terms.extend(setup.piles.map(|piles| format!("The game begins from {}.", sizes(&piles))));
    terms.extend(setup.practice.map(|reason| match reason {
        Practice::PairLimit => "It is practice: you two have had today's ranked duels.".to_owned(),
        _ => "It is practice.".to_owned(),
    }));
    lines.push(terms.join(" "));
    lines.extend(challenge.deadline.map(|deadline| format!("-# The offer lapses {}.", countdown(deadline))));
    let buttons = vec![
        Button::new("Accept", Control::Accept(id), Tone::Success),
        Button::new("Decline", Control::Decline(id), Tone::Quiet),
    ];
    Screen {
        rows: vec![Row::Buttons(buttons)],
        ping: opponent.as_ref().map(|opponent| opponent.id),
        subject: Some((id, challenge.deadline)),
        ..Screen::public(lines.join("\n"))
    }
}

/// The board is a new message, since an edit notifies nobody.
pub fn accepted(game: &Game) -> Answer {
    let mut board = board::board(game);
    board.text = format!("{}, your duel is on.\n{}", mention(&game.host, game.place.server), board.text);
    board.ping = Some(game.host.id);
    let closed = Screen::public(format!("Challenge accepted: {}.", board::sides(game)));
    Answer { then: Some(board), ..closed.replace() }
}

pub fn closed(challenge: &Challenge, closing: Closing) -> Screen {
    let fate = match closing {
        Closing::Declined => "was declined",
        Closing::Withdrawn => "was withdrawn",
        Closing::Lapsed => "lapsed unanswered",
        Closing::Cancelled => "was cancelled",
    };
    let text = format!(
        "The {} challenge from {} {fate}.",
        title(challenge.setup.rules.variant),
        name(&challenge.challenger.name)
    );
    Screen { subject: Some((challenge.id, None)), ..Screen::public(text) }
}

pub fn gone() -> Screen {
    Screen::public("This challenge has lapsed or been withdrawn. Make a new one with `/nim challenge`.")
}
