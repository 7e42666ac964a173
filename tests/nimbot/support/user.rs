//! A player in a conversation.

use std::hash::{DefaultHasher, Hash, Hasher};

use nimbot::{
    Audience, ChannelId, Command, Control, Language, Place, Player, Powers, Reach, Reply, Request, Response, ServerId,
    Surface, parse_line,
};

use super::{Chat, Message};

fn player_named(name: &str) -> Player {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    Player::new((hasher.finish() >> 1).cast_signed(), name)
}

#[derive(Clone)]
pub struct User<'a> {
    pub chat: &'a Chat,
    pub player: Player,
    pub place: Place,
    pub is_moderator: bool,
    pub language: Language,
    pub server_language: Language,
    pub reach: Reach,
    pub powers: Powers,
}

impl<'a> User<'a> {
    /// In channel 1 of server 1.
    pub fn new(chat: &'a Chat, name: &str) -> Self {
        let place = Place { server: ServerId(1), channel: ChannelId(1) };
        let language = Language::ENGLISH;
        Self {
            chat,
            player: player_named(name),
            place,
            is_moderator: false,
            language,
            server_language: language,
            reach: Reach::Everyone,
            powers: Powers { may_post: true, may_attach: true, may_ping_any_role: false },
        }
    }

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

    pub fn speaking(&self, tag: &str) -> Self {
        Self { language: Language::find(tag).unwrap(), ..self.clone() }
    }

    pub fn request(&self, command: Command) -> Request {
        let Self { place, is_moderator, language, server_language, reach, powers, .. } = *self;
        let id = Some(self.chat.next_request());
        let player = self.player.clone();
        Request { id, place, player, language, server_language, is_moderator, reach, powers, command }
    }

    pub fn command(line: &str) -> Command {
        parse_line(line, player_named).unwrap()
    }

    fn read(&self, response: Response) -> Message {
        Message::of(response, Audience { language: self.language, surface: Surface::Discord, now: self.chat.bot.now() })
    }

    pub async fn send(&self, command: Command) -> Message {
        self.read(Box::pin(self.chat.bot.handle(&self.request(command))).await.unwrap())
    }

    pub async fn say(&self, line: &str) -> Message {
        match parse_line(line, player_named) {
            Ok(command) => self.send(command).await,
            Err(refusal) => {
                self.read(Response { reply: Reply::Refused(refusal), notices: Vec::new(), has_acted: false })
            }
        }
    }

    pub async fn tap(&self, control: Control) -> Message {
        self.send(Command::Click(control)).await
    }

    pub async fn click(&self, message: &Message, label: &str) -> Message {
        self.tap(message.control(label)).await
    }

    /// Taps the best moves to the end, and returns the last board.
    pub async fn play_out(&self, mut board: Message) -> Message {
        while board.offers_moves() {
            board = self.tap(board.a_move(true)).await;
        }
        board
    }

    /// The same with another player, this one moving first.
    pub async fn play_out_with(&self, other: &User<'_>, mut board: Message) -> Message {
        for mover in [self, other].into_iter().cycle() {
            if !board.offers_moves() {
                break;
            }
            board = mover.tap(board.a_move(true)).await;
        }
        board
    }

    /// Beats the computer in a game with these options.
    pub async fn win(&self, options: &str) -> Message {
        self.play_out(self.say(&format!("/nim start {options}")).await).await
    }

    /// Begins a duel with these options, and returns its first board.
    pub async fn duel(&self, other: &User<'_>, options: &str) -> Message {
        other.click(&self.say(&format!("/nim challenge {options}")).await, "Accept").await
    }

    /// Wins a ranked duel, by the other's resignation.
    pub async fn beat(&self, other: &User<'_>) -> Message {
        self.duel(other, "").await;
        other.say("/nim resign").await
    }

    pub async fn forget(&self) -> Message {
        self.click(&self.say("/nim forget").await, "Confirm").await
    }

    /// Plays a quiz from its post, giving these answers, right or wrong. Returns the last board shown.
    pub async fn answer_quiz(&self, post: &Message, answers: &[bool]) -> Message {
        let mut board = self.click(post, "Play").await;
        for &is_right in answers {
            board = self.tap(board.an_answer(is_right).unwrap()).await;
        }
        board
    }

    /// Starts a sprint, and solves this many positions.
    pub async fn sprint(&self, options: &str, solved: usize) -> Message {
        let mut board = self.say(&format!("/nim sprint {options}")).await;
        for _ in 0..solved {
            board = self.tap(board.a_move(true)).await;
        }
        board
    }
}
