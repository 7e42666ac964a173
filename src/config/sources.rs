//! Layers of settings as text, each value remembering where it came from.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::{Error, kubernetes, text};

const DEFAULTS: &str = include_str!("../../config/default.toml");
const PREFIX: &str = "NIMBOT_";
const UNPREFIXED: [&str; 5] = ["DISCORD_TOKEN", "DISCORD_GUILD_ID", "DISCORD_API_URL", "DATABASE_URL", "RUST_LOG"];
/// Each can also be given as the path of a file, with `_FILE` after its name.
const SECRETS: [&str; 2] = ["DISCORD_TOKEN", "DATABASE_URL"];

struct Setting {
    text: String,
    /// Such as `NIMBOT_SHARD_IDS in .env`.
    origin: String,
    /// The text is the path of a file that holds the value.
    is_path: bool,
}

pub struct Sources(BTreeMap<String, Setting>);

impl Sources {
    pub fn defaults() -> Result<Self, Error> {
        let setting = |(key, text)| (key, Setting { text, origin: "config/default.toml".to_owned(), is_path: false });
        Ok(Self(toml_entries(DEFAULTS, "config/default.toml")?.into_iter().map(setting).collect()))
    }

    pub fn add_toml(&mut self, text: &str, file: &str) -> Result<(), Error> {
        for (key, text) in toml_entries(text, file)? {
            let origin = format!("{key} in {file}");
            if unprefixed_key(&key.to_uppercase()).is_some() {
                return Err(Error::new(
                    origin,
                    format!("set {} in .env or the environment instead", key.to_uppercase()),
                ));
            }
            self.replace(&key.to_lowercase().replace('-', "_"), &text, origin)?;
        }
        Ok(())
    }

    pub fn add_dotenv(&mut self, text: &str) -> Result<(), Error> {
        for entry in dotenvy::from_read_iter(text.as_bytes()) {
            // dotenvy's own error quotes the line, which may hold the token.
            let (name, value) = entry.map_err(|error| {
                let place = match error {
                    dotenvy::Error::LineParse(line, _) => {
                        text.rfind(line.trim()).map(|offset| line_of(".env", text, offset))
                    }
                    _ => None,
                };
                Error::new(
                    place.as_deref().unwrap_or(".env"),
                    "each line must read NAME=value, with a value that has spaces in 'single quotes'",
                )
            })?;
            let name = name.to_uppercase();
            if self.0.contains_key(&name.to_lowercase()) {
                return Err(Error::new(format!("{name} in .env"), format!("here it is named {PREFIX}{name}")));
            }
            self.add_variable(&name, &value, ".env")?;
        }
        Ok(())
    }

    /// Variables that are not nimbot's are ignored.
    pub fn add_variable(&mut self, name: &str, value: &str, source: &str) -> Result<(), Error> {
        let value = text::unquote(value);
        let origin = format!("{name} in {source}");
        if value.is_empty() || kubernetes::is_service_variable(name, value) {
            return Ok(());
        }
        if let Some(key) = name.strip_prefix(PREFIX) {
            self.replace(&key.to_lowercase(), value, origin)?;
        } else if let Some(key) = unprefixed_key(name) {
            let is_path = key != name;
            let earlier = self.0.insert(key.to_owned(), Setting { text: value.to_owned(), origin, is_path });
            if earlier.is_some_and(|earlier| earlier.is_path != is_path && earlier.origin.ends_with(source)) {
                return Err(Error::new(format!("{key} and {key}_FILE in {source}"), "set only one of them"));
            }
        }
        Ok(())
    }

    fn replace(&mut self, key: &str, text: &str, origin: String) -> Result<(), Error> {
        let Some(setting) = self.0.get_mut(key) else {
            let known: Vec<&str> = self.0.keys().map(String::as_str).filter(|key| !UNPREFIXED.contains(key)).collect();
            return Err(Error::new(origin, format!("there is no such setting. There are {}", known.join(", "))));
        };
        if !text.trim().is_empty() {
            *setting = Setting { text: text.trim().to_owned(), origin, is_path: false };
        }
        Ok(())
    }

    pub fn optional<T, E: Display>(
        &self,
        key: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Error> {
        let Some(setting) = self.0.get(key).filter(|setting| !setting.text.is_empty()) else { return Ok(None) };
        let parse_setting = || {
            let value = if setting.is_path { text::read_secret(&setting.text, key)? } else { setting.text.clone() };
            text::check(&value)?;
            parse(&value).map_err(|problem| problem.to_string())
        };
        parse_setting().map(Some).map_err(|problem| Error::new(&setting.origin, problem))
    }

    pub fn required<T>(&self, key: &str, parse: impl FnOnce(&str) -> Result<T, &'static str>) -> Result<T, Error> {
        self.optional(key, parse)?.ok_or_else(|| Error::new(key, "it must be set"))
    }
}

/// The setting that a variable without the prefix is for, if it is nimbot's.
fn unprefixed_key(name: &str) -> Option<&str> {
    name.strip_suffix("_FILE").filter(|key| SECRETS.contains(key)).or(UNPREFIXED.contains(&name).then_some(name))
}

fn toml_entries(text: &str, file: &str) -> Result<Vec<(String, String)>, Error> {
    let table: toml::Table = text.parse().map_err(|error: toml::de::Error| {
        let place = error.span().map_or_else(|| file.to_owned(), |span| line_of(file, text, span.start));
        Error::new(place, format!("{}. Each line must read key = \"value\"", error.message()))
    })?;
    let entry = |(key, value)| match value {
        toml::Value::String(text) => Ok((key, text)),
        toml::Value::Integer(number) => Ok((key, number.to_string())),
        _ => Err(Error::new(
            format!("{key} in {file}"),
            "a setting is quoted text or a whole number, and there are no sections",
        )),
    };
    table.into_iter().map(entry).collect()
}

fn line_of(file: &str, text: &str, offset: usize) -> String {
    format!("line {} of {file}", text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use secrecy::ExposeSecret;

    use super::*;
    use crate::config::Config;

    fn load(toml: &str, dotenv: &str, environment: &[(&str, &str)]) -> Result<Config, String> {
        let mut sources = Sources::defaults().unwrap();
        let mut gather = || {
            sources.add_toml(toml, "my.toml")?;
            sources.add_dotenv(dotenv)?;
            environment.iter().try_for_each(|(name, value)| sources.add_variable(name, value, "the environment"))?;
            Config::gather(&sources)
        };
        gather().map_err(|error| error.to_string())
    }

    #[test]
    fn the_shipped_examples_load() {
        let config = load(DEFAULTS, include_str!("../../.env.example"), &[]).unwrap();
        assert_eq!(config.bot.limits.solo_turn, Duration::from_hours(24));
        assert!(config.discord.token.is_none() && config.health.metrics_address.is_none());
    }

    #[test]
    fn each_layer_overrides_the_last_unless_it_is_empty() {
        let toml = "duel_turn_limit = '1m'\nsolo_turn_limit = '1m'\nchallenge_limit = '1m'";
        let dotenv = "NIMBOT_SOLO_TURN_LIMIT=2m\nNIMBOT_CHALLENGE_LIMIT=2m\nNIMBOT_DUEL_TURN_LIMIT=";
        let bot = load(toml, dotenv, &[("NIMBOT_CHALLENGE_LIMIT", "3m"), ("NIMBOT_SOLO_TURN_LIMIT", " ")]).unwrap().bot;
        assert_eq!(
            [bot.limits.duel_turn, bot.limits.solo_turn, bot.limits.challenge],
            [1, 2, 3].map(Duration::from_mins)
        );
    }

    #[test]
    fn files_are_read_as_people_save_them() {
        let toml = "Duel-Turn-Limit = \" 5 Minutes \"\r\nshard_count = 8\r\nshard_ids = '4 - 7'\r\n";
        let config = load(toml, "discord_token = \"Bot a.b.c\" \r\n\r\n# a note\r\nOTHER=1\r\n", &[]).unwrap();
        assert_eq!((config.bot.limits.duel_turn, config.discord.shard_ids), (Duration::from_mins(5), Some(4..=7)));
        assert_eq!(config.discord.token.unwrap().expose_secret(), "a.b.c");
    }

    #[test]
    fn an_error_names_its_cause_and_quotes_no_value() {
        for (toml, dotenv, culprit) in [
            ("turn_limit = 'hunter2'", "", "turn_limit in my.toml"),
            ("\nprivacy_url = hunter2", "", "line 2 of my.toml"),
            ("discord_token = 'hunter2'", "", "DISCORD_TOKEN in .env"),
            ("[bot]", "", "bot in my.toml"),
            ("duel_turn_limit = 10", "", "duel_turn_limit in my.toml"),
            ("duel_turn_limit = '10M'", "", "duel_turn_limit in my.toml"),
            ("duel_turn_limit = '0s'", "", "duel_turn_limit in my.toml"),
            ("shard_ids = 0", "", "shard_ids in my.toml"),
            ("shard_count = 2\nshard_ids = '1-2'", "", "shard_ids in my.toml"),
            ("", "A=1\nDISCORD_TOKEN hunter2", "line 2 of .env"),
            ("", "DISCORD_TOKEN='hunter2 x'", "DISCORD_TOKEN in .env"),
            ("discord_token_file = 'hunter2'", "", "DISCORD_TOKEN_FILE in .env"),
            ("", "DISCORD_TOKEN_FILE=hunter2", "DISCORD_TOKEN_FILE in .env: the file that it names cannot be read"),
            ("", "DISCORD_TOKEN=hunter2\nDISCORD_TOKEN_FILE=hunter2", "set only one"),
            ("", "DISCORD_TOKEN=hunter2\\\"", "quotes"),
            ("", "DATABASE_URL='\"sqlite://hunter2\" # a note'", "quotes"),
            ("", "NIMBOT_READY_LIMIT=“hunter2”", "quotes"),
            ("", "DATABASE_URL=sqlite://hunter2\u{fffd}", "UTF-8"),
            ("", "NIMBOT_COLOUR=hunter2", "NIMBOT_COLOUR in .env"),
            ("", "DUEL_TURN_LIMIT=5m", "NIMBOT_DUEL_TURN_LIMIT"),
            ("", "DISCORD_GUILD_ID=0", "DISCORD_GUILD_ID in .env"),
            ("", "DISCORD_API_URL=http://localhost/api/v10", "DISCORD_API_URL in .env"),
            ("", "DATABASE_URL=mysql://nim:hunter2@db", "DATABASE_URL in .env"),
        ] {
            let error = load(toml, dotenv, &[]).err().unwrap();
            assert!(error.contains(culprit) && !error.contains("hunter2"), "{error}");
        }
    }
}
