//! Each mistake in words: the cause, and what to do instead.

use super::Audience;
use super::audience::{code, say};
use crate::model::{Expected, Quiz, Refusal, Schedule};
use crate::nim::{Choice, Illegal, Piles, Position, Source, Take, Variant};

pub fn refusal(refusal: &Refusal, to: Audience) -> String {
    match refusal {
        Refusal::UnknownCommand => say!(to, "unknown-command"),
        Refusal::UnknownControl => say!(to, "unknown-control"),
        Refusal::UnknownOption { allowed } if allowed.is_empty() => say!(to, "no-options"),
        Refusal::UnknownOption { allowed } => say!(to, "unknown-option", list = to.codes(allowed)),
        Refusal::RepeatedOption(option) => say!(to, "repeated-option", option = code(option)),
        Refusal::BadOption { option, expected } => expectation(code(option), *expected, to),
        Refusal::UnreadableNumbers(option) => say!(to, "unreadable-numbers", option = code(option)),
        Refusal::AmbiguousNumbers(option) => say!(to, "ambiguous-numbers", option = code(option)),
        Refusal::PileCount(variant) => say!(to, "pile-count", most = *variant.pile_counts().end()),
        Refusal::PileSize(variant) => {
            say!(to, "pile-size-limits", least = variant.smallest_pile(), most = Piles::LARGEST)
        }
        Refusal::TooManyTakes => say!(to, "too-many-takes"),
        Refusal::TakeSize => say!(to, "take-size", most = Piles::LARGEST),
        Refusal::RepeatedTake => say!(to, "repeated-take"),
        Refusal::NoFirstMove { smallest_take } => say!(to, "no-first-move", count = smallest_take),
        Refusal::DoesNotFit { option, fitting } => {
            say!(to, "does-not-fit", option = code(option), list = to.codes(fitting.iter().map(<&str>::from)))
        }

        Refusal::NoGame => say!(to, "no-game"),
        Refusal::OnlyDaily => say!(to, "only-daily"),
        Refusal::OnlySprint => say!(to, "only-sprint"),
        Refusal::AlreadyPlaying => say!(to, "already-playing"),
        Refusal::NotYourGame => say!(to, "not-your-game"),
        Refusal::NotYourTurn { mover } => say!(to, "not-your-turn", name = to.name(mover)),
        Refusal::OpenOnTheBoard => say!(to, "open-on-the-board"),
        Refusal::Illegal(why, position) => illegal(*why, position, to),
        Refusal::NotOffered => say!(to, "not-offered"),
        Refusal::InADuel => say!(to, "in-a-duel"),
        Refusal::HiddenStats => say!(to, "hidden-stats"),
        Refusal::TooFewQuestions { found } => say!(to, "too-few-questions", count = found),

        Refusal::QuizFull => say!(to, "quiz-full", most = Quiz::MOST_PLAYERS),
        Refusal::QuizClosed => say!(to, "quiz-closed"),
        Refusal::NotYourQuiz => say!(to, "not-your-quiz"),
        Refusal::IncompleteSchedule => say!(to, "incomplete-schedule"),
        Refusal::UnreadableTime => say!(to, "unreadable-time"),
        Refusal::UnreadableZone => say!(to, "unreadable-zone"),
        Refusal::NoZone => say!(to, "no-zone"),
        Refusal::MinutesOfAQuiz => say!(to, "minutes-of-a-quiz"),
        Refusal::CannotPost => say!(to, "cannot-post"),
        Refusal::TooManySchedules => say!(to, "too-many-schedules", most = Schedule::MOST_IN_A_SERVER),
        Refusal::GameGone => say!(to, "game-gone"),
        Refusal::StillRunning => say!(to, "still-running"),
        Refusal::AlreadyOver => say!(to, "already-over"),
        Refusal::NoHints => say!(to, "no-hints"),
        Refusal::DailyClosed => say!(to, "daily-closed"),
        Refusal::NothingToReview => say!(to, "nothing-to-review"),
        Refusal::AlreadyShared => say!(to, "already-shared"),

        Refusal::SelfChallenge => say!(to, "self-challenge"),
        Refusal::BotChallenge => say!(to, "bot-challenge"),
        Refusal::OwnChallenge => say!(to, "own-challenge"),
        Refusal::NotYourChallenge => say!(to, "not-your-challenge"),
        Refusal::NotYoursToWithdraw => say!(to, "not-yours-to-withdraw"),
        Refusal::AlreadyAccepted => say!(to, "already-accepted"),
        Refusal::OpponentBusy(name) => say!(to, "opponent-busy", name = to.name(name)),
        Refusal::RematchOffered(name) => say!(to, "rematch-offered", name = to.name(name)),
        Refusal::OpponentGone => say!(to, "opponent-gone"),
        Refusal::NobodyElseHere => say!(to, "nobody-else-here"),
        Refusal::NobodyElseWouldSee => say!(to, "nobody-else-would-see"),

        Refusal::ArenaFull => say!(to, "arena-full"),
        Refusal::ArenaClosing => say!(to, "arena-too-late"),
        Refusal::ExcludedFromArena => say!(to, "arena-excluded"),
        Refusal::NotYourArena => say!(to, "not-your-arena"),

        Refusal::ServersOnly => say!(to, "servers-only"),
        Refusal::OwnStatsOnly => say!(to, "own-stats-only"),
        Refusal::NotAModerator => say!(to, "not-a-moderator"),
    }
}

fn expectation(option: String, expected: Expected, to: Audience) -> String {
    match expected {
        Expected::Number { most: None } => say!(to, "needs-number", option = option),
        Expected::Number { most: Some(most) } => say!(to, "needs-number-up-to", option = option, most = most),
        Expected::OneOf(choices) => say!(to, "needs-one-of", option = option, list = to.codes(choices)),
        Expected::Flag => say!(to, "needs-one-of", option = option, list = to.codes([true, false])),
        Expected::Text { longest } => say!(to, "needs-shorter-text", option = option, most = longest),
        Expected::Role => say!(to, "needs-role", option = option),
        Expected::Player => say!(to, "needs-player", option = option),
    }
}

fn illegal(why: Illegal, position: &Position, to: Audience) -> String {
    let sources = || to.codes(position.choices().map(|choice| choice.from));
    let with_advice =
        |cause: String, choice: Choice| to.sentences([cause, say!(to, "rule-up-to", most = choice.most())]);
    match why {
        Illegal::WhichPile => say!(to, "which-pile", list = sources()),
        Illegal::NoSuchSource(_) if position.piles.len() == 1 => say!(to, "one-pile-only"),
        Illegal::NoSuchSource(_) => say!(to, "no-such-pile", list = sources()),
        Illegal::NothingFits(_) => say!(to, "nothing-fits", list = sources()),
        Illegal::NotListed(choice) => say!(to, "not-listed", list = to.list(choice.takes().map(Take::count))),
        Illegal::TooFew(choice) => with_advice(say!(to, "too-few"), choice),
        Illegal::TooMany(choice) => with_advice(too_many(position, choice, to), choice),
    }
}

fn too_many(position: &Position, choice: Choice, to: Audience) -> String {
    let most = choice.most();
    match (position.rules.variant, choice.from, position.previous) {
        (Variant::Marbles, ..) => say!(to, "too-many-half", pile = position.piles.total()),
        (_, Source::Both, _) => say!(to, "too-many-smaller-pile", most = most),
        (_, Source::Pile(pile), _) if position.piles.size(pile) == most => say!(to, "too-many-pile", most = most),
        (Variant::Fibonacci, _, None) => say!(to, "too-many-first-move"),
        (Variant::Fibonacci, _, Some(previous)) => say!(to, "too-many-twice", previous = previous),
        _ => say!(to, "too-many-limit", most = most),
    }
}
