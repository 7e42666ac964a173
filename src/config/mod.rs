//! Gathers the settings that each module declares, and names the one that is wrong.

mod kubernetes;
mod sources;
mod text;
mod values;

use std::path::Path;

use tracing_subscriber::filter::Targets;

use crate::model::Limits;
use crate::store::Location;
use crate::{bot, discord, health, store};
use sources::Sources;

pub struct Config {
    pub bot: bot::Settings,
    pub store: store::Settings,
    pub discord: discord::Settings,
    pub health: health::Settings,
    pub log: Option<Targets>,
}

/// Never quotes a value, which could be a secret in the wrong place.
#[derive(Debug, thiserror::Error)]
#[error("{what}: {problem}")]
pub struct Error {
    what: String,
    problem: String,
}

impl Error {
    fn new(what: impl std::fmt::Display, problem: impl std::fmt::Display) -> Self {
        Self { what: what.to_string(), problem: problem.to_string() }
    }
}

impl Config {
    /// Reads the defaults, the settings file, `.env` and the environment, each over the last.
    pub(crate) fn load(file: Option<&Path>) -> Result<Self, Error> {
        let mut sources = Sources::defaults()?;
        let usual = Path::new("config/nimbot.toml");
        if let Some(path) = file.or(usual.exists().then_some(usual)) {
            sources.add_toml(&read(path)?, &path.display().to_string())?;
        }
        let dotenv = Path::new(".env");
        // A folder of that name is someone's Python environment.
        if dotenv.is_file() {
            sources.add_dotenv(&read(dotenv)?)?;
        }
        let lossy = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
        for (name, value) in std::env::vars_os() {
            sources.add_variable(&lossy(name), &lossy(value), "the environment")?;
        }
        Self::gather(&sources)
    }

    /// The defaults with these environment variables over them, and nothing from this machine.
    ///
    /// # Errors
    /// If a name is unknown or a value is bad.
    pub fn from_variables(variables: &[(&str, &str)]) -> Result<Self, Error> {
        let mut sources = Sources::defaults()?;
        for (name, value) in variables {
            sources.add_variable(name, value, "the environment")?;
        }
        Self::gather(&sources)
    }

    fn gather(sources: &Sources) -> Result<Self, Error> {
        let shard_count = sources.optional("shard_count", values::count)?;
        Ok(Self {
            bot: bot::Settings {
                limits: Limits {
                    solo_turn: sources.required("solo_turn_limit", values::limit)?,
                    duel_turn: sources.required("duel_turn_limit", values::limit)?,
                    blitz_turn: sources.required("blitz_turn_limit", values::limit)?,
                    challenge: sources.required("challenge_limit", values::limit)?,
                    presence: sources.required("presence_limit", values::limit)?,
                    sprint: sources.required("sprint_limit", values::limit)?,
                },
                keep_games_for: sources.required("keep_games_for", values::limit)?,
                privacy_url: sources.optional("privacy_url", values::link)?,
                support_url: sources.optional("support_url", values::link)?,
            },
            store: store::Settings {
                location: sources.optional("DATABASE_URL", Location::parse)?.map_or_else(default_location, Ok)?,
                commit_interval: sources.required("commit_interval", values::pause)?,
            },
            discord: discord::Settings {
                token: sources.optional("DISCORD_TOKEN", values::token)?,
                test_server: sources.optional("DISCORD_GUILD_ID", values::server_id)?,
                api_url: sources.optional("DISCORD_API_URL", values::origin)?,
                shard_count,
                shard_ids: sources.optional("shard_ids", |text| values::shard_ids(text, shard_count))?,
                ready_limit: sources.required("ready_limit", values::limit)?,
                max_in_flight: sources.required("max_in_flight", values::count)?,
            },
            health: health::Settings { metrics_address: sources.optional("metrics_address", values::address)? },
            log: sources.optional("RUST_LOG", values::log_filter)?,
        })
    }
}

fn read(path: &Path) -> Result<String, Error> {
    text::read(path).map_err(|error| Error::new(path.display(), error))
}

fn default_location() -> Result<Location, Error> {
    let folders = directories::ProjectDirs::from("", "", "nimbot");
    let folders =
        folders.ok_or_else(|| Error::new("DATABASE_URL", "it must be set, since this user has no home folder"))?;
    Ok(Location::Sqlite(folders.data_local_dir().join("nimbot.db")))
}
