//! A challenge: open, calling a player to be ready, and closed.

use super::audience::{bold, say, sizes, small};
use super::{Audience, Live, Rendered, Screen, Subject, Tone, board, rules};
use crate::command::Control;
use crate::model::{Challenge, Closing, Game};

pub fn open(challenge: &Challenge, may_ping: bool, reader: Audience) -> Screen {
    let Challenge { id, place, setup, stakes, calls, .. } = challenge;
    let to = reader.public(challenge.language);
    let host = to.name(&challenge.challenger.name);
    let pinged = challenge.awaited().filter(|_| may_ping);
    // A mention that notifies nobody may show as a bare number.
    let awaited = challenge.awaited().map(|player| if may_ping { to.mention(player) } else { to.name(&player.name) });
    let offer = match awaited {
        None => say!(to, "challenge-open", host = host),
        Some(name) if *calls > 0 => say!(to, "challenge-call", name = name),
        Some(rival) if challenge.is_rematch => say!(to, "challenge-rematch", host = host, rival = rival),
        Some(rival) => say!(to, "challenge-named", host = host, rival = rival),
    };
    let mut terms = vec![bold(to.variant(setup.rules.variant))];
    terms.extend(
        challenge.opponent.as_ref().filter(|_| *calls > 0).map(|rival| {
            say!(to, "sides-duel", host = to.name(&challenge.challenger.name), rival = to.name(&rival.name))
        }),
    );
    terms.push(board::stakes(*stakes, to));
    terms.extend(setup.is_blitz.then(|| say!(to, "blitz")));

    let mut lines =
        vec![format!("⚔️ {offer}"), terms.join(" · "), rules::in_brief(setup.rules, setup.most_piles(), to)];
    lines.extend(setup.piles.map(|piles| say!(to, "challenge-piles", piles = sizes(&piles))));
    lines.push(who_starts(challenge, to));
    lines.extend(board::why_practice(*stakes, to).map(small));
    lines.extend(challenge.deadline.map(|deadline| small(to.time_left(deadline))));
    let accept = if *calls == 0 { say!(to, "button-accept") } else { say!(to, "button-ready") };
    let live = Live {
        remnant: Some(say!(to, "continued-below")),
        ..Live::new(Subject::Game(*id), *place, (*calls).into(), false)
    };
    Screen {
        pings: pinged.iter().map(|player| player.id).collect(),
        live: Some(live),
        ..Screen::public(lines.join("\n"))
    }
    .with_buttons([
        Tone::Success.button(accept, Control::Accept(*id)),
        Tone::Quiet.button(say!(to, "button-decline"), Control::Decline(*id)),
    ])
}

fn who_starts(challenge: &Challenge, to: Audience) -> String {
    match challenge.starter.map(|side| challenge.player(side)) {
        _ if challenge.stakes.is_ranked() => say!(to, "challenge-race"),
        None => say!(to, "challenge-random-start"),
        Some(Some(player)) => say!(to, "challenge-starter", name = to.name(&player.name)),
        Some(None) => say!(to, "challenge-acceptor-starts"),
    }
}

/// The call is a new message, since an edit notifies nobody.
pub fn called(challenge: &Challenge, may_ping: bool, reader: Audience) -> Rendered {
    let remnant = say!(reader.public(challenge.language), "continued-below");
    open(challenge, may_ping, reader).send_beside(Subject::Game(challenge.id), challenge.place, Some(remnant))
}

/// The board is a new message, so that it notifies the challenger.
pub fn accepted(game: &Game, reader: Audience) -> Rendered {
    let mut board = board::board(game, reader);
    let to = board::audience(game, reader);
    board.text = format!("{}\n{}", say!(to, "challenge-begun", name = to.mention(&game.host)), board.text);
    board.pings = vec![game.host.id];
    board.send_beside(Subject::Game(game.id), game.place, Some(say!(to, "continued-below")))
}

pub fn closed(challenge: &Challenge, closing: Closing, reader: Audience) -> Screen {
    let to = reader.public(challenge.language);
    let name = to.name(&challenge.challenger.name);
    let text = match closing {
        Closing::Declined => say!(to, "challenge-declined", name = name),
        Closing::Withdrawn => say!(to, "challenge-withdrawn", name = name),
        Closing::Lapsed => match challenge.awaited().filter(|_| challenge.calls > 0) {
            Some(awaited) => say!(to, "challenge-lapsed-unready", name = to.name(&awaited.name)),
            None => say!(to, "challenge-lapsed", name = name),
        },
        Closing::Cancelled => say!(to, "challenge-cancelled", name = name),
    };
    let live = Live::new(Subject::Game(challenge.id), challenge.place, board::PROGRESS_OF_A_NEW_GAME, true);
    Screen { live: Some(live), ..Screen::public(text) }
}
