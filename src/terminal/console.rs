//! Lines in and out, through a terminal or a pipe. All use of rustyline.

use std::collections::VecDeque;
use std::io::{ErrorKind, Write};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use unicode_normalization::UnicodeNormalization;

use super::Error;
use crate::command::{tidy, yes_or_no};
use crate::view::Audience;
use crate::view::terminal::{Phrase, phrase};

pub struct Console {
    editor: DefaultEditor,
    unread_lines: VecDeque<String>,
    output: std::io::Stdout,
    pub audience: Audience,
}

impl Console {
    pub fn new(audience: Audience) -> Result<Self, Error> {
        let editor = DefaultEditor::with_config(rustyline::Config::builder().auto_add_history(true).build());
        Ok(Self {
            editor: editor.map_err(|error| Error::Console(error.to_string()))?,
            unread_lines: VecDeque::new(),
            output: std::io::stdout(),
            audience,
        })
    }

    pub fn print(&mut self, text: &str) -> Result<(), Error> {
        writeln!(self.output, "{text}").map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => Error::Quit,
            _ => Error::Console(error.to_string()),
        })
    }

    pub fn say(&mut self, words: Phrase) -> Result<(), Error> {
        self.print(&phrase(words, self.audience))
    }

    /// Whether a typed line is this word, in the player's language.
    pub fn is(&self, line: &str, word: Phrase) -> bool {
        is_same_word(line, &phrase(word, self.audience))
    }

    /// The next line, tidied. Every way of leaving is [`Error::Quit`].
    pub fn read(&mut self) -> Result<String, Error> {
        loop {
            match self.next_line().map(|line| tidy(&line)) {
                Ok(line)
                    if self.is(&line, Phrase::Quit)
                        || ["", "quit", "exit"].iter().any(|word| is_same_word(&line, word)) =>
                {
                    return Err(Error::Quit);
                }
                Ok(line) => return Ok(line),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Err(Error::Quit),
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                    self.say(Phrase::NotUnderstood)?;
                }
                Err(error) => return Err(Error::Console(error.to_string())),
            }
        }
    }

    /// rustyline does not end a piped line at a bare CR, so two moves could pass for one.
    fn next_line(&mut self) -> rustyline::Result<String> {
        if self.unread_lines.is_empty() {
            self.unread_lines = self.editor.readline("> ")?.split_terminator('\r').map(str::to_owned).collect();
        }
        Ok(self.unread_lines.pop_front().unwrap_or_default())
    }

    pub fn as_yes_or_no(&self, line: &str) -> Option<bool> {
        let shown = [(Phrase::Yes, true), (Phrase::No, false)].into_iter().find(|&(word, _)| self.is(line, word));
        shown.map(|(_, answer)| answer).or_else(|| yes_or_no(line))
    }

    pub fn ask_yes_or_no(&mut self, question: Phrase) -> Result<bool, Error> {
        self.say(question)?;
        loop {
            let line = self.read()?;
            match self.as_yes_or_no(&line) {
                Some(answer) => return Ok(answer),
                None => self.say(Phrase::YesOrNo)?,
            }
        }
    }
}

pub fn is_same_word(typed: &str, word: &str) -> bool {
    // People leave accents out, and Turkish has an i with a dot and one without.
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let folded = |text| tidy(text).to_lowercase().replace('ı', "i").nfd().filter(|c| !is_accent(c)).collect::<String>();
    folded(typed) == folded(word)
}
