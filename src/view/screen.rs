//! A message, independent of the front end that shows it.

use std::sync::Arc;

use super::Call;
use crate::command::Control;
use crate::model::{ArenaId, Day, EventId, GameId, Place, PlayerId, RoleId, RunId, TurnId};

/// Discord's limit, in UTF-16 units.
const LONGEST_MESSAGE: usize = 2000;

pub(super) const BUTTONS_IN_A_ROW: usize = 5;

/// A reply as its asker is to see it.
#[derive(Debug)]
pub struct Rendered {
    pub screen: Screen,
    /// Whether it replaces the message that was clicked.
    pub in_place: bool,
    /// What the clicked message shows, if that is not replaced and will need editing later.
    pub beside: Option<Live>,
}

#[derive(Clone, Debug, Default)]
pub struct Screen {
    pub text: String,
    pub rows: Vec<Row>,
    pub private: bool,
    /// The only players whom this may notify.
    pub pings: Vec<PlayerId>,
    pub pinged_role: Option<RoleId>,
    pub file: Option<Arc<File>>,
    pub live: Option<Live>,
}

#[derive(Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Something that one message shows as it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// It is shown first as a challenge, then as a board.
    Game(GameId),
    Daily(PlayerId, Day),
    Run(PlayerId, RunId),
    Event(EventId),
    Seat(ArenaId, PlayerId),
}

/// How a screen stands among the others of its subject.
#[derive(Clone, Debug)]
pub struct Live {
    pub subject: Subject,
    pub place: Place,
    /// A later screen has a higher one.
    pub progress: u64,
    pub is_last: bool,
    /// What this message shrinks to when a newer one takes its place.
    pub remnant: Option<String>,
    /// The players who must be pinged if this screen cannot be shown.
    pub calls: Vec<Call>,
}

impl Live {
    /// The turns of which this screen tells.
    pub(crate) fn turns(&self) -> impl Iterator<Item = TurnId> {
        self.calls.iter().filter_map(|call| call.turn)
    }

    /// Whether it changes with what other people do.
    pub(crate) fn is_shared(&self) -> bool {
        !self.calls.is_empty() || matches!(self.subject, Subject::Event(_) | Subject::Seat(..))
    }

    pub(super) fn new(subject: Subject, place: Place, progress: u64, is_last: bool) -> Self {
        Self { subject, place, progress, is_last, remnant: None, calls: Vec::new() }
    }
}

impl Screen {
    pub(crate) fn public(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(super) fn private(text: impl Into<String>) -> Self {
        Self { private: true, ..Self::public(text) }
    }

    pub(super) fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let mut buttons = buttons.into_iter().peekable();
        while buttons.peek().is_some() {
            self.rows.push(Row::Buttons(buttons.by_ref().take(BUTTONS_IN_A_ROW).collect()));
        }
        self
    }

    pub(super) fn send(self) -> Rendered {
        Rendered { screen: self, in_place: false, beside: None }
    }

    pub(super) fn replace(self) -> Rendered {
        Rendered { in_place: true, ..self.send() }
    }

    /// Sends a new message, after a click on one that shows `subject` in a state no later than any other.
    pub(super) fn send_beside(self, subject: Subject, place: Place, remnant: Option<String>) -> Rendered {
        Rendered { beside: Some(Live { remnant, ..Live::new(subject, place, 0, false) }), ..self.send() }
    }

    pub(crate) fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flat_map(|row| match row {
            Row::Buttons(buttons) => &buttons[..],
            Row::Menu(_) => &[],
        })
    }
}

pub(super) fn fits(text: &str) -> bool {
    text.encode_utf16().count() <= LONGEST_MESSAGE
}

/// The first of ever shorter texts that fits in a message, or else the last.
pub(super) fn first_that_fits(texts: impl IntoIterator<Item = String>) -> String {
    let mut shortest = String::new();
    for text in texts {
        shortest = text;
        if fits(&shortest) {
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

/// A menu has the id of its first entry.
#[derive(Clone, Debug)]
pub struct Menu {
    pub prompt: String,
    pub entries: Vec<(String, Control)>,
}

impl Menu {
    pub(super) const MOST_ENTRIES: usize = 25;
}
