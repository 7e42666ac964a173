//! A challenge: open, calling a player to be ready, and closed.

use super::audience::{bold, say, sizes, small};
use super::{Answer, Audience, Live, Screen, Subject, Tone, board, rules};
use crate::command::Control;
use crate::model::{Challenge, Closing, Game};

pub fn open(challenge: &Challenge, may_ping: bool, reader: Audience) -> Screen {
    let (Challenge { id, setup, stakes, calls, .. }, to) = (challenge, reader.public(challenge.language));
    let (host, pinged) = (to.name(&challenge.challenger.name), challenge.awaited().filter(|_| may_ping));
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
    lines.extend(challenge.deadline.map(|deadline| small(say!(to, "challenge-lapses", time = to.countdown(deadline)))));
    let accept = if *calls == 0 { say!(to, "button-accept") } else { say!(to, "button-ready") };
    let live = Live { subject: Subject::Game(*id), progress: (*calls).into(), is_last: false, remnant: None };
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
pub fn called(challenge: &Challenge, may_ping: bool, reader: Audience) -> Answer {
    let left_behind = Screen::public(say!(reader.public(challenge.language), "continued-below"));
    Answer { then: Some(open(challenge, may_ping, reader)), ..left_behind.replace() }
}

/// The board is a new message, so that it notifies the challenger.
pub fn accepted(game: &Game, reader: Audience) -> Answer {
    let (mut board, to) = (board::board(game, reader), board::audience(game, reader));
    board.text = format!("{}\n{}", say!(to, "challenge-begun", name = to.mention(&game.host)), board.text);
    board.pings = vec![game.host.id];
    Answer { then: Some(board), ..Screen::public(say!(to, "challenge-accepted")).replace() }
}

pub fn closed(challenge: &Challenge, closing: Closing, reader: Audience) -> Screen {
    let to = reader.public(challenge.language);
    let name = to.name(&challenge.challenger.name);
    let text = match closing {
        Closing::Declined => say!(to, "challenge-declined", name = name),
        Closing::Withdrawn => say!(to, "challenge-withdrawn", name = name),
        Closing::Lapsed => say!(to, "challenge-lapsed", name = name),
        Closing::Cancelled => say!(to, "challenge-cancelled", name = name),
    };
    let (subject, progress) = (Subject::Game(challenge.id), board::PROGRESS_OF_A_NEW_GAME);
    Screen { live: Some(Live { subject, progress, is_last: true, remnant: None }), ..Screen::public(text) }
}
