//! `nimbot play`, whose flags are the options of `/nim start`.

use std::time::Duration;

use anyhow::{anyhow, bail};
use clap::{Arg, ArgAction, ArgMatches};

use super::{clock, open_bot, runtime};
use crate::bot::Reply;
use crate::command::{Command, Kind, OptionSpec, Value, find_spec, parse_slash};
use crate::config::Config;
use crate::model::{Language, Refusal};
use crate::terminal;
use crate::view::{self, Audience, Descriptions, Surface};

const TWO_PLAYERS: &str = "two-players";
const LANGUAGE: &str = "language";

pub struct Flags(ArgMatches);

fn start_options() -> impl Iterator<Item = &'static OptionSpec> {
    find_spec("nim", "start").into_iter().flat_map(|spec| spec.options).filter(|option| option.name != "private")
}

fn language(tag: &str) -> Result<Language, String> {
    Language::find(tag)
        .ok_or_else(|| format!("there are {}", Language::all().map(Language::tag).collect::<Vec<_>>().join(", ")))
}

impl clap::Args for Flags {
    fn augment_args(command: clap::Command) -> clap::Command {
        let english = Descriptions::new(Language::ENGLISH);
        let flag = |option: &OptionSpec| {
            let flag = Arg::new(option.name).long(option.name.replace('_', "-")).help(english.describe(option.about));
            match option.kind {
                Kind::Flag => flag.action(ArgAction::Set).num_args(0).default_missing_value("true"),
                Kind::Choice(choices) => flag.value_parser(choices.to_vec()).ignore_case(true),
                Kind::Text { .. } => flag.num_args(1..).allow_negative_numbers(true),
                Kind::Number { .. } | Kind::Player | Kind::Role => flag.value_name("N").allow_negative_numbers(true),
            }
        };
        let two_players = Arg::new(TWO_PLAYERS).long(TWO_PLAYERS).action(ArgAction::SetTrue).conflicts_with("level");
        command
            .args(start_options().map(flag))
            .arg(two_players.help("Referee two people at this keyboard (default variant: sticks)"))
            .arg(
                Arg::new(LANGUAGE)
                    .long(LANGUAGE)
                    .value_parser(language)
                    .help("Such as de or pt-BR (default: the system's)"),
            )
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Flags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.clone_from(matches);
        Ok(())
    }
}

impl Flags {
    fn given(&self) -> Vec<(&'static str, Value)> {
        let text = |name| Some(self.0.get_many::<String>(name)?.map(String::as_str).collect::<Vec<_>>().join(" "));
        start_options().filter_map(|option| Some((option.name, Value::Text(text(option.name)?)))).collect()
    }

    fn opening(&self) -> Result<Command, Refusal> {
        if !self.0.get_flag(TWO_PLAYERS) {
            return parse_slash("nim", "start", self.given());
        }
        // The first named starts. Sticks is the default, unless several piles make it classic.
        let mut given = self.given();
        let mut by_default = |name, text: &str| {
            if !self.0.contains_id(name) {
                given.push((name, Value::Text(text.to_owned())));
            }
        };
        by_default("first", "me");
        let piles = self.given().into_iter().filter(|(name, _)| *name == "piles").collect();
        if !matches!(parse_slash("nim", "start", piles), Ok(Command::Start { setup, .. }) if setup.piles.is_some_and(|piles| piles.len() > 1))
        {
            by_default("variant", "sticks");
        }
        parse_slash("nim", "challenge", given)
    }
}

pub fn play(mut config: Config, flags: &Flags) -> anyhow::Result<()> {
    let of_the_system = || sys_locale::get_locales().find_map(|locale| Language::find(&locale));
    let language = flags.0.get_one(LANGUAGE).copied().or_else(of_the_system).unwrap_or(Language::ENGLISH);
    let audience = Audience { language, surface: Surface::Terminal, now: clock::now() };
    // Flags are checked first, so that a mistake in one resigns nothing.
    let opening = match flags.opening() {
        Ok(opening) => opening,
        Err(refusal) => {
            let answer = view::render(&Reply::Refused(refusal), audience).ok_or_else(|| anyhow!("bad flags"))?;
            bail!(view::terminal::plain(&answer.screen.text));
        }
    };
    let resume = flags.given().is_empty() && !flags.0.get_flag(TWO_PLAYERS);
    let runtime = runtime()?;
    // One keyboard has no other move to share a commit with.
    config.store.commit_interval = Duration::ZERO;
    let bot = runtime.block_on(open_bot(&config))?;
    let played = terminal::play(&bot, &runtime, audience, opening, resume);
    runtime.block_on(bot.store().close());
    Ok(played?)
}
