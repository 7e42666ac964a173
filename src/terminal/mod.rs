//! The terminal front end: the same requests and replies, as a server of its own.

mod console;
mod focus;
mod table;

use tokio::runtime::Runtime;

use crate::bot::Bot;
use crate::command::Command;
use crate::model::Player;
use crate::view::Audience;
use crate::view::terminal::{self as words, Phrase};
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
pub fn play(bot: &Bot, runtime: &Runtime, audience: Audience, opening: Command, resume: bool) -> Result<(), Error> {
    match run(bot, runtime, audience, opening, resume) {
        Err(Error::Quit) => Ok(()),
        ended => ended,
    }
}

fn run(bot: &Bot, runtime: &Runtime, audience: Audience, mut opening: Command, resume: bool) -> Result<(), Error> {
    let mut console = Console::new(audience)?;
    // The same player in every language.
    let mut players = vec![Player::new(player_named("Player").id.0, &words::phrase(Phrase::Player, audience))];
    if let Command::Challenge { setup, opponent, .. } = &mut opening {
        if !console.ask_yes_or_no(Phrase::AskRules)? {
            console.print(&words::rules(setup, audience))?;
        }
        players = ask_names(&mut console)?;
        *opponent = players.last().cloned();
    }

    let mut table = Table::new(bot, runtime, console, players);
    if !(resume && table.resume()?) {
        table.resign_unfinished()?;
        table.welcome_a_newcomer()?;
        table.send(opening)?;
    }
    loop {
        table.take_line()?;
    }
}

fn ask_names(console: &mut Console) -> Result<Vec<Player>, Error> {
    let mut players: Vec<Player> = Vec::new();
    while let Some(&question) = [Phrase::AskFirstName, Phrase::AskSecondName].get(players.len()) {
        console.say(question)?;
        let player = player_named(&console.read()?);
        if players.iter().any(|other| other.id == player.id) {
            console.say(Phrase::NameTaken)?;
        } else {
            players.push(player);
        }
    }
    Ok(players)
}
