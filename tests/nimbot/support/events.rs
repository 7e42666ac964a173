//! Interactions as Discord sends them.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use serde_json::{Value, json};

use super::{Call, Shown};

const DISCORD_EPOCH: u64 = 1_420_070_400_000;
static NEXT_ID: AtomicU64 = AtomicU64::new(1000);

/// An id as Discord makes them, which holds the time.
pub fn snowflake() -> u64 {
    let millis = u64::try_from(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis()).unwrap() - DISCORD_EPOCH;
    millis << 22 | NEXT_ID.fetch_add(1, Ordering::SeqCst)
}

#[derive(Clone)]
pub struct Interaction(pub Value);

impl Interaction {
    /// `/nim name` by Ann, in channel 1 of server 1.
    pub fn slash(name: &str, options: &Value) -> Self {
        let kind = |value: &Value| match value {
            Value::Number(_) => 4,
            Value::Bool(_) => 5,
            _ => 3,
        };
        let option = |(name, value): (&String, &Value)| json!({"name": name, "value": value, "type": kind(value)});
        let options: Vec<Value> = options.as_object().unwrap().iter().map(option).collect();
        Self::new(
            2,
            &json!({"id": "2", "name": "nim", "type": 1, "options": [{"name": name, "type": 1, "options": options}]}),
        )
    }

    pub fn bare(name: &str) -> Self {
        Self::slash(name, &json!({}))
    }

    /// The game of 21 sticks against smart, in which taking 2 leaves 16.
    pub fn start() -> Self {
        Self::slash("start", &json!({"variant": "sticks", "level": "smart"}))
    }

    /// The same in private, where a new board does not shrink the old one.
    pub fn private_start() -> Self {
        Self::slash("start", &json!({"variant": "sticks", "level": "smart", "private": true}))
    }

    pub fn draw(count: u32) -> Self {
        Self::slash("draw", &json!({"n": count}))
    }

    /// A tap on the button with this label, under the message that `call` made.
    pub fn click(call: &Call, label: &str) -> Self {
        Self::tap(
            &Shown { id: call.message_id, body: call.message().clone(), reader: None, history: Vec::new() },
            label,
        )
    }

    /// A tap on the first move.
    pub fn pick(call: &Call) -> Self {
        Self::click(call, "Take")
    }

    /// A tap on the first button, or the first menu's first entry, whose label starts so.
    pub fn tap(shown: &Shown, label: &str) -> Self {
        let rows = shown.body["components"].as_array().unwrap();
        let mut controls = rows.iter().flat_map(|row| row["components"].as_array().unwrap()).zip(shown.labels());
        let (control, _) =
            controls.find(|(_, known)| known.starts_with(label)).unwrap_or_else(|| panic!("no {label} in {shown:?}"));
        let mut data = json!({"custom_id": control["custom_id"], "component_type": control["type"]});
        if let Some(entry) = control["options"].get(0) {
            data["values"] = json!([entry["value"]]);
        }
        let mut tap = Self::new(3, &data);
        tap.0["message"] = message(shown.id);
        tap.0["message"]["flags"] = shown.body["flags"].as_u64().unwrap_or(0).into();
        tap
    }

    /// By default the bot may not post unasked. Here it may.
    pub fn where_the_bot_may_post(mut self) -> Self {
        self.0["app_permissions"] = json!((1 << 10 | 1 << 11 | 1 << 15).to_string());
        self
    }

    /// As if it had been held up on its way for ten seconds.
    pub fn replayed(mut self) -> Self {
        let id: u64 = self.0["id"].as_str().unwrap().parse().unwrap();
        self.0["id"] = (id - (10_000 << 22)).to_string().into();
        self
    }

    fn new(kind: u8, data: &Value) -> Self {
        let id = snowflake();
        let event = json!({
            "type": kind, "data": data, "id": id.to_string(), "token": format!("interaction-secret-{id}"),
            "application_id": "1", "version": 1, "locale": "en-US", "entitlements": [], "attachment_size_limit": 1,
        });
        Self(event).by(7, "Ann").at(1, 1)
    }

    pub fn by(mut self, id: u64, name: &str) -> Self {
        let user = json!({"id": id.to_string(), "username": name});
        self.0["member"] = json!({"user": user, "roles": [], "deaf": false, "mute": false, "flags": 0});
        self
    }

    pub fn at(mut self, server: u64, channel: u64) -> Self {
        self.0["guild_id"] = server.to_string().into();
        self.0["channel_id"] = channel.to_string().into();
        self
    }

    /// Through a user install, where there is no server and so no member.
    pub fn in_group_dm(mut self) -> Self {
        let event = self.0.as_object_mut().unwrap();
        event.remove("guild_id");
        let user = event.remove("member").unwrap()["user"].take();
        event.extend([("user".to_owned(), user), ("context".to_owned(), json!(2))]);
        self
    }

    pub fn is_answered_by(&self, call: &Call) -> bool {
        call.path.split('/').any(|part| self.0["token"] == part)
    }
}

pub fn bot_user() -> Value {
    json!({"id": "1", "username": "nimbot", "bot": true})
}

pub fn message(id: u64) -> Value {
    json!({
        "id": id.to_string(), "channel_id": "1", "author": bot_user(), "content": "", "type": 20,
        "timestamp": "2027-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "pinned": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
    })
}
