//! A bot on a database of its own, and users who time what they ask of it.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, Instant};

use nimbot::{
    Audience, Bot, ChannelId, Command, Config, Control, Language, Now, Place, Player, Reach, Reply, Request, RequestId,
    Row, Run, Screen, ServerId, Store, Surface, Timestamp, announcement, parse_line, render, render_notice,
};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;

/// Noon on 2027-01-04.
const START: i64 = 1_799_064_000_000;

fn at(millis: i64) -> Now {
    Now { steady: Timestamp(millis), wall: Timestamp(millis) }
}

pub struct Site {
    bot: Bot,
    /// It stands still but for [`Site::wait`].
    clock: Arc<AtomicI64>,
    config: Config,
    url: String,
    /// The server's URL and the statement that removes this database from it.
    postgres: Option<(String, String)>,
    pub last_request: Cell<i64>,
    _folder: TempDir,
}

impl Site {
    pub async fn new(name: &str) -> Self {
        // Not the system's temporary folder, which may be in memory and flush for free.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut url = format!("sqlite://{}/nimbot.db", folder.path().display());
        let mut postgres = None;
        if let Ok(server) = std::env::var("TEST_POSTGRES_URL") {
            let name = format!("nimbot_bench_{name}_{}", std::process::id());
            execute(&server, &format!("CREATE DATABASE {name}")).await;
            let mut own = url::Url::parse(&server).unwrap();
            own.set_path(&name);
            (url, postgres) = (own.into(), Some((server, format!("DROP DATABASE {name}"))));
        }
        // With one command at a time, a pause between commits would be all that is measured.
        let config = Config::from_variables(&[("DATABASE_URL", &url), ("NIMBOT_COMMIT_INTERVAL", "0ms")]).unwrap();
        let store = Store::open(&config.store).await.unwrap();
        let clock = Arc::new(AtomicI64::new(START));
        let read = Arc::clone(&clock);
        let bot =
            Bot::new(store, config.bot.clone(), move || at(read.load(Ordering::Relaxed)), SmallRng::seed_from_u64(1));
        bot.uptime().connected(0, 1, Timestamp(START));
        Self { bot, clock, config, url, postgres, last_request: Cell::new(0), _folder: folder }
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

    pub fn audience(&self, language: Language) -> Audience {
        Audience { language, surface: Surface::Discord, now: self.bot.now() }
    }

    /// Lets hours pass, and returns the last post that is then owed.
    pub async fn wait(&self, hours: i64) -> Answered {
        self.clock.fetch_add(hours * 3_600_000, Ordering::Relaxed);
        let took = self.sweep().await;
        let (post, event) = self.bot.claim_posts(9).await.unwrap().pop().unwrap();
        Answered {
            reply: Reply::Repeated,
            screen: announcement(post.part, &event, self.bot.now()).unwrap_or_default(),
            took,
        }
    }

    pub async fn sweep(&self) -> Duration {
        let began = Instant::now();
        self.bot.run_schedules().await.unwrap();
        self.bot.sweep().await.unwrap();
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
    screen: Screen,
    pub took: Duration,
}

impl Answered {
    pub fn offers(&self, label: &str) -> bool {
        self.screen.rows.iter().any(|row| match row {
            Row::Buttons(buttons) => buttons.iter().any(|button| button.label.starts_with(label)),
            Row::Menu(menu) => menu.prompt.starts_with(label),
        })
    }
}

fn player(id: i64) -> Player {
    Player::new(id, &format!("Player {id}"))
}

impl User<'_> {
    pub fn in_server(self, server: i64) -> Self {
        Self { place: Place { server: ServerId(server), channel: ChannelId(server << 40) }, ..self }
    }

    pub fn in_channel(self, channel: i64) -> Self {
        Self { place: Place { channel: ChannelId(channel), ..self.place }, ..self }
    }

    /// A player in `line` is written as their id.
    pub async fn say(&self, line: &str) -> Answered {
        self.send(parse_line(line, |id| player(id.parse().unwrap())).unwrap()).await
    }

    pub async fn click(&self, message: &Answered, label: &str) -> Answered {
        let control = message.screen.rows.iter().find_map(|row| match row {
            Row::Buttons(buttons) => Some(buttons.iter().find(|button| button.label.starts_with(label))?.control),
            Row::Menu(menu) => menu.prompt.starts_with(label).then_some(menu.entries[0].1),
        });
        self.send(Command::Click(control.unwrap())).await
    }

    /// Turns the results of an event's post to a page.
    pub async fn turn_to(&self, post: &Answered, page: i64) -> Answered {
        let Some(Row::Buttons(buttons)) = post.screen.rows.last() else { panic!("no buttons") };
        self.send(Command::Click(Control::parse(&buttons[1].control.to_string(), Some(&format!(">{page}"))).unwrap()))
            .await
    }

    /// Taps a right answer to the question of a sprint, a lesson or a quiz.
    pub async fn tap_right(&self, message: &Answered) -> Answered {
        let question = match &message.reply {
            Reply::Sprint(sprint, _) => sprint.question(),
            Reply::Lesson(course, _) => course.question(),
            Reply::Try(one, _) => one.question(),
            other => panic!("no run in {other:?}"),
        };
        let (place, _) = question.unwrap().right_answers().next().unwrap();
        let mut buttons =
            message.screen.rows.iter().flat_map(|row| if let Row::Buttons(buttons) = row { &buttons[..] } else { &[] });
        self.send(Command::Click(buttons.nth(place).unwrap().control)).await
    }

    /// Taps a winning move on a board or a seat, or any move if none wins.
    pub async fn tap_best(&self, message: &Answered) -> Answered {
        let position = match &message.reply {
            Reply::Seat(seat, _) => seat.game.as_ref().unwrap().position(),
            Reply::Board(game, _) | Reply::Accepted(game) => game.position(),
            other => panic!("no moves in {other:?}"),
        };
        let best = position.takes().min_by_key(|&take| !position.is_winning(take)).unwrap().to_string();
        let any = match &message.screen.rows[0] {
            Row::Buttons(buttons) => buttons[0].control,
            Row::Menu(menu) => menu.entries[0].1,
        };
        self.send(Command::Click(Control::parse(&any.to_string(), Some(&best)).unwrap())).await
    }

    async fn send(&self, command: Command) -> Answered {
        self.site.last_request.update(|id| id + 1);
        let request = Request {
            id: Some(RequestId(self.site.last_request.get())),
            place: self.place,
            player: player(self.id),
            language: Language::ENGLISH,
            server_language: Language::ENGLISH,
            is_moderator: true,
            powers: nimbot::Powers { may_post: true, may_attach: true, may_ping_any_role: false },
            reach: Reach::Everyone,
            command,
        };
        let began = Instant::now();
        let response = Box::pin(self.site.bot.handle(&request)).await.unwrap();
        let answer = render(&response.reply, self.site.audience(Language::ENGLISH)).unwrap();
        for notice in &response.notices {
            std::hint::black_box(render_notice(notice, self.site.bot.now()));
        }
        let took = began.elapsed();
        assert!(!matches!(response.reply, Reply::Refused(_)), "{request:?}: {}", answer.screen.text);
        Answered { reply: response.reply, screen: answer.screen, took }
    }
}
