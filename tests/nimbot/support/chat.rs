//! Conversations through `Bot::handle`, on a clock and dice that the test controls.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};

use nimbot::{Bot, Config, Dice, Now, RequestId, Timestamp};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{Database, Message, User};

/// Noon on Monday, 2027-01-04.
const START: i64 = 1_799_064_000_000;

/// What outlives one process.
struct World {
    database: Database,
    variables: Vec<(&'static str, &'static str)>,
    millis: AtomicI64,
    wall_ahead: AtomicI64,
    requests: AtomicI64,
    rolls: Mutex<VecDeque<usize>>,
}

/// Scripted rolls first, then seeded ones.
struct LoadedDice(Arc<World>, SmallRng);

impl Dice for LoadedDice {
    fn roll(&mut self, sides: usize) -> usize {
        self.0.rolls.lock().unwrap().pop_front().unwrap_or_else(|| self.1.roll(sides))
    }
}

pub struct Chat {
    pub bot: Bot,
    world: Arc<World>,
}

impl Chat {
    pub async fn new() -> Self {
        Self::on(Database::new().await, &[]).await
    }

    pub async fn on(database: Database, variables: &[(&'static str, &'static str)]) -> Self {
        let millis = START.into();
        let requests = 1000.into();
        let world = World {
            database,
            variables: variables.into(),
            millis,
            wall_ahead: 0.into(),
            requests,
            rolls: Mutex::default(),
        };
        Self::start(Arc::new(world), &[]).await
    }

    /// One more bot on the same database and clock: a second process, or this one after a restart.
    pub async fn another_process(&self) -> Self {
        self.restarted_with(&[]).await
    }

    pub async fn restarted_with(&self, variables: &[(&str, &str)]) -> Self {
        Self::start(Arc::clone(&self.world), variables).await
    }

    async fn start(world: Arc<World>, variables: &[(&str, &str)]) -> Self {
        let own = [("DATABASE_URL", world.database.url.as_str()), ("NIMBOT_COMMIT_INTERVAL", "0ms")];
        let config = Config::from_variables(&[&own[..], &world.variables, variables].concat()).unwrap();
        let store = nimbot::Store::open(&config.store).await.unwrap();
        let clock = Arc::clone(&world);
        let dice = LoadedDice(Arc::clone(&world), SmallRng::seed_from_u64(7));
        let now = move || {
            let millis = clock.millis.load(Ordering::SeqCst);
            Now { steady: Timestamp(millis), wall: Timestamp(millis + clock.wall_ahead.load(Ordering::SeqCst)) }
        };
        let started = now().steady;
        let bot = Bot::new(store, config.bot, now, dice);
        bot.uptime().connected(0, 1, started);
        Self { bot, world }
    }

    pub fn database(&self) -> &Database {
        &self.world.database
    }

    pub fn roll_next(&self, rolls: &[usize]) {
        self.world.rolls.lock().unwrap().extend(rolls);
    }

    pub fn users<const N: usize>(&self, names: [&str; N]) -> [User<'_>; N] {
        names.map(|name| User::new(self, name))
    }

    pub fn next_request(&self) -> RequestId {
        RequestId(self.world.requests.fetch_add(1, Ordering::SeqCst))
    }

    /// Time passes with nobody watching the clocks.
    pub fn skip(&self, time: &str) {
        self.world.millis.fetch_add(millis(time), Ordering::SeqCst);
    }

    pub fn set_wall_clock_ahead(&self, seconds: i64) {
        self.world.wall_ahead.store(seconds * 1000, Ordering::SeqCst);
    }

    /// Time passes with shard 0 connected. Returns the messages that the clocks then edit or post.
    pub async fn wait(&self, time: &str) -> Vec<Message> {
        self.skip(time);
        let now = self.bot.now();
        self.bot.uptime().heard(0, now.steady);
        self.sweep().await
    }

    /// As [`Self::wait`], but only the boards and challenges that have ended.
    pub async fn endings_after(&self, time: &str) -> Vec<Message> {
        let has_ended = |message: &Message| !message.offers_moves() && message.pings.is_empty();
        self.wait(time).await.into_iter().filter(has_ended).collect()
    }

    pub async fn sweep(&self) -> Vec<Message> {
        let notices = Box::pin(self.bot.sweep()).await.unwrap();
        notices.into_iter().map(|notice| Message::of_notice(notice, self.bot.now())).collect()
    }

    /// Time passes, schedules open what is due, and Discord takes or refuses every post that is owed.
    pub async fn posts_after(&self, time: &str, are_taken: bool) -> Vec<Message> {
        self.skip(time);
        self.bot.run_schedules().await.unwrap();
        self.wait("0s").await;
        let mut posts = Vec::new();
        for (post, event) in self.bot.claim_posts(100).await.unwrap() {
            posts.extend(nimbot::announcement(post.part, &event, self.bot.now()).map(Message::of_screen));
            self.bot.note_post(post, are_taken.then_some(nimbot::MessageId(1))).await.unwrap();
        }
        posts
    }

    /// Shard 0 is off the gateway for this long.
    pub async fn outage(&self, time: &str) {
        let began = self.bot.now().steady;
        self.bot.uptime().disconnected(0, began);
        assert!(self.wait(time).await.is_empty());
        let ended = self.bot.now().steady;
        self.bot.uptime().connected(0, 1, ended);
    }
}

fn millis(time: &str) -> i64 {
    humantime::parse_duration(time).unwrap().as_millis().try_into().unwrap()
}
