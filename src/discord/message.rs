//! A screen as Discord's JSON. One shape serves callbacks, follow-ups and edits, for which serenity
//! has three builders.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::command::Control;
use crate::nim::Take;
use crate::view::{Button, Row, Screen, Tone};

const EPHEMERAL: u8 = 64;

/// The first response to an interaction.
pub enum Callback<'a> {
    Send(&'a Screen),
    Replace(&'a Screen),
    /// Shows "thinking", with a visibility that can no longer change.
    DeferSend {
        private: bool,
    },
    DeferReplace,
}

impl Callback<'_> {
    pub fn body(&self) -> Option<Vec<u8>> {
        #[derive(Serialize)]
        struct Body<T> {
            r#type: u8,
            data: T,
        }
        match *self {
            Self::Send(screen) => bytes(&Body { r#type: 4, data: Message::new(screen, screen.private) }),
            Self::DeferSend { private } => bytes(&serde_json::json!({"type": 5, "data": {"flags": flags(private)}})),
            Self::DeferReplace => bytes(&serde_json::json!({"type": 6})),
            Self::Replace(screen) => bytes(&Body { r#type: 7, data: Message::new(screen, false) }),
        }
    }
}

pub fn follow_up(screen: &Screen) -> Option<Vec<u8>> {
    bytes(&Message::new(screen, screen.private))
}

pub fn edit(screen: &Screen) -> Option<Vec<u8>> {
    bytes(&Message::new(screen, false))
}

fn bytes(body: &impl Serialize) -> Option<Vec<u8>> {
    serde_json::to_vec(body).ok()
}

fn flags(private: bool) -> Option<u8> {
    private.then_some(EPHEMERAL)
}

/// Components and allowed mentions are always sent: left out, an edit keeps the old buttons, and
/// any message pings whoever it mentions.
#[derive(Serialize)]
struct Message<'a> {
    content: &'a str,
    components: Vec<ActionRow<'a>>,
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u8>,
}

impl<'a> Message<'a> {
    fn new(screen: &'a Screen, ephemeral: bool) -> Self {
        Self {
            content: &screen.text,
            components: screen.rows.iter().map(ActionRow::new).collect(),
            allowed_mentions: Mentions { parse: [], users: screen.ping.iter().map(|player| Text(player.0)).collect() },
            flags: flags(ephemeral),
        }
    }
}

#[derive(Serialize)]
struct Mentions {
    parse: [u8; 0],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    users: Vec<Text<i64>>,
}

#[derive(Serialize)]
struct ActionRow<'a> {
    r#type: u8,
    components: Vec<Component<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Component<'a> {
    Button { r#type: u8, style: u8, label: &'a str, custom_id: Text<Control> },
    Menu { r#type: u8, placeholder: &'a str, custom_id: Text<Control>, options: Vec<Entry<'a>> },
}

#[derive(Serialize)]
struct Entry<'a> {
    label: &'a str,
    value: Text<Take>,
}

impl<'a> ActionRow<'a> {
    fn new(row: &'a Row) -> Self {
        let components = match row {
            Row::Buttons(buttons) => buttons.iter().map(button).collect(),
            Row::Menu(menu) => {
                let options = menu.entries.iter().map(|(label, take)| Entry { label, value: Text(*take) }).collect();
                vec![Component::Menu { r#type: 3, placeholder: &menu.prompt, custom_id: Text(menu.control), options }]
            }
        };
        Self { r#type: 1, components }
    }
}

fn button(button: &Button) -> Component<'_> {
    let style = match button.tone {
        Tone::Primary => 1,
        Tone::Quiet => 2,
        Tone::Success => 3,
        Tone::Danger => 4,
    };
    Component::Button { r#type: 2, style, label: &button.label, custom_id: Text(button.control) }
}

/// Serializes as the string that it displays.
struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}
