//! The board: who is playing, the last moves, the piles, and whose turn it is or who won.

use super::words::{amount, countdown, counted, from, name, piece, sizes, span, subject, title};
use super::{Screen, controls, picture, rules};
use crate::model::{
    Daily, End, Ending, Game, MOST_POINTS, Practice, RANKED_DUELS_A_DAY, Rival, Score, ServerId, Side, worth,
};
use crate::nim::{Last, Level, Variant};

pub fn board(game: &Game) -> Screen {
    let mut lines = vec![header(game), rules::in_brief(game.setup.rules, game.position().piles.len())];
    lines.extend(last_moves(game));
    lines.extend(picture::picture(game.position()));
    match game.end {
        None => lines.extend(turn(game)),
        Some(end) => lines.extend(result(game, end)),
    }
    Screen {
        text: lines.join("\n"),
        rows: controls::rows(game),
        private: game.daily.is_some(),
        ping: None,
        subject: game.daily.is_none().then_some((game.id, game.deadline)),
    }
}

fn header(game: &Game) -> String {
    let daily = game.daily.map(|daily| format!("**Daily puzzle {}** · ", daily.day.date())).unwrap_or_default();
    let stakes = if game.setup.is_ranked() { "ranked" } else { "practice" };
    format!("{daily}**{}** · {} · {stakes}", title(game.setup.rules.variant), sides(game))
}

pub fn sides(game: &Game) -> String {
    let rival = match &game.rival {
        Rival::Computer(level) => format!("the computer, playing {}", <&str>::from(level)),
        Rival::Human(player) => name(&player.name),
    };
    format!("{} against {rival}", name(&game.host.name))
}

/// Everything since the player to move last saw the piles. A game that its host has just
/// finished shows only that move, since the computer has no answer to it.
fn last_moves(game: &Game) -> Option<String> {
    let shown = if game.is_duel() || game.mover() == Side::Rival { 1 } else { 2 };
    let (mut position, mut sentences) = (*game.position(), Vec::new());
    for (index, &take) in game.moves().iter().enumerate().rev().take(shown) {
        let piles = position.piles;
        sentences.insert(
            0,
            format!("{} took {}, leaving {}.", subject(game, game.side_at(index)), amount(&piles, take), sizes(&piles)),
        );
        position.piles = position.piles_before(take);
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn turn(game: &Game) -> Vec<String> {
    let position = game.position();
    let mut takes = position.largest_takes();
    let choice = match (takes.next(), takes.next()) {
        (Some(most), None) => {
            format!("take {}{}", span(1, most.count()), from(&position.piles, most.source()))
        }
        _ if position.rules.variant == Variant::Wythoff => "take from one pile, or from both".to_owned(),
        _ => "take from one pile".to_owned(),
    };
    let mut lines = vec![format!("**{} to move**: {choice}.", subject(game, game.mover()))];
    if !controls::every_move_fits(game) {
        lines.push("-# For a larger take, use `/nim draw`.".to_owned());
    }
    if let Some(deadline) = game.deadline.filter(|_| game.is_duel()) {
        lines.push(format!("-# Time runs out {}.", countdown(deadline)));
    }
    if let Some(daily) = game.daily {
        let in_discord = game.place.server != ServerId::TERMINAL;
        let closes = if in_discord { countdown(daily.day.end()) } else { "at midnight UTC".to_owned() };
        lines.push(format!("-# It can be won, and you have one try. It closes {closes}."));
    }
    match game.setup.practice {
        Some(Practice::PairLimit) => {
            lines.push(format!("-# Only your first {RANKED_DUELS_A_DAY} duels with each other in a day are ranked."));
        }
        Some(Practice::Unwinnable) => lines.push("-# Practice, because the computer had the winning start.".to_owned()),
        None if game.hinted => {
            lines.push("-# You took a hint, so a win scores nothing and ends your streak.".to_owned());
        }
        _ => {}
    }
    lines
}

fn result(game: &Game, end: End) -> Vec<String> {
    let Some(winner) = end.winner else {
        return vec![match end.how {
            Ending::Voided => "A moderator ended this game. It has no result.".to_owned(),
            Ending::TimedOut => format!("Time ran out before {} moved, so there is no result.", name(&game.host.name)),
            _ => format!("Dropped with no result, since {} never moved.", name(&game.host.name)),
        }];
    };
    let (victor, loser) = (subject(game, winner), subject(game, winner.other()));
    let (rules, last) = (game.setup.rules, piece(game.setup.rules.variant));
    let cause = match end.how {
        Ending::Resigned => format!("{loser} resigned."),
        Ending::TimedOut => format!("{loser} ran out of time."),
        _ if rules.variant == Variant::Marbles => format!("{loser} is left with the last marble."),
        _ if rules.last == Last::Loses => format!("{loser} got the last {last}."),
        _ => format!("{victor} got the last {last}."),
    };
    let mut lines = vec![format!("{cause}\n🏆 **{victor} wins!**")];
    lines.extend(end.score.map(|score| scored(game, score)));
    lines.extend(game.daily.map(|daily| daily_result(game, daily)));
    if winner == Side::Rival && !game.is_duel() {
        lines.push("-# Review shows what decided this game, and how to win the next.".to_owned());
    }
    lines
}

fn scored(game: &Game, score: Score) -> String {
    match score {
        Score::Duel { host, rival } => {
            let change = |side, (before, after): (i32, i32)| {
                format!("{}: {before} → **{after}** ({:+})", subject(game, side), after - before)
            };
            format!("{}\n{}", change(Side::Host, host), change(Side::Rival, rival))
        }
        Score::Solo { added: 0, total, room } => {
            let why = match game.winner() {
                Some(Side::Host) if game.hinted => "No points after a hint. ",
                Some(Side::Host) => "No new points: only your four best wins in each variant count. ",
                _ => "",
            };
            let advice = room.map_or("That is all there are!".to_owned(), |variant| {
                format!("Beat smart at {} for up to {} more.", <&str>::from(variant), worth(Level::Smart))
            });
            format!("{why}You have {}. {advice}", counted(total, "point"))
        }
        Score::Solo { added, total, .. } => {
            format!("**+{}**, making {total} of {MOST_POINTS}.", counted(added, "point"))
        }
    }
}

/// The shared line tells how it went, and nothing of the piles or the moves.
fn daily_result(game: &Game, daily: Daily) -> String {
    let outcome = match game.daily_streak() {
        0 => "❌ not this time".to_owned(),
        streak => format!("✅ solved · 🔥 {} in a row", counted(streak, "day")),
    };
    format!("A new puzzle comes at midnight UTC. To share:\n`Daily Nim {} · {outcome}`", daily.day.date())
}
