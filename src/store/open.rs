//! Opens a database: refuses one that is not ours, creates and migrates one that is.

use std::convert::Infallible;
use std::io::Write;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Executor};
use tokio::time::{Instant, sleep, timeout};

use super::migrate::{Format, migrate, read_format};
use super::sqlite_file::{create_private_file, refuse_emptied};
use super::{Location, OpenError, Settings, Store, Writing, writer};

pub const CONNECT_LIMIT: Duration = Duration::from_secs(8);
const SERVER_WAIT: Duration = Duration::from_secs(30);
const RETRY_PAUSE: Duration = Duration::from_millis(500);
const PROGRESS_EVERY: Duration = Duration::from_secs(2);
const PING_LIMIT: Duration = Duration::from_secs(1);
/// No server restarts this fast, so such a connection needs no test.
const JUST_USED: Duration = Duration::from_millis(50);
const READERS: u32 = 4;

/// `secure_delete` overwrites what a player asked to have erased. Without `temp_store`, a statement
/// of several rows keeps its own journal in a file.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
    PRAGMA fullfsync = ON; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16777216; PRAGMA temp_store = MEMORY";
const POSTGRES_SETUP: &str = "SET lock_timeout = '5s'";

impl Store {
    /// Opens the database, creating or migrating it as needed. It waits a while for a server that is not up yet.
    ///
    /// # Errors
    /// If it cannot be reached, is not ours, or is from a newer version.
    pub async fn open(settings: &Settings) -> Result<Self, OpenError> {
        if let Location::Sqlite(path) = &settings.location {
            refuse_emptied(path)?;
            create_private_file(path).map_err(OpenError::File)?;
        }
        let format = wait_for_format(&settings.location).await?;
        let store = Self::connect(settings)?;
        match format {
            Format::Current => {}
            Format::Empty => migrate(&settings.location, &store.writing).await?,
            Format::Older(_) => tokio::select! {
                biased;
                never = tell_progress(&settings.location) => match never {},
                migrated = migrate(&settings.location, &store.writing) => migrated?,
            },
        }
        Ok(store)
    }

    /// Opens a database only if it is in this release's format, since it may be the wrong one or in use by another release.
    pub(crate) async fn open_unchanged(settings: &Settings) -> Result<Self, OpenError> {
        match existing_format(&settings.location).await? {
            Format::Older(_) => Err(OpenError::Older),
            Format::Empty | Format::Current => Self::connect(settings),
        }
    }

    fn connect(Settings { location, commit_interval }: &Settings) -> Result<Self, OpenError> {
        // A SQLite transaction that reads before it writes fails at once on a race, unless it locks first.
        let begin = if location.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN" };
        let writing = Writing { pool: pool(location, 1)?, begin };
        let queue = writer::spawn(writing.clone(), *commit_interval);
        Ok(Self { readers: pool(location, READERS)?, location: location.clone(), writing, queue })
    }
}

/// A line for the operator. `play` and `copy` have no log, and `eprintln!` would panic if nobody is listening.
pub fn tell(line: std::fmt::Arguments) {
    _ = writeln!(std::io::stderr(), "{line}");
}

async fn tell_progress(location: &Location) -> Infallible {
    tell(format_args!("migrating {location} to this release's format; stopping now would lose nothing"));
    let started = Instant::now();
    loop {
        sleep(PROGRESS_EVERY).await;
        tell(format_args!("still migrating, after {} seconds", started.elapsed().as_secs()));
    }
}

/// A database server that boots along with the bot may be the slower of the two.
async fn wait_for_format(location: &Location) -> Result<Format, OpenError> {
    let started = Instant::now();
    let mut has_told = false;
    loop {
        match inspect(location).await {
            Err(cause @ (OpenError::Unreachable(_) | OpenError::Silent))
                if !location.is_sqlite() && started.elapsed() < SERVER_WAIT =>
            {
                if !std::mem::replace(&mut has_told, true) {
                    tell(format_args!("waiting up to {} seconds for {location}: {cause}", SERVER_WAIT.as_secs()));
                }
                sleep(RETRY_PAUSE).await;
            }
            inspected => return inspected,
        }
    }
}

/// The format of a database that must be there already. It reads only.
pub async fn existing_format(location: &Location) -> Result<Format, OpenError> {
    if let Location::Sqlite(path) = location {
        refuse_emptied(path)?;
        if matches!(path.try_exists(), Ok(false)) {
            return Err(OpenError::Missing);
        }
    }
    Some(inspect(location).await?).filter(|format| *format != Format::Empty).ok_or(OpenError::Missing)
}

/// Finds a database's format, and writes nothing.
async fn inspect(location: &Location) -> Result<Format, OpenError> {
    timeout(CONNECT_LIMIT, read_format(location)).await.map_err(|_| OpenError::Silent)?
}

fn pool(location: &Location, size: u32) -> sqlx::Result<AnyPool> {
    let options = AnyPoolOptions::new().max_connections(size).acquire_timeout(CONNECT_LIMIT).test_before_acquire(false);
    let (options, setup) = if location.is_sqlite() {
        (options, SQLITE_SETUP)
    } else {
        (dropping_dead_connections(options), POSTGRES_SETUP)
    };
    options
        .after_connect(move |connection, _| Box::pin(async move { connection.execute(setup).await.map(drop) }))
        .connect_lazy(&location.url(false))
}

/// A server can vanish without closing its connections. sqlx would wait on one without a time limit,
/// and keep its place in the pool.
fn dropping_dead_connections(options: AnyPoolOptions) -> AnyPoolOptions {
    async fn is_alive(connection: &mut AnyConnection) -> sqlx::Result<bool> {
        timeout(PING_LIMIT, connection.ping()).await.map_err(std::io::Error::from)?.map(|()| true)
    }
    options.after_release(|connection, _| Box::pin(is_alive(connection))).before_acquire(|connection, usage| {
        Box::pin(async move { Ok(usage.idle_for < JUST_USED || is_alive(connection).await?) })
    })
}
