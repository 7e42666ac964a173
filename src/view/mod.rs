//! Replies into words and controls, for an audience. The words themselves are in `locales/`. Pure.
//!
//! Text is Discord's markdown; [`terminal`] turns it into plain text.

mod arena;
mod audience;
mod board;
mod calls;
mod challenge;
mod descriptions;
mod diagram;
mod help;
mod hint;
mod lesson;
mod locales;
mod moderation;
mod moves;
mod picture;
mod question;
mod quiz;
mod refusal;
mod report;
mod result;
mod review;
mod rules;
mod schedule;
mod screen;
mod seat;
mod sprint;
mod standings;
mod table;
pub mod terminal;

pub use audience::{Audience, Surface};
pub use calls::{Call, ping};
pub use descriptions::Descriptions;
pub use screen::{Button, Live, Menu, Rendered, Row, Screen, Subject, Tone};

use crate::bot::{Placement, Reply};
use crate::command::{Action, ArenaAction, Control, QuizAction};
use crate::model::{Event, EventId, Notice, Now, Part, Place};
use audience::{say, small};

/// Renders a reply for whoever asked. `None` if the request needs no answer from here.
#[must_use]
pub fn render(reply: &Reply, to: Audience) -> Option<Rendered> {
    Some(match reply {
        Reply::Board(game, placement) => send_or_replace(board::board(game, to), placement, board::audience(game, to)),
        Reply::Daily(game, unfinished) => board::daily(game, *unfinished, to).send(),
        Reply::Sprint(run, placement) => send_or_replace(sprint::board(run, to), placement, to),
        Reply::ConfirmResign(game) => {
            let question = confirm(&result::resign_question(game, to), Control::on(game, Action::ConfirmResign), to);
            match board::subject(game) {
                Some(subject) => question.screen.send_beside(subject, game.place, None),
                None => question,
            }
        }
        Reply::Resigned => Screen::private(say!(to, "resigned")).replace(),
        Reply::SharedDaily(game, language) => result::shared_daily(game, to.public(*language)).send(),
        Reply::SharedSprint(run, language) => sprint::shared(run, to.public(*language)).send(),

        Reply::Nudge(game) => hint::nudge(game, to).send(),
        Reply::Hint(game) => Screen::private(hint::winning_move(game.position(), to)).replace(),
        Reply::Review(game) => review::review(game, to).send(),
        Reply::HowToWin(game) => hint::how_to_win(&game.opening(), to).send(),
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
        Reply::ArenaAsItStands(known, placement) => {
            beside(arena::private_copy(known, to), EventId::Arena(known.id), known.place, placement, to)
        }
        Reply::ArenaResults { arena, page, paging } => table::send_or_replace(arena::page(arena, page, to), *paging),
        Reply::ConfirmEndArena(id) => {
            confirm(&say!(to, "confirm-end-arena"), Control::Arena(*id, ArenaAction::ConfirmEnd), to)
        }
        Reply::ArenaEnding => Screen::private(say!(to, "arena-closing")).replace(),
        Reply::ConfirmDropGame(id) => {
            confirm(&say!(to, "confirm-drop-game"), Control::Arena(*id, ArenaAction::Drop), to)
        }

        Reply::Seat(shown, placement) => {
            beside(seat::seat(shown, to), EventId::Arena(shown.arena), shown.place, placement, to)
        }
        Reply::QuizSet(summary) => quiz::post(summary, to).send(),
        Reply::Try(one, placement) => {
            beside(quiz::board(one, to), EventId::Quiz(one.quiz.id), one.quiz.place, placement, to)
        }
        Reply::QuizResults(results, paging) => table::send_or_replace(report::results(results, *paging, to), *paging),
        Reply::PrivateQuizResult(own) => report::own_mark(own.as_ref(), to).send(),
        Reply::TooLateForQuiz(late) => {
            quiz::too_late(late, to).send_beside(Subject::Event(EventId::Quiz(late.id)), late.place, None)
        }
        Reply::TooManyQuizzes(open) => quiz::too_many(open, to).send(),
        Reply::ConfirmCloseQuiz(id) => {
            confirm(&say!(to, "confirm-close-quiz"), Control::Quiz(*id, QuizAction::ConfirmClose), to)
        }
        Reply::QuizClosed => Screen::private(say!(to, "quiz-closed")).replace(),
        Reply::Scheduled { schedule, is_replacement, cannot_ping } => {
            schedule::set(schedule, *is_replacement, *cannot_ping, to).send()
        }
        Reply::Schedules(schedules, placement) => send_or_replace(schedule::list(schedules, to), placement, to),
        Reply::Leaderboard(shown, paging) => standings::leaderboard(shown, *paging, to),
        Reply::Stats(stats, language) => standings::stats(stats, *language, to).send(),
        Reply::Help => help::help(to).send(),
        Reply::Manual(settings) => help::manual(settings, to).send(),
        Reply::Lesson(course, placement) => send_or_replace(lesson::board(course, to), placement, to),

        Reply::ConfirmForget => confirm(&say!(to, "confirm-forget"), Control::Forget, to),
        Reply::Forgotten => Screen::private(say!(to, "forgotten")).replace(),
        Reply::ConfirmReset => confirm(&say!(to, "confirm-reset"), Control::Reset, to),
        Reply::Reset => Screen::private(say!(to, "reset-done")).replace(),
        Reply::Voided { player, games, stopped_a_sprint } => {
            let games = say!(to, "voided", name = to.name(&player.name), count = *games);
            Screen::private(
                to.sentences([games].into_iter().chain(stopped_a_sprint.then(|| say!(to, "voided-sprint")))),
            )
            .send()
        }
        Reply::Excluded(player) => Screen::private(say!(to, "excluded", name = to.name(&player.name))).send(),
        Reply::Included(player) => Screen::private(say!(to, "included", name = to.name(&player.name))).send(),
        Reply::Languages(setting) => moderation::languages(*setting, to).send(),
        Reply::LanguageSet(setting) => moderation::languages(*setting, to).replace(),

        Reply::Refused(why) => Screen::private(refusal::refusal(why, to)).send(),
        Reply::Repeated | Reply::ActedElsewhere => return None,
    })
}

/// Nobody has asked for it, so it is in the language that is stored with its subject.
#[must_use]
pub fn render_notice(notice: &Notice, now: Now) -> Screen {
    let to = |language| Audience { language, surface: Surface::Discord, now };
    match notice {
        Notice::Board(game) => board::board(game, to(game.language)),
        Notice::Reminder(_) | Notice::SeatReminder(_) => ping(&calls::of_reminder(notice), now),
        Notice::Closed(offer, closing) => challenge::closed(offer, *closing, to(offer.language)),
        Notice::Sprint(run) => sprint::board(run, to(run.language)),
        Notice::Seat(shown) => seat::seat(shown, to(shown.entrant.language)),
        Notice::Arena(changed) => arena::public(changed, to(changed.language)),
        Notice::Quiz(summary) => quiz::post(summary, to(summary.quiz.language)),
    }
}

/// The message that a notice reminds a player of, and the call itself. `None` for a notice that is no reminder.
pub fn reminder(notice: &Notice) -> Option<(Subject, Call)> {
    let subject = match notice {
        Notice::Reminder(game) => Subject::Game(game.id),
        Notice::SeatReminder(seat) => Subject::Seat(seat.arena, seat.entrant.player.id),
        _ => return None,
    };
    Some((subject, calls::of_reminder(notice).pop()?))
}

/// A post that an event owes. `None` if there is nothing to say.
#[must_use]
pub fn announcement(part: Part, event: &Event, now: Now) -> Option<Screen> {
    let to = |language| Audience { language, surface: Surface::Discord, now };
    match (part, event) {
        (Part::Opening, _) => Some(schedule::with_its_ping(render_notice(&event.notice(), now), event.occasion())),
        (Part::Ending, Event::Arena(over)) => Some(arena::podium(over, to(over.language))),
        (Part::Ending, Event::Quiz(summary)) => quiz::ending(summary, to(summary.quiz.language)),
    }
}

pub fn apology(to: Audience) -> Rendered {
    Screen::private(say!(to, "fault")).send()
}

pub fn busy(to: Audience) -> Rendered {
    Screen::private(say!(to, "busy")).send()
}

fn send_or_replace(mut screen: Screen, placement: &Placement, to: Audience) -> Rendered {
    let note = match placement {
        Placement::New | Placement::Beside => return screen.send(),
        Placement::InPlace => return screen.replace(),
        Placement::Outdated(name) => say!(to, "outdated-tap", name = to.name(name)),
        Placement::Overtaken(name) => say!(to, "was-faster", name = to.name(name)),
    };
    screen.text.extend(["\n", &small(note)]);
    screen.replace()
}

/// Places a screen that a tap on an event's public message may have asked for.
fn beside(screen: Screen, event: EventId, held_in: Place, placement: &Placement, to: Audience) -> Rendered {
    if *placement == Placement::Beside {
        screen.send_beside(Subject::Event(event), held_in, None)
    } else {
        send_or_replace(screen, placement, to)
    }
}

fn confirm(question: &str, control: Control, to: Audience) -> Rendered {
    let button = Tone::Danger.button(say!(to, "button-confirm"), control);
    Screen::private(format!("{question}\n{}", say!(to, "confirm-or-ignore"))).with_buttons([button]).send()
}
