//! Opens a database: refuses one that is not ours, creates and migrates one that is.

use std::path::Path;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, AnyPool, Connection, Executor};
use tokio::time::timeout;

use super::{Location, Settings, Store, Writing, writer};

const CONNECT_LIMIT: Duration = Duration::from_secs(8);
const PING_LIMIT: Duration = Duration::from_secs(1);
/// No server restarts this fast, so such a connection needs no test.
const JUST_USED: Duration = Duration::from_millis(50);
const READERS: u32 = 4;
const MIGRATIONS_TABLE: &str = "nimbot_migrations";

/// `secure_delete` overwrites what a player asked to have erased.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
    PRAGMA fullfsync = ON; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16777216";
const POSTGRES_SETUP: &str = "SET lock_timeout = '5s'";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it holds another program's data, and was left untouched")]
    NotOurs,
    #[error("it was written by a newer nimbot, and was left untouched; upgrade nimbot")]
    Newer,
    #[error("there is no database of nimbot's there; set DATABASE_URL to the one to copy")]
    Missing,
    #[error(
        "it is in an older format. Copy it with the nimbot that wrote it, or run nimbot play on it first, which migrates it"
    )]
    Older,
    #[error("no answer within {} seconds", CONNECT_LIMIT.as_secs())]
    Silent,
    #[error("{0}")]
    File(std::io::Error),
    #[error("{0}")]
    Database(String),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        const NOT_A_DATABASE: &str = "26";
        match error.as_database_error().and_then(sqlx::error::DatabaseError::code) {
            Some(code) if code == NOT_A_DATABASE => Self::NotOurs,
            _ => Self::Database(super::Fault::from(error).to_string()),
        }
    }
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        Self::Database(error.to_string())
    }
}

impl Store {
    /// Opens the database, creating or migrating it as needed.
    ///
    /// # Errors
    /// If it cannot be reached, is not ours, or is from a newer version.
    pub async fn open(settings: &Settings) -> Result<Self, OpenError> {
        if let Location::Sqlite(path) = &settings.location {
            create_private_file(path).map_err(OpenError::File)?;
        }
        let format = inspect(&settings.location).await?;
        let store = Self::connect(settings)?;
        if format != Format::Current {
            migrate(&settings.location, &store.writing).await?;
        }
        Ok(store)
    }

    /// For the source of a copy, which may be the wrong place, or in use by an older release.
    pub(crate) async fn open_unchanged(settings: &Settings) -> Result<Self, OpenError> {
        if matches!(&settings.location, Location::Sqlite(path) if matches!(path.try_exists(), Ok(false))) {
            return Err(OpenError::Missing);
        }
        match inspect(&settings.location).await? {
            Format::Empty => Err(OpenError::Missing),
            Format::Older => Err(OpenError::Older),
            Format::Current => Self::connect(settings),
        }
    }

    fn connect(Settings { location, commit_interval }: &Settings) -> Result<Self, OpenError> {
        // A SQLite transaction that reads before it writes fails at once on a race, unless it locks first.
        let (begin, begin_snapshot) = match location {
            Location::Sqlite(_) => ("BEGIN IMMEDIATE", "BEGIN"),
            Location::Postgres { .. } => ("BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"),
        };
        let writing = Writing { pool: pool(location, 1)?, begin };
        let queue = writer::spawn(writing.clone(), *commit_interval);
        Ok(Self { readers: pool(location, READERS)?, begin_snapshot, writing, queue })
    }
}

/// SQLite gives its side files the same permissions.
fn create_private_file(path: &Path) -> std::io::Result<()> {
    if path.exists() {
        return Ok(());
    }
    let (mut folder, mut file) = (std::fs::DirBuilder::new(), std::fs::OpenOptions::new());
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        folder.mode(0o700);
        file.mode(0o600);
    }
    folder.recursive(true).create(path.parent().unwrap_or(path))?;
    file.append(true).create(true).open(path).map(drop)
}

#[derive(PartialEq)]
enum Format {
    Empty,
    Older,
    Current,
}

fn migrator() -> Migrator {
    let mut migrator = sqlx::migrate!();
    migrator.dangerous_set_table_name(MIGRATIONS_TABLE);
    migrator
}

/// Reads only.
async fn inspect(location: &Location) -> Result<Format, OpenError> {
    sqlx::any::install_default_drivers();
    timeout(CONNECT_LIMIT, read_format(location)).await.map_err(|_| OpenError::Silent)?
}

async fn read_format(location: &Location) -> Result<Format, OpenError> {
    let mut connection = AnyConnection::connect(&location.url(true)).await?;
    let tables = table_names(location, &mut connection).await?;
    let applied: Option<i64> = if tables.iter().any(|table| table == MIGRATIONS_TABLE) {
        let query = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM nimbot_migrations");
        Some(query.fetch_one(&mut connection).await?)
    } else {
        None
    };
    connection.close().await?;
    let latest = migrator().iter().map(|migration| migration.version).max();
    match applied {
        None if !tables.is_empty() => Err(OpenError::NotOurs),
        Some(_) if applied > latest => Err(OpenError::Newer),
        None => Ok(Format::Empty),
        _ => Ok(if applied == latest { Format::Current } else { Format::Older }),
    }
}

async fn table_names(location: &Location, connection: &mut AnyConnection) -> sqlx::Result<Vec<String>> {
    let sql = match location {
        Location::Sqlite(_) => "SELECT name FROM sqlite_master WHERE type = 'table'",
        Location::Postgres { .. } => {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
        }
    };
    sqlx::query_scalar(sql).fetch_all(connection).await
}

/// Processes may start together. sqlx locks PostgreSQL for this, but not SQLite.
async fn migrate(location: &Location, writing: &Writing) -> Result<(), OpenError> {
    if location.is_sqlite() {
        let mut transaction = writing.pool.begin_with(writing.begin).await?;
        migrator().run_direct(None, &mut *transaction, false).await?;
        return Ok(transaction.commit().await?);
    }
    let mut connection = AnyConnection::connect(&location.url(false)).await?;
    migrator().run_direct(None, &mut connection, false).await?;
    Ok(connection.close().await?)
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
