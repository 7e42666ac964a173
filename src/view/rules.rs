//! The rules, in one line and in full. Nothing here gives the strategy away.

use super::audience::{bold, code, say, small};
use super::{Audience, Surface};
use crate::model::Game;
use crate::nim::{Last, Position, Rules, Variant};

pub fn in_brief(rules: Rules, piles: u8, to: Audience) -> String {
    let take = match (rules.variant, rules.max_take, &rules.takes[..]) {
        (Variant::Marbles, ..) => say!(to, "rule-marbles"),
        (Variant::Wythoff, ..) => say!(to, "rule-wythoff"),
        (Variant::Fibonacci, ..) => say!(to, "rule-fibonacci"),
        (Variant::Wild, _, []) => say!(to, "rule-wild-undealt"),
        (Variant::Wild, _, [only]) => say!(to, "rule-wild-one-take", count = only),
        (Variant::Wild, _, [others @ .., last]) => {
            say!(to, "rule-wild", others = bold(to.list(others)), last = bold(last))
        }
        (_, Some(most), _) if piles == 1 => say!(to, "rule-up-to", most = most),
        (_, Some(most), _) => say!(to, "rule-up-to-from-one-pile", most = most),
        (_, None, _) if piles == 1 => say!(to, "rule-any"),
        (_, None, _) => say!(to, "rule-any-from-one-pile"),
    };
    let piece = match rules.variant {
        Variant::Sticks => "stick",
        Variant::Fibonacci => "coin",
        _ => "stone",
    };
    let ending = match (rules.variant, rules.last) {
        (Variant::Marbles, _) => say!(to, "ending-marbles"),
        (Variant::Wild, _) => say!(to, "ending-wild"),
        (_, Last::Wins) => say!(to, "ending-wins", piece = piece),
        (_, Last::Loses) => format!("{} ⚠️", bold(say!(to, "ending-loses", piece = piece))),
    };
    let has_unusual_cap = rules.max_take != Rules::standard(rules.variant).max_take;
    to.sentences([if has_unusual_cap { bold(take) } else { take }, ending])
}

/// A position of Fibonacci needs this line if its last move is not on the board.
pub fn last_take(position: &Position, to: Audience) -> Option<String> {
    let count = position.previous.filter(|_| position.rules.variant == Variant::Fibonacci)?;
    Some(say!(to, "last-take-was", count = count))
}

pub fn of_variant(variant: Variant, to: Audience) -> String {
    // Discord's list of choices shows the translated names.
    let named = |other: Variant| match (to.variant(other), <&str>::from(other)) {
        (name, word) if name.eq_ignore_ascii_case(word) => code(word),
        (name, word) => format!("{} ({name})", code(word)),
    };
    let others = to.list(Variant::all().filter(|&other| other != variant).map(named));
    let command = code(format_args!("/nim start variant:{}", <&str>::from(variant)));
    let rules = in_full(Rules::standard(variant), *variant.pile_counts().end(), to);
    [rules, say!(to, "rules-play-it", command = command), small(say!(to, "rules-others", list = others))].join("\n")
}

pub fn of_game(game: &Game, to: Audience) -> String {
    let Position { rules, piles, .. } = *game.position();
    let mut lines = vec![in_full(rules, piles.count(), to)];
    if game.starter.is_none() {
        lines.push(say!(to, "challenge-race"));
    } else if game.purpose.daily().is_none() && to.surface == Surface::Discord {
        let count = rules.takes.first().unwrap_or(&1);
        let pile = if piles.len() == 1 { "" } else { " pile:2" };
        lines.push(say!(to, "rules-how-to-move", command = code(format_args!("/nim draw n:{count}{pile}"))));
    }
    let running = game.turn.filter(|_| game.starter.is_some());
    lines.extend(running.map(|turn| say!(to, "rules-deadline", time = to.countdown(turn.deadline))));
    lines.join("\n")
}

pub fn in_full(rules: Rules, piles: u8, to: Audience) -> String {
    let example = match (rules.variant, rules.max_take) {
        (Variant::Marbles, _) => say!(to, "rules-marbles"),
        (Variant::Wythoff, _) => say!(to, "rules-wythoff"),
        (Variant::Fibonacci, _) => say!(to, "rules-fibonacci"),
        (Variant::Wild, _) => say!(to, "rules-wild"),
        (_, Some(_)) => say!(to, "rules-capped"),
        (_, None) => say!(to, "rules-uncapped"),
    };
    [bold(to.variant(rules.variant)), say!(to, "rules-turns"), in_brief(rules, piles, to), example].join("\n")
}
