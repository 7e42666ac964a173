//! An empty database of a test's own, and a way to look into it.

use std::collections::BTreeMap;

use nimbot::{Config, Store};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, Row};
use tempfile::TempDir;
use tokio::sync::Mutex;
use url::Url;

pub struct Database {
    pub url: String,
    pub folder: TempDir,
    /// For reading, kept open between uses.
    reader: Mutex<Option<AnyConnection>>,
}

impl Database {
    pub async fn new() -> Self {
        match std::env::var("TEST_POSTGRES_URL") {
            Ok(server) => Self::postgres(&server).await,
            Err(_) => Self::sqlite(),
        }
    }

    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            url: format!("sqlite://{}", folder.path().join("nimbot.db").display()),
            folder,
            reader: Mutex::default(),
        }
    }

    pub async fn postgres(server: &str) -> Self {
        let name = format!("nimbot_test_{}", rand::random::<u64>());
        connect(server).await.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
        let mut url = Url::parse(server).unwrap();
        url.set_path(&name);
        Self { url: url.into(), folder: TempDir::new().unwrap(), reader: Mutex::default() }
    }

    pub async fn open(&self) -> Store {
        Store::open(&Config::from_variables(&[("DATABASE_URL", &self.url)]).unwrap().store).await.unwrap()
    }

    pub async fn connect(&self) -> AnyConnection {
        connect(&if self.is_sqlite() { format!("{}?mode=rwc", self.url) } else { self.url.clone() }).await
    }

    fn is_sqlite(&self) -> bool {
        self.url.starts_with("sqlite")
    }

    pub async fn execute(&self, sql: &str) {
        let mut connection = self.connect().await;
        connection.execute(AssertSqlSafe(sql)).await.unwrap();
        connection.close().await.unwrap();
    }

    /// Each row as its values with `|` between them.
    pub async fn rows(&self, sql: &str) -> Vec<String> {
        let mut reader = self.reader.lock().await;
        let connection = match &mut *reader {
            Some(connection) => connection,
            None => reader.insert(self.connect().await),
        };
        let rows = connection.fetch_all(AssertSqlSafe(sql)).await.unwrap();
        let line = |row: &AnyRow| (0..row.len()).map(|index| cell(row, index)).collect::<Vec<_>>().join("|");
        rows.iter().map(line).collect()
    }

    /// Every table of the schema, so that no test can overlook a new one.
    pub async fn tables(&self) -> Vec<String> {
        let sql = if self.is_sqlite() {
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        } else {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
        };
        self.rows(sql).await
    }

    /// The sorted rows of every table, but for the bookkeeping that holds nothing of any player or server.
    pub async fn dump(&self) -> BTreeMap<String, Vec<String>> {
        let mut dump = BTreeMap::new();
        let mut tables = self.tables().await;
        tables.retain(|table| !["nimbot_migrations", "notes", "requests"].contains(&table.as_str()));
        for table in tables {
            let mut rows = self.rows(&format!("SELECT * FROM {table}")).await;
            rows.sort();
            dump.insert(table, rows);
        }
        dump
    }

    /// Fails if any row holds this player's id, in either of its forms, or their name.
    pub async fn assert_knows_nothing_of(&self, user: &super::User<'_>) {
        let stored = format!("{:?}", self.dump().await);
        let traces = [user.id().to_string(), (user.id() ^ i64::MIN).to_string(), user.player.name.as_str().to_owned()];
        assert!(!traces.iter().any(|trace| stored.contains(trace)), "{traces:?} in {stored}");
    }

    /// Holds up every move until the connection that it returns is closed.
    pub async fn lock(&self) -> AnyConnection {
        let mut connection = self.connect().await;
        let sql = if self.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN; LOCK sessions IN EXCLUSIVE MODE" };
        connection.execute(sql).await.unwrap();
        connection
    }
}

async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

fn cell(row: &AnyRow, index: usize) -> String {
    match row.try_get::<Option<i64>, _>(index) {
        Ok(number) => number.map(|number| number.to_string()).unwrap_or_default(),
        Err(_) => row.get(index),
    }
}
