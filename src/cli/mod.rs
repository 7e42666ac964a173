//! The command line: flags, and wiring the layers together.

mod check;
mod clock;
mod copy;
mod forget;
mod logging;
mod play;
mod run;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, Subcommand};
use rand::rngs::StdRng;

pub use run::serve;

use crate::bot::Bot;
use crate::config::Config;
use crate::store::{self, Store, tell};

/// A Discord bot that plays, referees and teaches Nim.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A settings file [default: config/nimbot.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Connect to Discord (the default)
    Run,
    /// Play in the terminal, with no token
    Play(play::Flags),
    /// Try the settings, the database and the token
    Check,
    /// Copy all data into an empty SQLite file or PostgreSQL database
    Copy {
        #[arg(help = "sqlite://PATH or postgres://USER:PASSWORD@HOST/DATABASE")]
        url: String,
    },
    /// Erase a Discord user's data, as /nim forget does, or a whole server's
    Forget(forget::Target),
}

/// Runs whatever the command line asks for.
#[must_use]
pub fn main() -> ExitCode {
    match dispatch(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("nimbot: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: Arguments) -> anyhow::Result<()> {
    let config = Config::load(arguments.config.as_deref())?;
    match arguments.task.unwrap_or(Task::Run) {
        Task::Run => run::run(config),
        Task::Play(flags) => play::play(config, &flags),
        Task::Check => runtime()?.block_on(check::check(&config)),
        Task::Copy { url } => runtime()?.block_on(copy::copy(&config.store, &url)),
        Task::Forget(target) => runtime()?.block_on(forget::forget(&config, target)),
    }
}

fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

async fn open_store(settings: &store::Settings) -> anyhow::Result<Store> {
    Store::open(settings).await.with_context(|| unusable(settings))
}

fn unusable(settings: &store::Settings) -> String {
    format!("cannot use the database at {}", settings.location)
}

async fn open_bot(config: &Config) -> anyhow::Result<Bot> {
    bot_on(open_store(&config.store).await.context("check DATABASE_URL")?, config).await
}

async fn bot_on(store: Store, config: &Config) -> anyhow::Result<Bot> {
    let clock = clock::start(&store).await.with_context(|| unusable(&config.store))?;
    Ok(Bot::new(store, config.bot.clone(), clock, rand::make_rng::<StdRng>()))
}
