//! The rules, in one line and in full. Nothing here gives the strategy away.

use strum::VariantArray;

use super::words::{countdown, counted, listed, piece, span, title};
use crate::model::{Game, ServerId};
use crate::nim::{Last, Rules, Variant};

pub fn in_brief(rules: Rules, piles: usize) -> String {
    let amount = rules.max_take.map_or("any number".to_owned(), |most| span(1, most));
    let take = match rules.variant {
        Variant::Marbles => {
            return "Take 1 to half of the pile. Whoever is left with the last marble loses.".to_owned();
        }
        Variant::Sticks | Variant::Classic if piles == 1 => format!("Take {amount}."),
        Variant::Sticks | Variant::Classic => format!("Take {amount} from one pile."),
        Variant::Wythoff => "Take any number from one pile, or the same from both.".to_owned(),
        Variant::Fibonacci => "Take up to twice the last take; the first move cannot take all.".to_owned(),
    };
    let fate = if rules.last == Last::Wins { "wins" } else { "loses" };
    format!("{take} Whoever takes the last {} {fate}.", piece(rules.variant))
}

pub fn of_variant(variant: Variant) -> String {
    let others = Variant::VARIANTS.iter().filter(|&&other| other != variant).map(<&str>::from);
    format!(
        "{}\nPlay it with `/nim start variant:{}`.\n-# The other variants are {}.",
        in_full(Rules::standard(variant), *variant.pile_counts().end()),
        <&str>::from(variant),
        listed(others, "and")
    )
}

pub fn of_game(game: &Game) -> String {
    let piles = game.position().piles.count();
    let mut lines = vec![in_full(game.setup.rules, piles)];
    if game.daily.is_none() && game.place.server != ServerId::TERMINAL {
        let example = if piles == 1 { "n:2" } else { "n:2 pile:1" };
        lines.push(format!("Move on the board, or with a command such as `/nim draw {example}`."));
    }
    lines.extend(
        game.deadline
            .map(|deadline| format!("This turn ends {}. Running out of time loses the game.", countdown(deadline))),
    );
    lines.join("\n")
}

pub fn in_full(rules: Rules, piles: u8) -> String {
    let table = match (rules.variant, piles) {
        (_, 1) => "one pile",
        (Variant::Wythoff, _) => "two piles",
        _ => "several piles",
    };
    let example = match (rules.variant, rules.max_take) {
        (Variant::Marbles, _) => {
            "Half is rounded down: from 15 you may take 1 to 7. The game stops when one marble is left.".to_owned()
        }
        (Variant::Wythoff, _) => {
            "From 8 and 10 you might take 5 from the second pile, leaving 8 and 5, or 3 from both, leaving 5 and 7."
                .to_owned()
        }
        (Variant::Fibonacci, _) => {
            "If your opponent takes 3, you may take 1 to 6. If you then take 5, they may take 1 to 10.".to_owned()
        }
        (_, Some(most)) => format!(
            "A move takes at most {}, and never more than the pile has left.",
            counted(most, piece(rules.variant))
        ),
        (_, None) => "A move may empty a pile.".to_owned(),
    };
    format!(
        "**{}**\nTwo players take turns removing {}s from {table}. Nobody may pass.\n{}\n{example}",
        title(rules.variant),
        piece(rules.variant),
        in_brief(rules, piles.into())
    )
}
