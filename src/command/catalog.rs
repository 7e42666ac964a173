//! Every slash command, once. Registration, parsing and help all read this.

use strum::VariantNames;

use super::options::{Options, Value};
use super::spec::{Group, Kind, OptionSpec, Spec};
use super::{Command, events, numbers};
use crate::model::{Contest, Refusal, Setup, Side, Topic, Wishes};
use crate::nim::{Attempt, Difficulty, Last, Lesson, Level, Piles, Source, Variant};

const fn option(name: &'static str, kind: Kind, about: &'static str) -> OptionSpec {
    OptionSpec { name, about, kind, required: false }
}

const fn required(option: OptionSpec) -> OptionSpec {
    OptionSpec { required: true, ..option }
}

const fn command(name: &'static str, about: &'static str, options: &'static [OptionSpec]) -> Spec {
    Spec { name, about, options }
}

const LIST: Kind = Kind::Text { longest: 100 };
const VARIANT: OptionSpec = option("variant", Kind::Choice(Variant::VARIANTS), "option-variant");
const LEVEL: OptionSpec = option("level", Kind::Choice(Level::VARIANTS), "option-level");
const FIRST: OptionSpec = option("first", Kind::Choice(&["me", "them"]), "option-first");
pub const PILES: OptionSpec = option("piles", LIST, "option-piles");
pub const MAX_TAKE: OptionSpec = option("max_take", Kind::Number { most: Some(Piles::LARGEST) }, "option-max-take");
pub const TAKES: OptionSpec = option("takes", LIST, "option-takes");
pub const LAST: OptionSpec = option("last", Kind::Choice(Last::VARIANTS), "option-last");
const PRACTICE: OptionSpec = option("practice", Kind::Flag, "option-practice");
const PRIVATE: OptionSpec = option("private", Kind::Flag, "option-private");
const OPPONENT: OptionSpec = option("opponent", Kind::Player, "option-opponent");
const DUEL_FIRST: OptionSpec = OptionSpec { about: "option-duel-first", ..FIRST };
const BLITZ: OptionSpec = option("blitz", Kind::Flag, "option-blitz");
const COUNT: OptionSpec = required(option("n", Kind::Number { most: None }, "option-n"));
const PILE: OptionSpec = option("pile", Kind::Choice(&["1", "2", "3", "4", "5", "6", "7", "8", "both"]), "option-pile");
const RULES_OF: OptionSpec = OptionSpec { about: "option-rules-of", ..VARIANT };
const DRILL: OptionSpec = OptionSpec { about: "option-drill", ..VARIANT };
pub const ARENA_VARIANT: OptionSpec =
    OptionSpec { kind: Kind::Choice(&["marbles", "classic", "wythoff", "fibonacci", "wild", "mixed"]), ..VARIANT };
pub const MINUTES: OptionSpec = option("minutes", Kind::Number { most: Some(60) }, "option-minutes");
pub const ANY_VARIANT: OptionSpec = option(
    "variant",
    Kind::Choice(&["marbles", "sticks", "classic", "wythoff", "fibonacci", "wild", "mixed"]),
    "option-quiz-variant",
);
pub const QUESTIONS: OptionSpec = option("questions", Kind::Number { most: Some(15) }, "option-questions");
pub const DIFFICULTY: OptionSpec = option("difficulty", Kind::Choice(Difficulty::VARIANTS), "option-difficulty");
pub const HOURS: OptionSpec = option("hours", Kind::Number { most: Some(336) }, "option-hours");
const QUIZ_PRIVATE: OptionSpec = OptionSpec { about: "option-quiz-private", ..PRIVATE };
const QUIZ_PILES: OptionSpec = OptionSpec { about: "option-quiz-piles", ..PILES };
pub const EVENT: OptionSpec = option("event", Kind::Choice(&["arena", "quiz"]), "option-event");
pub const DAY: OptionSpec = option("day", Kind::Choice(&events::DAYS), "option-day");
pub const TIME: OptionSpec = option("time", Kind::Text { longest: 20 }, "option-time");
pub const ZONE: OptionSpec = option("zone", Kind::Text { longest: 60 }, "option-zone");
const EVENT_VARIANT: OptionSpec = OptionSpec { about: "option-event-variant", ..ANY_VARIANT };
pub const ROLE: OptionSpec = option("role", Kind::Role, "option-role");
const LEADERBOARD: OptionSpec = option("board", Kind::Choice(Contest::VARIANTS), "option-board");
const PAGE: OptionSpec = option("page", Kind::Number { most: None }, "option-page");
const LESSON: OptionSpec = option("lesson", Kind::Choice(Lesson::VARIANTS), "option-lesson");
const STATS_OF: OptionSpec = option("player", Kind::Player, "option-stats-of");
const MEMBER: OptionSpec = required(option("player", Kind::Player, "option-member"));

pub const CATALOG: [Group; 2] = [
    Group { name: "nim", about: "about-nim", moderators_only: false, commands: PLAYING },
    Group { name: "nim-admin", about: "about-nim-admin", moderators_only: true, commands: MODERATING },
];

/// A typed line fills options in this order, so new ones go last.
const PLAYING: &[Spec] = &[
    command("learn", "about-learn", &[LESSON]),
    command("start", "about-start", &[VARIANT, LEVEL, FIRST, PILES, MAX_TAKE, LAST, PRACTICE, TAKES, PRIVATE]),
    command("draw", "about-draw", &[COUNT, PILE]),
    command(
        "challenge",
        "about-challenge",
        &[OPPONENT, VARIANT, DUEL_FIRST, PILES, MAX_TAKE, LAST, PRACTICE, TAKES, BLITZ],
    ),
    command("daily", "about-daily", &[]),
    command("sprint", "about-sprint", &[DRILL]),
    command("arena", "about-arena", &[ARENA_VARIANT, MINUTES]),
    command(
        "quiz",
        "about-quiz",
        &[ANY_VARIANT, QUESTIONS, DIFFICULTY, HOURS, QUIZ_PRIVATE, QUIZ_PILES, MAX_TAKE, TAKES, LAST],
    ),
    command("board", "about-board", &[]),
    command("resign", "about-resign", &[]),
    command("hint", "about-hint", &[]),
    command("review", "about-review", &[]),
    command("rules", "about-rules", &[RULES_OF]),
    command("leaderboard", "about-leaderboard", &[LEADERBOARD, PAGE]),
    command("stats", "about-stats", &[STATS_OF]),
    command("help", "about-help", &[]),
    command("forget", "about-forget", &[]),
];

const MODERATING: &[Spec] = &[
    command("schedule", "about-schedule", &[EVENT, DAY, TIME, ZONE, EVENT_VARIANT, MINUTES, ROLE]),
    command("void", "about-void", &[MEMBER]),
    command("exclude", "about-exclude", &[MEMBER]),
    command("include", "about-include", &[MEMBER]),
    command("reset", "about-reset", &[]),
    command("language", "about-language", &[]),
];

pub fn find_spec(group: &str, name: &str) -> Option<&'static Spec> {
    CATALOG.iter().find(|known| known.name == group)?.commands.iter().find(|spec| spec.name == name)
}

/// Parses `/group name` with its options.
///
/// # Errors
/// If there is no such command, or an option does not fit it.
pub fn parse_slash(group: &str, name: &str, given: Vec<(&str, Value)>) -> Result<Command, Refusal> {
    let given = Options::new(find_spec(group, name).ok_or(Refusal::UnknownCommand)?, given)?;
    Ok(match name {
        "start" => Command::Start { setup: setup(&given)?, level: given.choice(&LEVEL)?, starter: starter(&given)? },
        "draw" => draw(&given)?,
        "challenge" => challenge(&given)?,
        "learn" => Command::Learn(given.choice(&LESSON)?.map_or(Topic::Onward, Topic::Lesson)),
        "daily" => Command::Daily,
        "sprint" => Command::Sprint(given.choice(&DRILL)?),
        "arena" => events::arena(&given)?,
        "quiz" => events::quiz(&given)?,
        "schedule" => events::schedule(&given)?,
        "board" => Command::Board,
        "resign" => Command::Resign,
        "hint" => Command::Hint,
        "review" => Command::Review,
        "rules" => Command::Rules(given.choice(&RULES_OF)?),
        "leaderboard" => Command::Leaderboard {
            contest: given.choice(&LEADERBOARD)?.unwrap_or(Contest::Solo),
            page: given.number(&PAGE)?.unwrap_or(1),
        },
        "stats" => Command::Stats(given.player(&STATS_OF)?),
        "help" => Command::Help,
        "forget" => Command::Forget,
        "void" => Command::Void(given.required_player(&MEMBER)?),
        "exclude" => Command::Exclude(given.required_player(&MEMBER)?),
        "include" => Command::Include(given.required_player(&MEMBER)?),
        "reset" => Command::Reset,
        "language" => Command::Language,
        _ => return Err(Refusal::UnknownCommand),
    })
}

fn challenge(given: &Options) -> Result<Command, Refusal> {
    if given.is_bot(&OPPONENT) {
        return Err(Refusal::BotChallenge);
    }
    let mut setup = setup(given)?;
    let starter = starter(given)?;
    setup.is_practice |= starter.is_some();
    Ok(Command::Challenge { setup, opponent: given.player(&OPPONENT)?, starter })
}

fn setup(given: &Options) -> Result<Setup, Refusal> {
    setup_of(given.choice(&VARIANT)?, given)
}

pub fn setup_of(variant: Option<Variant>, given: &Options) -> Result<Setup, Refusal> {
    let list = |option: &OptionSpec| given.text(option)?.map(|text| numbers::parse(option.name, text)).transpose();
    let setup = Setup::new(&Wishes {
        variant,
        piles: list(&PILES)?,
        max_take: given.number(&MAX_TAKE)?.and_then(|number| number.try_into().ok()),
        takes: list(&TAKES)?,
        last: given.choice(&LAST)?,
        practice: given.flag(&PRACTICE)?,
    })?;
    Ok(Setup { is_blitz: given.flag(&BLITZ)?, is_private: given.flag(&PRIVATE)?, ..setup })
}

fn starter(given: &Options) -> Result<Option<Side>, Refusal> {
    Ok(given.choice::<String>(&FIRST)?.map(|first| if first == "me" { Side::Host } else { Side::Rival }))
}

fn draw(given: &Options) -> Result<Command, Refusal> {
    // The position knows the real limits, and names them in its refusal.
    let count = given.any_integer(&COUNT)?.ok_or(COUNT.refusal())?;
    let from = given.choice::<String>(&PILE)?.as_deref().and_then(Source::parse);
    Ok(Command::Draw(Attempt { count, from }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_parses_and_is_named_as_discord_requires() {
        for (group, spec) in CATALOG.iter().flat_map(|group| group.commands.iter().map(move |spec| (group, spec))) {
            for name in spec.options.iter().map(|option| option.name).chain([spec.name]) {
                assert!(name.len() <= 32 && name == name.to_lowercase(), "{name}");
            }
            assert!(spec.options.is_sorted_by_key(|option| !option.required), "{}", spec.name);
            assert_ne!(parse_slash(group.name, spec.name, Vec::new()), Err(Refusal::UnknownCommand), "{}", spec.name);
        }
    }
}
