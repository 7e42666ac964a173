//! The players at one keyboard: turns their lines into requests, and prints the replies.

use tokio::runtime::Runtime;

use super::Error;
use super::console::{Console, is_same_word};
use super::focus::Focus;
use crate::bot::{Bot, Placement, Reply, Response};
use crate::command::{Action, Command, Control, Powers, Reach, Request, parse_line};
use crate::model::{ChannelId, Game, Name, Notice, Place, Player, Refusal, RunId, ServerId};
use crate::view::terminal::{self as words, Phrase};
use crate::view::{self, Audience, Button, Screen};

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
    focus: Focus,
    /// The board of the focus.
    board: Screen,
    /// The message just shown, if it is not a board. Its buttons work for one line.
    aside: Screen,
}

impl<'a> Table<'a> {
    pub fn new(bot: &'a Bot, runtime: &'a Runtime, console: Console, players: Vec<Player>) -> Self {
        Self {
            bot,
            runtime,
            console,
            players,
            focus: Focus::Nothing,
            board: Screen::default(),
            aside: Screen::default(),
        }
    }

    fn audience(&self) -> Audience {
        Audience { now: self.bot.now(), ..self.console.audience }
    }

    fn unfinished_games(&self) -> Result<Vec<Game>, Error> {
        self.runtime.block_on(self.bot.unfinished_games(PLACE.channel)).map_err(Error::Store)
    }

    /// Returns whether there was a game to pick up.
    pub fn resume(&mut self) -> Result<bool, Error> {
        let Some(game) = self.unfinished_games()?.pop() else { return Ok(false) };
        self.players = game.players().cloned().collect();
        self.console.say(Phrase::Resuming)?;
        self.show(Reply::Board(game, Placement::New)).map(|()| true)
    }

    pub fn welcome_a_newcomer(&mut self) -> Result<(), Error> {
        let [player] = &self.players[..] else { return Ok(()) };
        let is_new = self.runtime.block_on(self.bot.is_a_newcomer(PLACE.server, player.id)).map_err(Error::Store)?;
        if is_new { self.console.say(Phrase::Welcome) } else { Ok(()) }
    }

    pub fn resign_unfinished(&mut self) -> Result<(), Error> {
        for game in self.unfinished_games()? {
            let last = self.ask(mover(&game), Command::Resign)?.reply;
            let is_lost = matches!(last, Reply::Board(game, _) if game.winner().is_some());
            self.console.say(if is_lost { Phrase::Resigned } else { Phrase::Dropped })?;
        }
        Ok(())
    }

    pub fn take_line(&mut self) -> Result<(), Error> {
        let aside = std::mem::take(&mut self.aside);
        let audience = self.audience();
        let offered = if aside.rows.is_empty() { &self.board } else { &aside };
        self.console.print(&words::prompt(offered, self.focus.position(), audience))?;
        let line = self.console.read()?;

        let is_named = |button: &&Button| {
            let shown = words::word(button, audience).into_iter().chain([button.label.clone()]);
            shown.chain(button.control.word().map(str::to_owned)).any(|word| is_same_word(&line, &word))
        };
        let pressed = aside.buttons().chain(self.board.buttons()).find(is_named).map(|button| button.control);
        if let Some(control) = pressed {
            return self.send(Command::Click(control));
        }
        if let Some(confirm) = aside.buttons().find(|button| button.control.word() == Some("confirm"))
            && let Some(is_confirmed) = self.console.as_yes_or_no(&line)
        {
            return if is_confirmed { self.send(Command::Click(confirm.control)) } else { Ok(()) };
        }
        let is_bare = !line.starts_with('/');
        let is_named = |name: &str| is_same_word(&line, name);
        let named_move =
            self.focus.position().and_then(|position| words::move_named(position, &line, is_named, audience));
        let parsed = match named_move {
            Some(take) => Ok(Command::Draw(take.into())),
            None if self.console.is(&line, Phrase::Help) => Ok(Command::Help),
            None if self.console.is(&line, Phrase::Learn) => parse_line("learn", player_named),
            None => parse_line(&line, player_named),
        };
        match (parsed, &self.focus) {
            (Ok(Command::Draw(attempt)), focus) if is_bare && let Some(control) = focus.control(attempt) => {
                self.send(Command::Click(control))
            }
            // The daily and the sprint have no Hint button, and `/nim hint` would spoil another game.
            (Ok(Command::Hint), Focus::Game(game)) if game.end.is_none() => {
                self.send(Command::Click(Control::on(game, Action::Hint)))
            }
            (Ok(Command::Hint), Focus::Question { run: RunId::Sprint(_), .. }) => {
                self.show(Reply::Refused(Refusal::OnlySprint))
            }
            // Without a slash, these act only on the board that is shown, and never on a game behind it.
            (Ok(Command::Draw(_) | Command::Hint | Command::Resign), _) if is_bare => {
                self.console.say(Phrase::NotUnderstood)
            }
            (Ok(Command::Challenge { .. }), _) if self.players.len() < 2 => self.console.say(Phrase::NeedsTwo),
            (Ok(Command::Arena { .. } | Command::Quiz(_) | Command::Schedule(_)), _) => {
                self.console.say(Phrase::NeedsDiscord)
            }
            (Ok(command), _) => self.send(command),
            (Err(Refusal::UnknownCommand), _) if is_bare => self.console.say(Phrase::NotUnderstood),
            (Err(Refusal::BadOption { option: "n" | "pile", .. } | Refusal::UnknownOption { .. }), _)
                if line.starts_with(|c: char| c.is_ascii_digit()) =>
            {
                self.console.say(Phrase::NotUnderstood)
            }
            (Err(refusal), _) => self.show(Reply::Refused(refusal)),
        }
    }

    /// Sends a command as whoever is to move. Both players are at hand, so a challenge is accepted at once.
    pub fn send(&mut self, mut command: Command) -> Result<(), Error> {
        if let Command::Challenge { setup, .. } = &mut command {
            // Two cannot race on one keyboard.
            setup.is_practice = true;
        }
        let player = match &self.focus {
            Focus::Game(game) => Some(mover(game)),
            Focus::Question { .. } | Focus::Nothing => self.players.first(),
        };
        let Some(player) = player else { return Ok(()) };
        let mut response = self.ask(player, command)?;
        if let Reply::Challenge { challenge, .. } = &response.reply
            && let Some(other) = challenge.opponent.as_ref().or(self.players.iter().find(|other| other.id != player.id))
        {
            response = self.ask(other, Command::Click(Control::Accept(challenge.id)))?;
        }
        match (response.reply, response.notices.pop()) {
            (Reply::Accepted(game), _) | (Reply::Resigned, Some(Notice::Board(game))) => {
                self.show(Reply::Board(game, Placement::New))
            }
            (reply, _) => self.show(reply),
        }
    }

    fn ask(&self, player: &Player, command: Command) -> Result<Response, Error> {
        let language = self.console.audience.language;
        let request = Request {
            id: None,
            place: PLACE,
            player: player.clone(),
            language,
            server_language: language,
            is_moderator: true,
            reach: Reach::Everyone,
            powers: Powers::default(),
            command,
        };
        self.runtime.block_on(self.bot.handle(&request)).map_err(Error::Store)
    }

    fn show(&mut self, reply: Reply) -> Result<(), Error> {
        let audience = self.audience();
        let render = |reply: &Reply| view::render(reply, audience).map(|answer| answer.screen).unwrap_or_default();
        let screen = render(&reply);
        self.console.print(&format!("\n{}", words::plain(&screen.text)))?;
        if let Some(focus) = Focus::of(&reply) {
            self.focus = focus;
            self.board = screen;
            return Ok(());
        }
        match reply {
            Reply::Nudge(game) => {
                // The Hint button's warning no longer applies.
                self.board = render(&Reply::Board(game, Placement::New));
                self.aside = screen;
            }
            Reply::Help => {
                self.console.say(Phrase::TerminalHelp)?;
                self.aside = screen;
            }
            Reply::Forgotten | Reply::Voided { games: 1.., .. } | Reply::Voided { stopped_a_sprint: true, .. } => {
                self.focus = Focus::Nothing;
                self.board = Screen::default();
            }
            // A review's buttons outlast the strategy that one of them shows.
            Reply::HowToWin(game) => {
                self.aside = render(&Reply::Review(game));
                self.aside.rows.extend(screen.rows);
            }
            _ => self.aside = screen,
        }
        Ok(())
    }
}

fn mover(game: &Game) -> &Player {
    game.mover().and_then(|side| game.player(side)).unwrap_or(&game.host)
}
