//! Replies into words and controls. Every sentence that a player reads is here. Pure.
//!
//! Text is Discord's markdown; [`terminal`] turns it into plain text.

mod board;
mod challenge;
mod controls;
mod help;
mod hint;
mod picture;
mod refusal;
mod review;
mod rules;
mod screen;
mod standings;
pub mod terminal;
mod words;

pub use screen::{Answer, Button, Menu, Row, Screen, Tone};

use crate::bot::Reply;
use crate::command::Control;
use crate::model::ServerId;
use words::{counted, name};

/// `None` if the request needs no answer.
#[must_use]
pub fn render(reply: &Reply) -> Option<Answer> {
    Some(match reply {
        Reply::Board(game) => board::board(game).send(),
        Reply::Redraw(game) => board::board(game).replace(),
        Reply::Hint(game) => Screen::private(hint::hint(game)).send(),
        Reply::Review { game, viewer } => Screen::private(review::review(game, *viewer)).send(),
        Reply::RulesOfGame(game) => Screen::private(rules::of_game(game)).send(),
        Reply::RulesOf(variant) => Screen::private(rules::of_variant(*variant)).send(),
        Reply::Challenge(offer) => challenge::open(offer).send(),
        Reply::Accepted(game) => challenge::accepted(game),
        Reply::Closed(offer, closing) => challenge::closed(offer, *closing).replace(),
        Reply::ChallengeGone => challenge::gone().replace(),
        Reply::Leaderboard { page, own, in_place } => {
            Answer { in_place: *in_place, ..standings::leaderboard(page, own.as_ref()).send() }
        }
        Reply::Stats(stats) => {
            // Through a user install, a DM may have other people in it.
            Screen { private: stats.standing.server == ServerId::DIRECT, ..Screen::public(standings::stats(stats)) }.send()
        }
        Reply::Help(settings) => Screen::private(help::help(settings)).send(),
        Reply::ConfirmForget => confirm(
            "This resigns your games and erases your name, scores, ratings and streaks in every server.",
            "Confirm: erase my data",
            Control::Forget,
        ),
        Reply::Forgotten => Screen::private("Your data is erased. If you play again, you start afresh.").replace(),
        Reply::ConfirmReset => confirm(
            "This erases every player's points, rating and record in this server.",
            "Confirm: empty the leaderboards",
            Control::Reset,
        ),
        Reply::Reset => Screen::private("This server's leaderboards are empty.").replace(),
        Reply::Voided { player, games: 0 } => {
            Screen::private(format!("{} has no game running in this server.", name(&player.name))).send()
        }
        Reply::Voided { player, games } => {
            Screen::private(format!("Ended {} with no result for {}.", counted(*games, "game"), name(&player.name))).send()
        }
        Reply::Excluded(player) => Screen::private(format!(
            "{} is hidden from this server's leaderboards, and their games here are practice. `/nim-admin include` undoes this.",
            name(&player.name)
        ))
        .send(),
        Reply::Included(player) => Screen::private(format!(
            "{} is not excluded now: their record shows on this server's leaderboards, and their new games count.",
            name(&player.name)
        ))
        .send(),
        Reply::Refused(why) => Screen::private(refusal::refusal(why)).send(),
        Reply::Repeated => return None,
    })
}

fn confirm(warning: &str, label: &str, control: Control) -> Answer {
    let text = format!("{warning} It cannot be undone.\nTo keep everything, ignore this message.");
    Screen { rows: vec![Row::Buttons(vec![Button::new(label, control, Tone::Danger)])], ..Screen::private(text) }.send()
}

pub fn apology() -> Answer {
    Screen::private("Sorry, something went wrong on my side. Your games are safe. Please try again in a moment.").send()
}

pub fn busy() -> Answer {
    Screen::private("Sorry, I'm busy or restarting, so nothing was done. Please try again in a few seconds.").send()
}
