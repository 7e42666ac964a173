//! A bot on a database of its own, and users who time what they ask of it.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, Instant};

use nimbot::{
    Answer, Bot, ChannelId, Command, Config, Place, Player, Reply, Request, RequestId, Row, ServerId, Shards, Store,
    Timestamp, parse_line, render,
};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;

pub struct Site {
    bot: Bot,
    config: Config,
    url: String,
    /// The server's URL and the statement that removes this database from it.
    postgres: Option<(String, String)>,
    millis: Arc<AtomicI64>,
    pub last_request: Cell<i64>,
    _folder: TempDir,
}

impl Site {
    pub async fn new(name: &str) -> Self {
        // Not the system's temporary folder, which may be in memory and flush for free.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let (mut url, mut postgres) = (format!("sqlite://{}/nimbot.db", folder.path().display()), None);
        if let Ok(server) = std::env::var("TEST_POSTGRES_URL") {
            let name = format!("nimbot_bench_{name}_{}", std::process::id());
            execute(&server, &format!("CREATE DATABASE {name}")).await;
            let mut own = url::Url::parse(&server).unwrap();
            own.set_path(&name);
            (url, postgres) = (own.into(), Some((server, format!("DROP DATABASE {name}"))));
        }
        // With one command at a time, a pause between commits would be all that is measured.
        let config = Config::from_variables(&[("DATABASE_URL", &url), ("NIMBOT_COMMIT_INTERVAL", "0ms")]).unwrap();
        let millis = Arc::new(AtomicI64::new(1_799_064_000_000));
        let clock = Arc::clone(&millis);
        let time = move || Timestamp(clock.load(Ordering::Relaxed));
        let store = Store::open(&config.store).await.unwrap();
        let bot = Bot::new(store, config.bot.clone(), time, SmallRng::seed_from_u64(1));
        let site = Self { bot, config, url, postgres, millis, last_request: Cell::new(0), _folder: folder };
        // A day's uptime, since a sweep looks at no deadline before a whole turn has passed.
        for _ in 0..3000 {
            site.millis.fetch_add(30_000, Ordering::Relaxed);
            site.sweep().await;
        }
        site
    }

    pub async fn execute(&self, sql: &str) {
        execute(&self.url, sql).await;
    }

    /// As a PostgreSQL server would have done by itself while it grew.
    pub async fn settle(&self) {
        if self.postgres.is_some() {
            self.execute("VACUUM ANALYZE").await;
            self.execute("CHECKPOINT").await;
        }
    }

    pub async fn sweep(&self) -> Duration {
        let began = Instant::now();
        self.bot.sweep(&Shards { count: 1, ids: vec![0] }, async { true }).await.unwrap();
        began.elapsed()
    }

    pub async fn open_again(&self) -> Duration {
        let began = Instant::now();
        let store = Store::open(&self.config.store).await.unwrap();
        let took = began.elapsed();
        store.close().await;
        took
    }

    pub async fn remove(self) {
        self.bot.store().close().await;
        if let Some((server, drop)) = &self.postgres {
            execute(server, drop).await;
        }
    }

    /// In server 1, in a channel with the same id.
    pub fn user(&self, id: i64) -> User<'_> {
        User { site: self, id, place: Place { server: ServerId(1), channel: ChannelId(id) } }
    }
}

async fn execute(url: &str, sql: &str) {
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(url).await.unwrap();
    connection.execute(AssertSqlSafe(sql)).await.unwrap();
    connection.close().await.unwrap();
}

#[derive(Clone, Copy)]
pub struct User<'a> {
    site: &'a Site,
    pub id: i64,
    place: Place,
}

pub struct Answered {
    pub reply: Reply,
    answer: Answer,
    pub took: Duration,
}

fn player(id: i64) -> Player {
    Player::new(id, &format!("Player {id}"))
}

impl User<'_> {
    pub fn in_server(self, server: i64) -> Self {
        Self { place: Place { server: ServerId(server), channel: ChannelId(-server) }, ..self }
    }

    pub fn in_channel(self, channel: i64) -> Self {
        Self { place: Place { channel: ChannelId(channel), ..self.place }, ..self }
    }

    /// A player in `line` is written as their id.
    pub async fn say(&self, line: &str) -> Answered {
        self.send(parse_line(line, |id| player(id.parse().unwrap())).unwrap()).await
    }

    pub async fn click(&self, message: &Answered, label: &str) -> Answered {
        let screen = message.answer.then.as_ref().unwrap_or(&message.answer.screen);
        let control = screen.rows.iter().find_map(|row| match row {
            Row::Buttons(buttons) => Some(buttons.iter().find(|button| button.label.starts_with(label))?.control),
            Row::Menu(menu) => menu.prompt.starts_with(label).then_some(menu.control),
        });
        self.send(Command::Click(control.unwrap())).await
    }

    async fn send(&self, command: Command) -> Answered {
        self.site.last_request.update(|id| id + 1);
        let id = RequestId(self.site.last_request.get());
        let request = Request { id, place: self.place, player: player(self.id), is_moderator: true, command };
        let began = Instant::now();
        let reply = self.site.bot.handle(&request).await.unwrap();
        let answer = render(&reply).unwrap();
        let took = began.elapsed();
        assert!(!matches!(reply, Reply::Refused(_)), "{request:?}: {}", answer.screen.text);
        Answered { reply, answer, took }
    }
}
