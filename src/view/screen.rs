//! A message, independent of the front end that shows it.

use crate::command::Control;
use crate::model::{ArenaId, Day, GameId, PlayerId, SprintId};

/// Discord's limit, in UTF-16 units.
const LONGEST_MESSAGE: usize = 2000;

#[derive(Debug)]
pub struct Answer {
    pub screen: Screen,
    /// Replaces the message that was clicked.
    pub in_place: bool,
    /// A new message to send afterwards.
    pub then: Option<Screen>,
    /// What the clicked message shows, if that stays as it is now and will need editing later.
    pub beside: Option<Subject>,
}

#[derive(Clone, Debug, Default)]
pub struct Screen {
    pub text: String,
    pub rows: Vec<Row>,
    pub private: bool,
    /// The only players whom this may notify.
    pub pings: Vec<PlayerId>,
    pub live: Option<Live>,
}

/// Something that one message shows as it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// First as a challenge, then as a board.
    Game(GameId),
    Daily(PlayerId, Day),
    Sprint(SprintId),
    Arena(ArenaId),
    Seat(ArenaId, PlayerId),
}

/// How a screen stands among the others of its subject.
#[derive(Clone, Debug)]
pub struct Live {
    pub subject: Subject,
    /// Higher is later.
    pub progress: u64,
    pub is_last: bool,
    /// What this message shrinks to when a newer one takes its place.
    pub remnant: Option<String>,
}

impl Screen {
    pub(crate) fn public(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(super) fn private(text: impl Into<String>) -> Self {
        Self { private: true, ..Self::public(text) }
    }

    pub(super) fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        self.rows.extend((!buttons.is_empty()).then_some(Row::Buttons(buttons)));
        self
    }

    pub(super) fn send(self) -> Answer {
        Answer { screen: self, in_place: false, then: None, beside: None }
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

/// The first of ever shorter texts that fits in a message, or else the last.
pub(super) fn first_that_fits(texts: impl IntoIterator<Item = String>) -> String {
    let mut shortest = String::new();
    for text in texts {
        shortest = text;
        if shortest.encode_utf16().count() <= LONGEST_MESSAGE {
            break;
        }
    }
    shortest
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

#[derive(Clone, Copy, Debug)]
pub enum Tone {
    Primary,
    Quiet,
    Success,
    Danger,
}

impl Tone {
    pub(super) fn button(self, label: String, control: Control) -> Button {
        Button { label, control, tone: self }
    }
}

/// It has the id of its first entry.
#[derive(Clone, Debug)]
pub struct Menu {
    pub prompt: String,
    pub entries: Vec<(String, Control)>,
}

impl Menu {
    pub(super) const MOST_ENTRIES: usize = 25;
}
