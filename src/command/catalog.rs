//! Every slash command, once. Registration, parsing and help all read this.

use strum::VariantNames;

use super::Command;
use super::options::{Options, Value};
use crate::model::{Leaderboard, Practice, Refusal, Setup, Side, Wishes};
use crate::nim::{Attempt, Last, Level, Piles, Source, Variant};

/// A top-level command, such as `/nim`.
pub struct Group {
    pub name: &'static str,
    pub about: &'static str,
    pub moderators_only: bool,
    pub commands: &'static [Spec],
}

pub struct Spec {
    pub name: &'static str,
    pub about: &'static str,
    pub options: &'static [OptionSpec],
    pub(super) build: Build,
}

type Build = fn(&Options) -> Result<Command, Refusal>;

#[derive(Clone, Copy)]
pub struct OptionSpec {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// A whole number from 1.
    Number {
        most: Option<u16>,
    },
    Choice(&'static [&'static str]),
    Text {
        longest: u16,
    },
    Flag,
    Player,
}

const fn option(name: &'static str, kind: Kind, about: &'static str) -> OptionSpec {
    OptionSpec { name, about, kind, required: false }
}

const fn required(option: OptionSpec) -> OptionSpec {
    OptionSpec { required: true, ..option }
}

const fn command(name: &'static str, about: &'static str, options: &'static [OptionSpec], build: Build) -> Spec {
    Spec { name, about, options, build }
}

const VARIANT: OptionSpec = option("variant", Kind::Choice(Variant::VARIANTS), "Which game (default: marbles)");
const LEVEL: OptionSpec =
    option("level", Kind::Choice(Level::VARIANTS), "How well the computer plays (default: stupid or smart, by a coin)");
const FIRST: OptionSpec = option("first", Kind::Choice(&["me", "them"]), "Who starts (default: a coin decides)");
const PILES: OptionSpec =
    option("piles", Kind::Text { longest: 100 }, "Your own piles, such as 21 or 3 4 5 (practice)");
const MAX_TAKE: OptionSpec = option(
    "max_take",
    Kind::Number { most: Some(Piles::LARGEST) },
    "The most that one move takes, in sticks or classic (practice)",
);
const LAST: OptionSpec =
    option("last", Kind::Choice(Last::VARIANTS), "Whether taking the last one wins or loses (practice)");
const PRACTICE: OptionSpec = option("practice", Kind::Flag, "Play without changing any score");
const OPPONENT: OptionSpec = option("opponent", Kind::Player, "Who to play (default: anyone may accept)");
const COUNT: OptionSpec = required(option("n", Kind::Number { most: None }, "How many to take"));
const PILE: OptionSpec =
    option("pile", Kind::Choice(&["1", "2", "3", "4", "5", "6", "7", "8", "both"]), "Which pile, if there are several");
const RULES_OF: OptionSpec = OptionSpec { about: "Which game (default: the one you are playing)", ..VARIANT };
const BOARD: OptionSpec = option("board", Kind::Choice(Leaderboard::VARIANTS), "Which leaderboard (default: solo)");
const PAGE: OptionSpec = option("page", Kind::Number { most: None }, "Which page");
const STATS_OF: OptionSpec = option("player", Kind::Player, "Whose record (default: yours)");
const MEMBER: OptionSpec = required(option("player", Kind::Player, "Which player"));

pub const CATALOG: [Group; 2] = [
    Group { name: "nim", about: "Play Nim", moderators_only: false, commands: PLAYING },
    Group { name: "nim-admin", about: "Moderate Nim in this server", moderators_only: true, commands: MODERATING },
];

const PLAYING: &[Spec] = &[
    command("start", "Play against the computer", &[VARIANT, LEVEL, FIRST, PILES, MAX_TAKE, LAST, PRACTICE], start),
    command("draw", "Make your move", &[COUNT, PILE], draw),
    command(
        "challenge",
        "Play against a person",
        &[OPPONENT, VARIANT, FIRST, PILES, MAX_TAKE, LAST, PRACTICE],
        challenge,
    ),
    command("board", "Show your game again", &[], |_| Ok(Command::Board)),
    command("resign", "Give up your game", &[], |_| Ok(Command::Resign)),
    command("hint", "See a winning move and why (the game then scores no points)", &[], |_| Ok(Command::Hint)),
    command("review", "See what decided your last game", &[], |_| Ok(Command::Review)),
    command("rules", "Read the rules", &[RULES_OF], |given| Ok(Command::Rules(given.choice(&RULES_OF)?))),
    command("daily", "Try today's puzzle", &[], |_| Ok(Command::Daily)),
    command("leaderboard", "See this server's best players", &[BOARD, PAGE], leaderboard),
    command("stats", "See a player's record", &[STATS_OF], |given| Ok(Command::Stats(given.player(&STATS_OF)?))),
    command("help", "See the commands and how scoring works", &[], |_| Ok(Command::Help)),
    command("forget", "Erase all your data", &[], |_| Ok(Command::Forget)),
];

const MODERATING: &[Spec] = &[
    command("void", "End a player's games with no result", &[MEMBER], |given| {
        given.required_player(&MEMBER).map(Command::Void)
    }),
    command("exclude", "Hide a player from the leaderboards and make their games practice", &[MEMBER], |given| {
        given.required_player(&MEMBER).map(Command::Exclude)
    }),
    command("include", "Undo exclude", &[MEMBER], |given| given.required_player(&MEMBER).map(Command::Include)),
    command("reset", "Empty this server's leaderboards", &[], |_| Ok(Command::Reset)),
];

/// Parses `/group name` with its options.
///
/// # Errors
/// If there is no such command, or an option does not fit it.
pub fn parse_slash(group: &str, name: &str, given: Vec<(&str, Value)>) -> Result<Command, Refusal> {
    let spec = Spec::find(group, name).ok_or(Refusal::UnknownCommand)?;
    (spec.build)(&Options::new(spec, given)?)
}

impl Spec {
    pub fn find(group: &str, name: &str) -> Option<&'static Self> {
        let group = CATALOG.iter().find(|known| known.name == group)?;
        group.commands.iter().find(|spec| spec.name == name)
    }
}

fn start(given: &Options) -> Result<Command, Refusal> {
    Ok(Command::Start { setup: setup(given)?, level: given.choice(&LEVEL)?, starter: starter(given)? })
}

fn challenge(given: &Options) -> Result<Command, Refusal> {
    if given.is_bot(&OPPONENT) {
        return Err(Refusal::BotChallenge);
    }
    let (mut setup, starter) = (setup(given)?, starter(given)?);
    if starter.is_some() {
        setup.make_practice(Practice::Chosen);
    }
    Ok(Command::Challenge { setup, opponent: given.player(&OPPONENT)?, starter })
}

fn setup(given: &Options) -> Result<Setup, Refusal> {
    Setup::new(&Wishes {
        variant: given.choice(&VARIANT)?,
        piles: given.text(&PILES)?.map(super::piles::parse).transpose()?,
        max_take: given.number(&MAX_TAKE)?.and_then(|number| number.try_into().ok()),
        last: given.choice(&LAST)?,
        practice: given.flag(&PRACTICE)?,
    })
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

fn leaderboard(given: &Options) -> Result<Command, Refusal> {
    Ok(Command::Leaderboard {
        board: given.choice(&BOARD)?.unwrap_or(Leaderboard::Solo),
        page: given.number(&PAGE)?.unwrap_or(1),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalog_fits_discords_limits() {
        for spec in CATALOG.iter().flat_map(|group| group.commands) {
            let options = spec.options.iter().map(|option| (option.name, option.about));
            for (name, about) in options.chain([(spec.name, spec.about)]) {
                assert!(name.len() <= 32 && name == name.to_lowercase(), "{name}");
                assert!((1..=100).contains(&about.len()), "{about}");
            }
            assert!(spec.options.is_sorted_by_key(|option| !option.required), "{}", spec.name);
        }
    }
}
