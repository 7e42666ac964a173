//! Each mistake in words: the cause, and what to do instead.

use super::words::{counted, from, listed, name, piece, span, title};
use crate::model::{Expected, Refusal};
use crate::nim::{Illegal, Piles, Position, Source, Take, Variant};

pub fn refusal(refusal: &Refusal) -> String {
    let fixed = match refusal {
        Refusal::UnknownOption { allowed } if allowed.is_empty() => "That command takes no options.",
        Refusal::UnknownOption { allowed } => {
            return format!("That command takes only {}.", listed(allowed.iter().map(code), "and"));
        }
        Refusal::RepeatedOption(option) => return format!("`{option}` is given twice. Give it once."),
        Refusal::BadOption { option, expected } => return format!("`{option}` needs {}.", expectation(*expected)),
        Refusal::PileCount(variant) => return pile_count(*variant),
        Refusal::PileSize(variant) => {
            return format!(
                "In {}, a pile holds {} to {} {}s.",
                title(*variant),
                variant.smallest_pile(),
                Piles::LARGEST,
                piece(*variant)
            );
        }
        Refusal::MaxTakeDoesNotFit(variant) => {
            return misfit(*variant, "max_take", "has its own rule for a take", Variant::allows_max_take);
        }
        Refusal::LastDoesNotFit(variant) => {
            return misfit(*variant, "last", "has a fixed ending", Variant::allows_last);
        }
        Refusal::NotYourTurn { mover } => return format!("It is not your turn. Wait for {}.", name(mover)),
        Refusal::Illegal(why, position) => return illegal(*why, position),
        Refusal::ChallengerBusy(challenger) => {
            return format!("{} is in another game in this channel. Accept once it is over.", name(challenger));
        }
        Refusal::RematchOffered(challenger) => {
            return format!("{} has already offered you a rematch. Press Accept on that offer.", name(challenger));
        }
        Refusal::UnknownCommand => "I don't know that command. `/nim help` lists them all.",
        Refusal::UnknownControl => "That button no longer works. `/nim board` shows your game afresh.",
        Refusal::UnreadablePiles => "I can't read those `piles`. Give whole numbers, such as `21` or `3 4 5`.",
        Refusal::AmbiguousPiles => {
            "Those `piles` could be one number or several. Write a thousand as `1000`, and put spaces between piles."
        }
        Refusal::NoGame => {
            "You have no game running here. `/nim start` starts one, and `/nim review` shows how your last one ended."
        }
        Refusal::OnlyDaily => {
            "The daily puzzle is played on its own board, which `/nim daily` shows. For another game, use `/nim start`."
        }
        Refusal::NobodyToChallenge => {
            "Only you and I are here. Challenge someone in a server, or play me with `/nim start`."
        }
        Refusal::AlreadyPlaying => {
            "You already have a game here. `/nim board` shows it, and `/nim resign` gives it up."
        }
        Refusal::NotYourGame => "That is someone else's game. Start your own with `/nim start`.",
        Refusal::GameGone => "That game is no longer stored. Start a new one with `/nim start`.",
        Refusal::StillRunning => "That game is not over yet. Finish it first.",
        Refusal::NoHintInRankedDuel => "A ranked duel has no hints. `/nim review` explains it once it is over.",
        Refusal::NoHintInDaily => "The daily puzzle has no hints. Review explains it once it is over.",
        Refusal::DailyClosed => "That puzzle closed at midnight UTC. `/nim daily` has today's.",
        Refusal::NothingToReview => "You have no finished game here to review. Play one with `/nim start`.",
        Refusal::SelfChallenge => {
            "You can't challenge yourself. Pick someone else, or play the computer with `/nim start`."
        }
        Refusal::BotChallenge => "Bots can't accept challenges. To play the computer, use `/nim start`.",
        Refusal::OwnChallenge => {
            "You can't accept your own challenge. Wait for an opponent, or withdraw it with Decline."
        }
        Refusal::NotYourChallenge => "That challenge is not yours to answer. Make your own with `/nim challenge`.",
        Refusal::AlreadyAccepted => "That challenge has already been accepted. Make your own with `/nim challenge`.",
        Refusal::OpponentGone => "Your opponent has erased their data. Find a new one with `/nim challenge`.",
        Refusal::ServersOnly => "That works only in a server. Here, `/nim stats` shows your record.",
        Refusal::OwnStatsOnly => "In a DM you can see only your own record. Use `/nim stats` without a player.",
        Refusal::NotAModerator => "That needs the Manage Server permission. Ask a moderator.",
    };
    fixed.to_owned()
}

fn code(word: impl std::fmt::Display) -> String {
    format!("`{word}`")
}

fn expectation(expected: Expected) -> String {
    match expected {
        Expected::Number { most: None } => "a whole number, 1 or more".to_owned(),
        Expected::Number { most: Some(most) } => format!("a whole number from 1 to {most}"),
        Expected::OneOf(choices) => listed(choices.iter().map(code), "or"),
        Expected::Flag => "`true` or `false`".to_owned(),
        Expected::Text { longest } => format!("text of at most {longest} characters"),
        Expected::Player => "a player".to_owned(),
    }
}

fn pile_count(variant: Variant) -> String {
    let (least, most) = variant.pile_counts().into_inner();
    let example = if most == 1 { "21" } else { "8 13" };
    let count = if least == most { counted(most, "pile") } else { format!("{least} to {most} piles") };
    format!("{} is played with {count}, such as `piles:{example}`.", title(variant))
}

fn misfit(variant: Variant, option: &str, reason: &str, allows: fn(Variant) -> bool) -> String {
    let fitting = <Variant as strum::VariantArray>::VARIANTS.iter().filter(|&&other| allows(other)).map(<&str>::from);
    format!("{} {reason}. Leave out `{option}`, or set `variant` to {}.", title(variant), listed(fitting, "or"))
}

fn illegal(why: Illegal, position: &Position) -> String {
    let piles = &position.piles;
    let sources = || listed(position.largest_takes().map(|most| code(most.source())), "or");
    let advice = |most: Take| format!("Take {}{}.", span(1, most.count()), from(piles, most.source()));
    match why {
        Illegal::WhichPile => format!("Say which `pile` as well: {}.", sources()),
        Illegal::NoSuchSource(_) if piles.len() == 1 => {
            "This game has one pile, so give just the number to take.".to_owned()
        }
        Illegal::NoSuchSource(Source::Both) => format!("Only Wythoff takes from both. Pick pile {}.", sources()),
        Illegal::NoSuchSource(source) => format!("There is no pile {source}. Pick {}.", sources()),
        Illegal::Empty(Source::Both) => {
            format!("One pile is empty, so you can't take from both. Pick pile {}.", sources())
        }
        Illegal::Empty(source) => format!("Pile {source} is empty. Pick pile {}.", sources()),
        Illegal::TooFew { most } => format!("You must take at least 1. {}", advice(most)),
        Illegal::TooMany { most } => format!("Too many: {}. {}", limit(position, most), advice(most)),
    }
}

fn limit(position: &Position, most: Take) -> String {
    let total = position.piles.total();
    match (position.rules.variant, most.source(), position.previous) {
        (Variant::Marbles, ..) => format!("you may take at most half of {total}"),
        (_, Source::Both, _) => format!("the smaller pile has {}", most.count()),
        (_, Source::Pile(pile), _) if position.piles.size(pile) == most.count() => {
            format!("the pile has only {}", most.count())
        }
        (Variant::Fibonacci, _, None) => "the first move cannot take the whole pile".to_owned(),
        (Variant::Fibonacci, _, Some(previous)) => {
            format!("you may take at most twice the last take, which was {previous}")
        }
        _ => format!("a move takes at most {}", most.count()),
    }
}
