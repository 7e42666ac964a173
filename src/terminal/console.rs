//! Lines in and out, through a terminal or a pipe. All use of rustyline.

use std::io::{ErrorKind, Write};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::Error;
use crate::command::tidy;
use crate::view::terminal::NOT_UNDERSTOOD;

pub struct Console {
    editor: DefaultEditor,
    output: std::io::Stdout,
}

impl Console {
    pub fn new() -> Result<Self, Error> {
        let editor = DefaultEditor::with_config(rustyline::Config::builder().auto_add_history(true).build());
        Ok(Self { editor: editor.map_err(|error| Error::Console(error.to_string()))?, output: std::io::stdout() })
    }

    pub fn say(&mut self, text: &str) -> Result<(), Error> {
        writeln!(self.output, "{text}").map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => Error::Quit,
            _ => Error::Console(error.to_string()),
        })
    }

    /// The next line, tidied. Every way of leaving is [`Error::Quit`].
    pub fn read(&mut self) -> Result<String, Error> {
        loop {
            match self.editor.readline("> ").map(|line| tidy(&line)) {
                Ok(line) if ["", "quit", "exit"].contains(&line.to_lowercase().as_str()) => return Err(Error::Quit),
                Ok(line) => return Ok(line),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Err(Error::Quit),
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => self.say(NOT_UNDERSTOOD)?,
                Err(error) => return Err(Error::Console(error.to_string())),
            }
        }
    }
}
