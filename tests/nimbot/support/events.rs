//! Interactions as Discord sends them.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use serde_json::{Value, json};

use super::Call;

const DISCORD_EPOCH: u64 = 1_420_070_400_000;
static NEXT_ID: AtomicU64 = AtomicU64::new(1000);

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

    /// On the button with this label, under the message that `call` made.
    pub fn click(call: &Call, label: &str) -> Self {
        let rows = call.message()["components"].as_array().unwrap();
        let mut buttons = rows.iter().flat_map(|row| row["components"].as_array().unwrap());
        let button =
            buttons.find(|button| button["label"] == label).unwrap_or_else(|| panic!("no {label} in {call:?}"));
        let mut click = Self::new(3, &json!({"custom_id": button["custom_id"], "component_type": 2}));
        click.0["message"] = message();
        click
    }

    /// On the first entry of the first menu.
    pub fn pick(call: &Call) -> Self {
        let menu = &call.message()["components"][0]["components"][0];
        let data =
            json!({"custom_id": menu["custom_id"], "component_type": 3, "values": [menu["options"][0]["value"]]});
        let mut pick = Self::new(3, &data);
        pick.0["message"] = message();
        pick
    }

    /// As if it had been held up on its way for ten seconds.
    pub fn replayed(mut self) -> Self {
        let id: u64 = self.0["id"].as_str().unwrap().parse().unwrap();
        self.0["id"] = (id - (10_000 << 22)).to_string().into();
        self
    }

    fn new(kind: u8, data: &Value) -> Self {
        let millis = u64::try_from(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis()).unwrap() - DISCORD_EPOCH;
        let id = millis << 22 | NEXT_ID.fetch_add(1, Ordering::SeqCst);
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

pub fn message() -> Value {
    json!({
        "id": "55", "channel_id": "1", "author": bot_user(), "content": "", "type": 20,
        "timestamp": "2027-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "pinned": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
    })
}
