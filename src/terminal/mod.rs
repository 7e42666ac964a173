//! The terminal front end: the same requests and replies, as a server of its own.

mod console;
mod table;

use tokio::runtime::Runtime;

use crate::bot::Bot;
use crate::command::{Command, yes_or_no};
use crate::model::Player;
use crate::view::terminal as words;
use console::Console;
use table::{Table, player_named};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The player has left, which is no failure.
    #[error("quit")]
    Quit,
    #[error("the terminal failed: {0}")]
    Console(String),
    #[error("the database failed: {0}")]
    Store(crate::store::Fault),
}

/// Plays until the player leaves. `opening` is a start or, for two players, a challenge; with
/// `resume` an unfinished game is picked up instead, and otherwise it is resigned.
pub fn play(bot: &Bot, runtime: &Runtime, opening: Command, resume: bool) -> Result<(), Error> {
    match run(bot, runtime, opening, resume) {
        Err(Error::Quit) => Ok(()),
        ended => ended,
    }
}

fn run(bot: &Bot, runtime: &Runtime, mut opening: Command, resume: bool) -> Result<(), Error> {
    let mut console = Console::new()?;
    let mut players = vec![player_named("Player")];
    if let Command::Challenge { setup, opponent, .. } = &mut opening {
        if !ask_yes_or_no(&mut console, words::ASK_RULES)? {
            console.say(&words::rules(setup.rules, setup.most_piles()))?;
        }
        players = ask_names(&mut console)?;
        *opponent = players.last().cloned();
    }

    let mut table = Table::new(bot, runtime, console, players);
    if !(resume && table.resume()?) {
        table.resign_unfinished()?;
        table.send(opening)?;
    }
    loop {
        table.take_line()?;
    }
}

fn ask_yes_or_no(console: &mut Console, question: &str) -> Result<bool, Error> {
    console.say(question)?;
    loop {
        match yes_or_no(&console.read()?) {
            Some(answer) => return Ok(answer),
            None => console.say(words::ANSWER_YES_OR_NO)?,
        }
    }
}

fn ask_names(console: &mut Console) -> Result<Vec<Player>, Error> {
    let mut players: Vec<Player> = Vec::new();
    while let Some(question) = words::ASK_NAMES.get(players.len()) {
        console.say(question)?;
        let player = player_named(&console.read()?);
        if players.iter().any(|other| other.id == player.id) {
            console.say(words::NAMES_MUST_DIFFER)?;
        } else {
            players.push(player);
        }
    }
    Ok(players)
}
