//! Why a database cannot be opened, and what its operator can do about it.

use std::io::ErrorKind;

use rusqlite::ErrorCode;

use super::Fault;
use super::sql::{self, CONNECT_LIMIT, POSTGRES_STARTING_UP};

const RESTORE: &str = "restore a backup, as \"Backup and restore\" in docs/operating.md describes";

const POSTGRES_DUPLICATE_STATEMENT: &str = "42P05";
const POSTGRES_UNKNOWN_STATEMENT: &str = "26000";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it holds another program's data or is damaged, and was left untouched. If it is nimbot's, {RESTORE}")]
    NotOurs,
    #[error("it was written by a newer nimbot, and was left untouched; upgrade nimbot")]
    Newer,
    #[error("there is no database of nimbot's there; set DATABASE_URL to the one that you mean")]
    Missing,
    #[error(
        "it is in an older format. Use the nimbot that wrote it, or start this one on it first, which migrates it for good"
    )]
    Older,
    #[error("no answer within {} seconds", CONNECT_LIMIT.as_secs())]
    Silent,
    #[error("it is damaged; {RESTORE}")]
    Damaged,
    #[error(
        "the file is empty or gone, but its -wal file holds data; both were left untouched. Put the file back or \
        {RESTORE}. To start afresh, remove the -wal file"
    )]
    Emptied,
    #[error(
        "a connection pooler, such as PgBouncer in transaction mode, is mixing up prepared statements. Use the \
        server's direct address or session mode, or set max_prepared_statements in PgBouncer 1.21 or later"
    )]
    PoolerSharesStatements,
    #[error("PgBouncer refused the connection ({0}). Add that name to its ignore_startup_parameters")]
    PoolerRefusesParameter(String),
    #[error(
        "TLS failed: {0}. The server's certificate must be for this host name, and be signed by a public authority or \
         by the one in the URL's sslrootcert=FILE"
    )]
    Certificate(String),
    #[error(
        "TLS failed: the server's certificate is marked as an authority (CA:TRUE), as self-signed ones are by default, \
         and such a one cannot also stand for a server. Make it again with `openssl req -addext \
         basicConstraints=critical,CA:FALSE`, or have an authority of your own sign it"
    )]
    AuthorityAsServer,
    /// The server may yet come up.
    #[error("{0}")]
    Unreachable(String),
    #[error("{0}")]
    System(std::io::Error),
    #[error("{0}")]
    Database(String),
}

impl From<sql::Error> for OpenError {
    fn from(error: sql::Error) -> Self {
        let code = match &error {
            sql::Error::Timeout => return Self::Silent,
            sql::Error::Postgres(sqlx::Error::Io(cause)) => return Self::of_the_network(cause),
            sql::Error::Sqlite(cause) if cause.sqlite_error_code() == Some(ErrorCode::NotADatabase) => {
                return Self::NotOurs;
            }
            sql::Error::Postgres(sqlx::Error::Database(cause)) => cause.code().map(String::from),
            _ => None,
        };
        match (Fault::from(error), code.as_deref()) {
            (Fault::Corrupt, _) => Self::Damaged,
            (fault, Some(POSTGRES_STARTING_UP)) => Self::Unreachable(fault.to_string()),
            (_, Some(POSTGRES_DUPLICATE_STATEMENT | POSTGRES_UNKNOWN_STATEMENT)) => Self::PoolerSharesStatements,
            // PgBouncer gives all its refusals one code.
            (Fault::Database(message), _) if message.starts_with("unsupported startup parameter") => {
                Self::PoolerRefusesParameter(message)
            }
            (fault, _) => Self::Database(fault.to_string()),
        }
    }
}

impl OpenError {
    fn of_the_network(cause: &std::io::Error) -> Self {
        match cause.kind() {
            // rustls reports its refusals as this kind.
            ErrorKind::InvalidData if cause.to_string().contains("CaUsedAsEndEntity") => Self::AuthorityAsServer,
            ErrorKind::InvalidData => Self::Certificate(cause.to_string()),
            ErrorKind::PermissionDenied => Self::Database(cause.to_string()),
            // sqlx does not say which, and a socket appears only once its server is up.
            ErrorKind::NotFound => {
                Self::Unreachable("its socket, or its sslrootcert, sslcert or sslkey file, is missing".to_owned())
            }
            _ => Self::Unreachable(cause.to_string()),
        }
    }
}
