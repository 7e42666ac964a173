//! Conversations through `Bot::handle`, on a clock and dice that the test controls.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};

use nimbot::{
    Bot, ChannelId, Command, Config, Dice, Place, Player, Reply, Request, RequestId, ServerId, Shards, Timestamp,
    parse_line,
};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{Database, Message};

/// Noon on Monday, 2027-01-04.
const START: i64 = 1_799_064_000_000;

/// What outlives one process.
struct World {
    database: Database,
    variables: Vec<(&'static str, &'static str)>,
    millis: AtomicI64,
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
        let (millis, requests) = (START.into(), 1000.into());
        Self::start(Arc::new(World {
            database,
            variables: variables.into(),
            millis,
            requests,
            rolls: Mutex::default(),
        }))
        .await
    }

    /// One more bot on the same database and clock: a second process, or this one after a restart.
    pub async fn another_process(&self) -> Self {
        Self::start(Arc::clone(&self.world)).await
    }

    async fn start(world: Arc<World>) -> Self {
        let own = [("DATABASE_URL", world.database.url.as_str()), ("NIMBOT_COMMIT_INTERVAL", "0ms")];
        let config = Config::from_variables(&[&own[..], &world.variables].concat()).unwrap();
        let store = nimbot::Store::open(&config.store).await.unwrap();
        let (clock, dice) = (Arc::clone(&world), LoadedDice(Arc::clone(&world), SmallRng::seed_from_u64(7)));
        let bot = Bot::new(store, config.bot, move || Timestamp(clock.millis.load(Ordering::SeqCst)), dice);
        Self { bot, world }
    }

    pub fn database(&self) -> &Database {
        &self.world.database
    }

    pub fn roll_next(&self, rolls: &[usize]) {
        self.world.rolls.lock().unwrap().extend(rolls);
    }

    /// Players in channel 1 of server 1.
    pub fn users<const N: usize>(&self, names: [&str; N]) -> [User<'_>; N] {
        let place = Place { server: ServerId(1), channel: ChannelId(1) };
        names.map(|name| User { chat: self, player: player_named(name), place, is_moderator: false })
    }

    /// Time passes with nobody watching the clocks.
    pub fn skip(&self, time: &str) {
        self.advance(millis(time));
    }

    /// Time passes with the bot connected. Returns the messages that it redrew.
    pub async fn wait(&self, time: &str) -> Vec<Message> {
        self.wait_on(&only_shard(), time).await
    }

    pub async fn wait_on(&self, shards: &Shards, time: &str) -> Vec<Message> {
        let (mut left, mut notices) = (millis(time), Vec::new());
        loop {
            notices.extend(self.bot.sweep(shards, async { true }).await.unwrap().into_iter().map(Message::of));
            if left == 0 {
                return notices;
            }
            // Any longer between two sweeps would be downtime.
            let step = left.min(30_000);
            self.advance(step);
            left -= step;
        }
    }

    fn advance(&self, millis: i64) {
        self.world.millis.fetch_add(millis, Ordering::SeqCst);
    }
}

pub fn only_shard() -> Shards {
    Shards { count: 1, ids: vec![0] }
}

fn millis(time: &str) -> i64 {
    humantime::parse_duration(time).unwrap().as_millis().try_into().unwrap()
}

fn player_named(name: &str) -> Player {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    Player::new((hasher.finish() >> 1).cast_signed(), name)
}

#[derive(Clone)]
pub struct User<'a> {
    chat: &'a Chat,
    pub player: Player,
    pub place: Place,
    pub is_moderator: bool,
}

impl User<'_> {
    pub fn id(&self) -> i64 {
        self.player.id.0
    }

    /// Server 0 is a DM.
    pub fn at(&self, server: i64, channel: i64) -> Self {
        Self { place: Place { server: ServerId(server), channel: ChannelId(channel) }, ..self.clone() }
    }

    pub fn as_moderator(&self) -> Self {
        Self { is_moderator: true, ..self.clone() }
    }

    pub fn renamed(&self, name: &str) -> Self {
        Self { player: Player::new(self.id(), name), ..self.clone() }
    }

    pub fn request(&self, command: Command) -> Request {
        let id = RequestId(self.chat.world.requests.fetch_add(1, Ordering::SeqCst));
        Request { id, place: self.place, player: self.player.clone(), is_moderator: self.is_moderator, command }
    }

    pub fn command(line: &str) -> Command {
        parse_line(line, player_named).unwrap()
    }

    pub async fn send(&self, command: Command) -> Message {
        Message::of(self.chat.bot.handle(&self.request(command)).await.unwrap())
    }

    pub async fn say(&self, line: &str) -> Message {
        match parse_line(line, player_named) {
            Ok(command) => self.send(command).await,
            Err(refusal) => Message::of(Reply::Refused(refusal)),
        }
    }

    pub async fn click(&self, message: &Message, label: &str) -> Message {
        self.send(Command::Click(message.control(label))).await
    }

    /// Plays the best moves to the end, and returns the last board.
    pub async fn play_out(&self, mut board: Message) -> Message {
        while board.offers_moves() {
            board = self.say(&board.best_move()).await;
        }
        board
    }

    /// Beats the computer in a game with these options.
    pub async fn win(&self, options: &str) -> Message {
        self.play_out(self.say(&format!("/nim start {options}")).await).await
    }

    /// Begins a duel with these options, and returns its first board. A coin makes this player start.
    pub async fn duel(&self, other: &User<'_>, options: &str) -> Message {
        let challenge = self.say(&format!("/nim challenge {options}")).await;
        self.chat.roll_next(&[0]);
        other.click(&challenge, "Accept").await
    }

    /// Wins a ranked duel, by the other's resignation.
    pub async fn beat(&self, other: &User<'_>) -> Message {
        self.duel(other, "").await;
        other.say("/nim resign").await
    }
}
