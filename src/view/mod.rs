//! Replies into words and controls, for an audience. The words themselves are in `locales/`. Pure.
//!
//! Text is Discord's markdown; [`terminal`] turns it into plain text.

mod arena;
mod audience;
mod board;
mod challenge;
mod descriptions;
mod help;
mod hint;
mod locales;
mod moderation;
mod moves;
mod picture;
mod refusal;
mod result;
mod review;
mod rules;
mod screen;
mod sprint;
mod standings;
pub mod terminal;

pub use arena::{podium, seat_ping};
pub use audience::{Audience, Surface};
pub use descriptions::Descriptions;
pub use screen::{Answer, Button, Live, Menu, Row, Screen, Subject, Tone};

use crate::bot::{Placement, Reply};
use crate::command::{Action, Control};
use crate::model::{Notice, Now};
use audience::{say, small};

/// For whoever asked. `None` if the request needs no answer.
#[must_use]
pub fn render(reply: &Reply, to: Audience) -> Option<Answer> {
    Some(match reply {
        Reply::Board(game, placement) => place(board::board(game, to), placement, board::audience(game, to)),
        Reply::Daily(game, unfinished) => board::daily(game, *unfinished, to).send(),
        Reply::Sprint(run, placement) => place(sprint::board(run, to), placement, to),
        Reply::ConfirmResign(game) => {
            let question = confirm(&result::resign_question(game, to), Control::on(game, Action::ConfirmResign), to);
            Answer { beside: board::subject(game), ..question }
        }
        Reply::Resigned => Screen::private(say!(to, "resigned")).replace(),
        Reply::SharedDaily(game, language) => result::shared_daily(game, to.public(*language)).send(),
        Reply::SharedSprint(run, language) => sprint::shared(run, to.public(*language)).send(),

        Reply::Nudge(game) => hint::nudge(game, to).send(),
        Reply::Hint(game) => Screen::private(hint::answer(game.position(), to)).replace(),
        Reply::Review(game) => review::review(game, to).send(),
        Reply::HowToWin(game) => Screen::private(hint::how_to_win(&game.opening(), to)).send(),
        Reply::RulesOfGame(game) => Screen::private(rules::of_game(game, to)).send(),
        Reply::RulesOfPosition(position) => {
            Screen::private(rules::in_full(position.rules, position.piles.count(), to)).send()
        }
        Reply::RulesOf(variant) => Screen::private(rules::of_variant(*variant, to)).send(),

        Reply::Challenge { challenge, may_ping } => challenge::open(challenge, *may_ping, to).send(),
        Reply::Called { challenge, may_ping } => challenge::called(challenge, *may_ping, to),
        Reply::StillWaiting(challenge) => challenge::open(challenge, false, to).replace(),
        Reply::Accepted(game) => challenge::accepted(game, to),
        Reply::Closed(offer, closing) => challenge::closed(offer, *closing, to).replace(),
        Reply::ChallengeGone => Screen::public(say!(to, "challenge-gone")).replace(),

        Reply::ArenaOpened(open) => arena::public(open, to).send(),
        Reply::ArenaAsItStands(known) => arena::private_copy(known, to).send(),
        Reply::ArenaEnding => Screen::private(say!(to, "arena-closing")).send(),
        Reply::Podium(over) => podium(over, to.now).send(),
        Reply::Seat(seat, placement) => {
            let beside = (*placement == Placement::BesideArena).then_some(Subject::Arena(seat.arena));
            Answer { beside, ..place(arena::seat(seat, to), placement, to) }
        }

        Reply::Leaderboard { page, own, month, last_months_winners, in_place, language } => {
            let screen = standings::leaderboard(page, own.as_ref(), *month, last_months_winners, to.public(*language));
            Answer { in_place: *in_place, ..screen.send() }
        }
        Reply::Stats(stats, language) => standings::stats(stats, *language, to).send(),
        Reply::Help(settings) => help::help(settings, to).send(),

        Reply::ConfirmForget => confirm(&say!(to, "confirm-forget"), Control::Forget, to),
        Reply::Forgotten => Screen::private(say!(to, "forgotten")).replace(),
        Reply::ConfirmReset => confirm(&say!(to, "confirm-reset"), Control::Reset, to),
        Reply::Reset => Screen::private(say!(to, "reset-done")).replace(),
        Reply::Voided { player, games } => {
            Screen::private(say!(to, "voided", name = to.name(&player.name), count = *games)).send()
        }
        Reply::Excluded(player) => Screen::private(say!(to, "excluded", name = to.name(&player.name))).send(),
        Reply::Included(player) => Screen::private(say!(to, "included", name = to.name(&player.name))).send(),
        Reply::Languages(setting) => moderation::languages(*setting, to).send(),
        Reply::LanguageSet(setting) => moderation::languages(*setting, to).replace(),

        Reply::Refused(why) => Screen::private(refusal::refusal(why, to)).send(),
        Reply::Repeated => return None,
    })
}

/// Nobody has asked for it, so it is in the language that is stored with its subject.
#[must_use]
pub fn render_notice(notice: &Notice, now: Now) -> Screen {
    let to = |language| Audience { language, surface: Surface::Discord, now };
    match notice {
        Notice::Board(game) => board::board(game, to(game.language)),
        Notice::Reminder(game) => board::reminder(game, to(game.language)),
        Notice::Closed(offer, closing) => challenge::closed(offer, *closing, to(offer.language)),
        Notice::Sprint(run) => sprint::board(run, to(run.language)),
        Notice::Seat(seat) => arena::seat(seat, to(seat.entrant.language)),
        Notice::Arena(changed) => arena::public(changed, to(changed.language)),
    }
}

pub fn apology(to: Audience) -> Answer {
    Screen::private(say!(to, "fault")).send()
}

pub fn busy(to: Audience) -> Answer {
    Screen::private(say!(to, "busy")).send()
}

fn place(mut screen: Screen, placement: &Placement, to: Audience) -> Answer {
    match placement {
        Placement::New | Placement::BesideArena => screen.send(),
        Placement::InPlace => screen.replace(),
        Placement::Outdated(name) => {
            screen.text.extend(["\n", &small(say!(to, "outdated-tap", name = to.name(name)))]);
            screen.replace()
        }
    }
}

fn confirm(question: &str, control: Control, to: Audience) -> Answer {
    let button = Tone::Danger.button(say!(to, "button-confirm"), control);
    Screen::private(format!("{question}\n{}", say!(to, "confirm-or-ignore"))).with_buttons([button]).send()
}
