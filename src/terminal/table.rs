//! The players at one keyboard: turns their lines into requests, and prints the replies.

use tokio::runtime::Runtime;

use super::Error;
use super::console::Console;
use crate::bot::{Bot, Reply};
use crate::command::{Action, Command, Control, Request, parse_line};
use crate::model::{ChannelId, Game, Name, Place, Player, Refusal, RequestId, ServerId};
use crate::view::{self, Button, Screen, terminal as words};

const PLACE: Place = Place { server: ServerId::TERMINAL, channel: ChannelId(-1) };

/// The same name, in any case, is the same player from one run to the next.
pub fn player_named(name: &str) -> Player {
    // FNV-1a, since std's hasher may change between releases.
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let hash = Name::new(name).as_str().to_lowercase().bytes().fold(0xcbf2_9ce4_8422_2325, step);
    Player::new(hash.cast_signed() | i64::MIN, name)
}

pub struct Table<'a> {
    bot: &'a Bot,
    runtime: &'a Runtime,
    console: Console,
    /// One, or two who take turns.
    players: Vec<Player>,
    /// The board last shown.
    board: Option<(Game, Screen)>,
    /// The message just shown, if it is not a board. Its buttons work for one line.
    aside: Screen,
}

impl<'a> Table<'a> {
    pub fn new(bot: &'a Bot, runtime: &'a Runtime, console: Console, players: Vec<Player>) -> Self {
        Self { bot, runtime, console, players, board: None, aside: Screen::default() }
    }

    fn unfinished_games(&self) -> Result<Vec<Game>, Error> {
        self.runtime.block_on(self.bot.unfinished_games(PLACE.channel)).map_err(Error::Store)
    }

    /// Returns whether there was a game to pick up.
    pub fn resume(&mut self) -> Result<bool, Error> {
        let Some(game) = self.unfinished_games()?.pop() else { return Ok(false) };
        self.players = game.players().cloned().collect();
        self.console.say(words::RESUMING)?;
        self.show(Reply::Board(game)).map(|()| true)
    }

    pub fn resign_unfinished(&mut self) -> Result<(), Error> {
        for game in self.unfinished_games()? {
            let last = self.ask(game.player(game.mover()).unwrap_or(&game.host), Command::Resign)?;
            let is_lost = matches!(last, Reply::Board(game) if game.winner().is_some());
            self.console.say(if is_lost { words::RESIGNING } else { words::DROPPING })?;
        }
        Ok(())
    }

    pub fn take_line(&mut self) -> Result<(), Error> {
        let (game, board) = self.board.as_ref().map(|(game, screen)| (game, screen)).unzip();
        let screen = board.filter(|_| self.aside.rows.is_empty()).unwrap_or(&self.aside);
        self.console.say(&words::prompt(screen, game))?;
        let line = self.console.read()?;

        let aside = std::mem::take(&mut self.aside);
        let is_named = |button: &&Button| words::word(button).is_some_and(|word| word.eq_ignore_ascii_case(&line));
        let pressed = aside.buttons().chain(board.into_iter().flat_map(Screen::buttons)).find(is_named);
        if let Some(button) = pressed {
            return self.send(Command::Click(button.control));
        }
        match (parse_line(&line, player_named), game.filter(|game| game.end.is_none())) {
            (Ok(Command::Draw(attempt)), Some(game)) if !line.starts_with('/') => {
                self.send(Command::Click(Control::on(game, Action::Take(attempt))))
            }
            // The daily has no Hint button, and `/nim hint` would spoil another game.
            (Ok(Command::Hint), Some(game)) => self.send(Command::Click(Control::on(game, Action::Hint))),
            (Ok(Command::Challenge { .. }), _) if self.players.len() < 2 => {
                self.console.say(words::NOBODY_TO_CHALLENGE)
            }
            (Ok(command), _) => self.send(command),
            (Err(Refusal::UnknownCommand), _) if !line.starts_with('/') => self.console.say(words::NOT_UNDERSTOOD),
            (Err(Refusal::BadOption { option: "n" | "pile", .. } | Refusal::UnknownOption { .. }), _)
                if line.starts_with(|c: char| c.is_ascii_digit()) =>
            {
                self.console.say(words::NOT_UNDERSTOOD)
            }
            (Err(refusal), _) => self.show(Reply::Refused(refusal)),
        }
    }

    /// Sends a command as whoever is to move. Both players are at hand, so a challenge is accepted at once.
    pub fn send(&mut self, command: Command) -> Result<(), Error> {
        let on_board = self.board.as_ref().map(|(game, _)| game.player(game.mover()).unwrap_or(&game.host));
        let Some(player) = on_board.or(self.players.first()) else { return Ok(()) };
        let mut reply = self.ask(player, command)?;
        if let Reply::Challenge(challenge) = &reply
            && let Some(other) = challenge.opponent.as_ref().or(self.players.iter().find(|other| other.id != player.id))
        {
            reply = self.ask(other, Command::Click(Control::Accept(challenge.id)))?;
        }
        self.show(reply)
    }

    fn ask(&self, player: &Player, command: Command) -> Result<Reply, Error> {
        let id = RequestId(rand::random::<i64>() | i64::MIN);
        let request = Request { id, place: PLACE, player: player.clone(), is_moderator: true, command };
        self.runtime.block_on(self.bot.handle(&request)).map_err(Error::Store)
    }

    fn show(&mut self, reply: Reply) -> Result<(), Error> {
        let reply = match reply {
            Reply::Accepted(game) => Reply::Board(game),
            reply => reply,
        };
        let Some(view::Answer { screen, .. }) = view::render(&reply) else { return Ok(()) };
        self.console.say(&format!("\n{}", words::plain(&screen.text)))?;
        match reply {
            Reply::Board(game) | Reply::Redraw(game) => self.board = Some((game, screen)),
            // The Hint button's warning no longer applies.
            Reply::Hint(game) => {
                self.board = view::render(&Reply::Board(game.clone())).map(|board| (game, board.screen));
            }
            Reply::Help(_) => self.console.say(words::HELP)?,
            Reply::Forgotten | Reply::Voided { games: 1.., .. } => self.board = None,
            _ => self.aside = screen,
        }
        Ok(())
    }
}
