//! Where the data is: a `DATABASE_URL`, which can be shown without its password.

use std::fmt;
use std::path::PathBuf;

use secrecy::SecretString;
use url::Url;

use super::postgres_options;

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres { url: SecretString, shown: String },
}

impl Location {
    /// Reads `sqlite://PATH` or `postgres://…`.
    ///
    /// # Errors
    /// What is wrong with the text, without quoting it.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (scheme, rest) = text.trim().split_once(':').unwrap_or_default();
        match scheme.to_lowercase().as_str() {
            "sqlite" => Ok(Self::sqlite(rest.strip_prefix("//").unwrap_or(rest))?),
            "postgres" | "postgresql" => Self::postgres(rest),
            _ => Err("it must start with sqlite:// or postgres://".to_owned()),
        }
    }

    fn sqlite(path: &str) -> Result<Self, &'static str> {
        if path == ":memory:" || path.contains('?') || path.starts_with('~') {
            return Err("sqlite:// takes a file's path only, with no ?options, ~ or :memory:");
        }
        std::path::absolute(path).map(Self::Sqlite).map_err(|_| "sqlite:// must be followed by a file's path")
    }

    fn postgres(rest: &str) -> Result<Self, String> {
        // A raw / ? or # ends the password early, and its tail would be shown as the database's name.
        let is_whole = |url: &Url| {
            let stray_at = url.path().contains('@') || url.query_pairs().any(postgres_options::has_stray_at);
            !stray_at && url.fragment().is_none() && rest.starts_with("//")
        };
        let mut url = Url::parse(&format!("postgres:{rest}")).ok().filter(is_whole).ok_or(
            "it must read postgres://USER:PASSWORD@HOST:PORT/DATABASE, with any / ? # in the password written %2F %3F %23",
        )?;
        postgres_options::translate(&mut url)?;
        let shown = format!("postgres://{}", &url[url::Position::BeforeHost..url::Position::AfterPath]);
        Ok(Self::Postgres { url: String::from(url).into(), shown })
    }

    pub(super) fn is_sqlite(&self) -> bool {
        matches!(self, Self::Sqlite(_))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres { shown, .. } => f.write_str(shown),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_is_never_shown() {
        for text in ["postgres://nim:hunter2@db:5432/nim", " PostgreSQL://db:5432/nim?password=hunter2 "] {
            assert_eq!(Location::parse(text).unwrap().to_string(), "postgres://db:5432/nim");
        }
    }

    #[test]
    fn a_url_that_could_be_misread_is_refused() {
        let cut_passwords =
            ["postgres://nim:12/ab@db/nim", "postgres://nim:12#ab@db/nim", "postgres://nim:12?ab@db/nim"];
        for text in cut_passwords.into_iter().chain([
            "postgres://db/nim?sslmod=verify-full",
            "nim.db",
            "mysql://db",
            "sqlite://",
            "sqlite::memory:",
            "sqlite://~/a",
        ]) {
            assert!(Location::parse(text).is_err(), "{text}");
        }
    }
}
