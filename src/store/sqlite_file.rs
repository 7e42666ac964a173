//! The SQLite file itself: creating it, and finding damage to it.

use std::path::Path;
use std::time::Duration;

use super::sql::{self, Access, query};
use super::{Location, OpenError, Store};

/// No database is shorter than SQLite's smallest page.
const SMALLEST_PAGE: u64 = 512;
const WAL_HEADER: u64 = 32;

/// SQLite gives its side files the same permissions.
pub fn create_private_file(path: &Path) -> std::io::Result<()> {
    if path.exists() {
        return Ok(());
    }
    let mut folder = std::fs::DirBuilder::new();
    let mut file = std::fs::OpenOptions::new();
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        folder.mode(0o700);
        file.mode(0o600);
    }
    folder.recursive(true).create(path.parent().unwrap_or(path))?;
    file.append(true).create(true).open(path).map(drop)
}

/// Call this before SQLite sees the file: it deletes the `-wal` of an empty database, which may be all that is left.
pub fn refuse_emptied(path: &Path) -> Result<(), OpenError> {
    let length = |path: &Path| path.metadata().map_or(0, |file| file.len());
    // SQLite follows links, and keeps the -wal beside the real file.
    let mut wal = path.canonicalize().unwrap_or_else(|_| path.to_owned()).into_os_string();
    wal.push("-wal");
    // In this order, since another process that is creating the database writes the file first.
    if length(wal.as_ref()) > WAL_HEADER && length(path) < SMALLEST_PAGE {
        return Err(OpenError::Emptied);
    }
    Ok(())
}

impl Store {
    /// Reads all of a SQLite file, which is too slow for every start. It writes nothing, and takes any release's format.
    pub(crate) async fn find_damage(location: &Location) -> Result<(), OpenError> {
        let Location::Sqlite(path) = location else { return Ok(()) };
        refuse_emptied(path)?;
        if !path.exists() {
            return Ok(());
        }
        let location = location.clone();
        let check = move || {
            query("PRAGMA integrity_check(1)").one(&mut *sql::connect(&location, Access::ReadOnly, Duration::MAX)?)
        };
        let verdict: String = sql::in_background(check).await?;
        if verdict == "ok" { Ok(()) } else { Err(OpenError::Damaged) }
    }
}
