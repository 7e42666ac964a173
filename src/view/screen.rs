//! A message, independent of the front end that shows it.

use crate::command::Control;
use crate::model::{GameId, PlayerId, Timestamp};
use crate::nim::Take;

#[derive(Debug)]
pub struct Answer {
    pub screen: Screen,
    /// Replaces the message that was clicked.
    pub in_place: bool,
    /// A new message to send afterwards.
    pub then: Option<Screen>,
}

#[derive(Clone, Debug, Default)]
pub struct Screen {
    pub text: String,
    pub rows: Vec<Row>,
    pub private: bool,
    /// The one player whom this may notify.
    pub ping: Option<PlayerId>,
    /// The game or challenge that this shows, and when its time runs out.
    pub subject: Option<(GameId, Option<Timestamp>)>,
}

impl Screen {
    pub(super) fn public(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(super) fn private(text: impl Into<String>) -> Self {
        Self { private: true, ..Self::public(text) }
    }

    pub(super) fn send(self) -> Answer {
        Answer { screen: self, in_place: false, then: None }
    }

    pub(super) fn replace(self) -> Answer {
        Answer { in_place: true, ..self.send() }
    }

    pub(crate) fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flat_map(|row| match row {
            Row::Buttons(buttons) => &buttons[..],
            Row::Menu(_) => &[],
        })
    }
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub control: Control,
    pub tone: Tone,
}

impl Button {
    pub(super) fn new(label: impl Into<String>, control: Control, tone: Tone) -> Self {
        Self { label: label.into(), control, tone }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Tone {
    Primary,
    Quiet,
    Success,
    Danger,
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub prompt: String,
    pub control: Control,
    pub entries: Vec<(String, Take)>,
}
