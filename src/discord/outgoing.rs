//! A screen as Discord's JSON. One shape serves callbacks, follow-ups and edits, for which serenity
//! has three builders.

use std::fmt::Display;

use serde::{Serialize, Serializer};
use serde_json::json;
use serenity::all::{ButtonStyle, ComponentType, CreateAttachment, MessageFlags};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use crate::command::Control;
use crate::model::MessageId;
use crate::view::{Button, Row, Screen, Tone};

const SEND_MESSAGE: u8 = 4;
const DEFER_SEND_MESSAGE: u8 = 5;
const DEFER_UPDATE_MESSAGE: u8 = 6;
const UPDATE_MESSAGE: u8 = 7;

/// The first response to an interaction.
pub enum Callback<'a> {
    Send(&'a Screen),
    Replace(&'a Screen),
    DeferSend {
        private: bool,
    },
    DeferReplace,
    /// An update that leaves the clicked message as it is.
    Redraw,
}

impl Callback<'_> {
    pub fn request<'a>(&self, route: Route<'a>) -> Request<'a> {
        #[derive(Serialize)]
        struct Body<T> {
            r#type: u8,
            data: T,
        }
        let request = Request::new(route, LightMethod::Post);
        request.body(match *self {
            Self::Send(screen) => bytes(&Body { r#type: SEND_MESSAGE, data: Message::new(screen, screen.private) }),
            Self::Replace(screen) => bytes(&Body { r#type: UPDATE_MESSAGE, data: Message::new(screen, false) }),
            Self::DeferSend { private } => {
                bytes(&json!({"type": DEFER_SEND_MESSAGE, "data": {"flags": flags(private)}}))
            }
            Self::DeferReplace => bytes(&json!({"type": DEFER_UPDATE_MESSAGE})),
            Self::Redraw => bytes(&json!({"type": UPDATE_MESSAGE, "data": {}})),
        })
    }
}

pub fn follow_up<'a>(route: Route<'a>, screen: &Screen) -> Request<'a> {
    let request = Request::new(route, LightMethod::Post);
    let message = Message::new(screen, screen.private);
    let Some(file) = &screen.file else { return request.body(bytes(&message)) };
    request.multipart(Some(Multipart {
        upload: MultipartUpload::Attachments(vec![CreateAttachment::bytes(file.bytes.clone(), &file.name)]),
        fields: Vec::new(),
        payload_json: serde_json::to_string(&message).ok(),
    }))
}

pub fn edit<'a>(route: Route<'a>, screen: &Screen) -> Request<'a> {
    Request::new(route, LightMethod::Patch).body(bytes(&Message::new(screen, false)))
}

/// Discord answers a second post with the same nonce with the first message.
pub fn post<'a>(route: Route<'a>, screen: &Screen, nonce: &str) -> Request<'a> {
    #[derive(Serialize)]
    struct Body<'a> {
        #[serde(flatten)]
        message: Message<'a>,
        nonce: &'a str,
        enforce_nonce: bool,
    }
    Request::new(route, LightMethod::Post).body(bytes(&Body {
        message: Message::new(screen, false),
        nonce,
        enforce_nonce: true,
    }))
}

/// The id of the message with which Discord has answered.
pub fn id_in(body: &[u8]) -> Option<MessageId> {
    #[derive(serde::Deserialize)]
    struct Made {
        id: serenity::all::MessageId,
    }
    serde_json::from_slice(body).ok().map(|made: Made| MessageId(made.id.get().cast_signed()))
}

fn bytes(body: &impl Serialize) -> Option<Vec<u8>> {
    // This is room for most boards, which would otherwise be copied several times as they grow.
    let mut bytes = Vec::with_capacity(2048);
    serde_json::to_writer(&mut bytes, body).ok().map(|()| bytes)
}

fn flags(private: bool) -> Option<u64> {
    private.then_some(MessageFlags::EPHEMERAL.bits())
}

/// Components and allowed mentions are always sent: left out, an edit keeps the old buttons, and
/// any message pings whoever it mentions.
#[derive(Serialize)]
struct Message<'a> {
    content: &'a str,
    components: Vec<ActionRow<'a>>,
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
}

impl<'a> Message<'a> {
    fn new(screen: &'a Screen, ephemeral: bool) -> Self {
        Self {
            content: &screen.text,
            components: screen.rows.iter().map(ActionRow::new).collect(),
            allowed_mentions: Mentions {
                parse: [],
                users: screen.pings.iter().map(|player| Text(player.0)).collect(),
                roles: screen.pinged_role.map(|role| [Text(role.0)]),
            },
            flags: flags(ephemeral),
        }
    }
}

#[derive(Serialize)]
struct Mentions {
    parse: [u8; 0],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    users: Vec<Text<i64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roles: Option<[Text<i64>; 1]>,
}

#[derive(Serialize)]
struct ActionRow<'a> {
    r#type: ComponentType,
    components: Vec<Component<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Component<'a> {
    Button { r#type: ComponentType, style: ButtonStyle, label: &'a str, custom_id: Text<Control> },
    Menu { r#type: ComponentType, placeholder: &'a str, custom_id: Option<Text<Control>>, options: Vec<Entry<'a>> },
}

#[derive(Serialize)]
struct Entry<'a> {
    label: &'a str,
    #[serde(serialize_with = "menu_value")]
    value: Control,
}

fn menu_value<S: Serializer>(control: &Control, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&control.menu_value())
}

impl<'a> ActionRow<'a> {
    fn new(row: &'a Row) -> Self {
        let components = match row {
            Row::Buttons(buttons) => buttons.iter().map(button).collect(),
            Row::Menu(menu) => vec![Component::Menu {
                r#type: ComponentType::StringSelect,
                placeholder: &menu.prompt,
                custom_id: menu.entries.first().map(|&(_, control)| Text(control)),
                options: menu.entries.iter().map(|(label, control)| Entry { label, value: *control }).collect(),
            }],
        };
        Self { r#type: ComponentType::ActionRow, components }
    }
}

fn button(button: &Button) -> Component<'_> {
    let style = match button.tone {
        Tone::Primary => ButtonStyle::Primary,
        Tone::Quiet => ButtonStyle::Secondary,
        Tone::Success => ButtonStyle::Success,
        Tone::Danger => ButtonStyle::Danger,
    };
    Component::Button { r#type: ComponentType::Button, style, label: &button.label, custom_id: Text(button.control) }
}

/// Serializes as the string that it displays.
struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}
