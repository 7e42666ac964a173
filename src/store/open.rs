//! Opens a database: refuses one that is not ours, creates and migrates one that is.

use std::convert::Infallible;
use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::migrate::{LATEST, migrate, read_format};
use super::sql::{Pool, in_background};
use super::sqlite_file::{create_private_file, refuse_emptied};
use super::{Location, OpenError, Settings, Store, writer};

const SERVER_WAIT: Duration = Duration::from_secs(30);
const RETRY_PAUSE: Duration = Duration::from_millis(500);
const PROGRESS_EVERY: Duration = Duration::from_secs(2);
const READERS: u32 = 4;
/// This is above the server's own lock timeout, being for one that has gone silent.
const PATIENCE_OF_THE_BOT: Duration = Duration::from_secs(15);
/// Erasing a server reads whole tables, and no player is waiting for it.
const PATIENCE_OF_A_TOOL: Duration = Duration::from_mins(10);

impl Store {
    /// Opens the database, creating or migrating it as needed. It waits a while for a server that is not up yet.
    ///
    /// # Errors
    /// If it cannot be reached, is not ours, or is from a newer version.
    pub async fn open(settings: &Settings) -> Result<Self, OpenError> {
        if let Location::Sqlite(path) = &settings.location {
            refuse_emptied(path)?;
            create_private_file(path).map_err(OpenError::System)?;
        }
        let location = settings.location.clone();
        let migrating = in_background(move || migrate(&location));
        match wait_for_format(&settings.location).await? {
            LATEST => {}
            0 => migrating.await?,
            _ => tokio::select! {
                biased;
                never = tell_progress(&settings.location) => match never {},
                migrated = migrating => migrated?,
            },
        }
        Self::connect(settings, PATIENCE_OF_THE_BOT)
    }

    /// Opens a database only if it is in this release's format, since it may be the wrong one or in use by another release.
    pub(crate) async fn open_unchanged(settings: &Settings) -> Result<Self, OpenError> {
        if existing_format(&settings.location).await? == LATEST {
            Self::connect(settings, PATIENCE_OF_A_TOOL)
        } else {
            Err(OpenError::Older)
        }
    }

    fn connect(Settings { location, commit_interval }: &Settings, patience: Duration) -> Result<Self, OpenError> {
        let writing = Pool::new(location, 1, patience);
        let queue = writer::spawn(Arc::clone(&writing), *commit_interval).map_err(OpenError::System)?;
        Ok(Self { location: location.clone(), readers: Pool::new(location, READERS, patience), writing, queue })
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
async fn wait_for_format(location: &Location) -> Result<usize, OpenError> {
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
pub async fn existing_format(location: &Location) -> Result<usize, OpenError> {
    if let Location::Sqlite(path) = location {
        refuse_emptied(path)?;
        if matches!(path.try_exists(), Ok(false)) {
            return Err(OpenError::Missing);
        }
    }
    Some(inspect(location).await?).filter(|format| *format != 0).ok_or(OpenError::Missing)
}

/// Finds a database's format, and writes nothing.
async fn inspect(location: &Location) -> Result<usize, OpenError> {
    let location = location.clone();
    in_background(move || read_format(&location)).await
}
