//! The messages of the fake Discord, as the bot's calls leave them.

use std::collections::{BTreeMap, HashMap};

use axum::http::Method;
use serde_json::{Value, json};

use super::Interaction;
use super::events::snowflake;

/// A message as it now stands.
#[derive(Clone, Debug)]
pub struct Shown {
    pub id: u64,
    pub body: Value,
    /// The only user who can see it, if it is private.
    pub reader: Option<u64>,
    /// Every text that it has had.
    pub history: Vec<String>,
}

impl Shown {
    pub fn text(&self) -> &str {
        self.body["content"].as_str().unwrap_or_default()
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        let rows = self.body["components"].as_array().into_iter().flatten();
        let controls = rows.flat_map(|row| row["components"].as_array().unwrap());
        controls.map(|control| control["label"].as_str().or(control["options"][0]["label"].as_str()).unwrap())
    }
}

struct Token {
    user: u64,
    original: Option<u64>,
    is_answered: bool,
}

#[derive(Default)]
pub struct Messages {
    pub shown: BTreeMap<u64, Shown>,
    tokens: HashMap<String, Token>,
    nonces: HashMap<String, u64>,
}

/// A status, and one of Discord's error codes.
pub type Refusal = (u16, u32);

impl Messages {
    pub fn expect_answer_to(&mut self, Interaction(event): &Interaction) {
        let id = |value: &Value| value["id"].as_str().and_then(|id| id.parse().ok());
        let user = id(&event["member"]["user"]).or(id(&event["user"])).unwrap_or(0);
        let token = Token { user, original: id(&event["message"]), is_answered: false };
        self.tokens.entry(event["token"].as_str().unwrap().to_owned()).or_insert(token);
    }

    /// Carries a call out, and returns the id of the message that it concerns.
    pub fn apply(&mut self, method: &Method, path: &str, body: &Value) -> Result<u64, Refusal> {
        match path.split('/').skip(1).collect::<Vec<_>>()[..] {
            ["interactions", _, token, "callback"] => self.call_back(token, body),
            ["webhooks", _, token] => Ok(self.make(body, self.answered(token)?.user)),
            ["webhooks", _, token, "messages", id] => {
                let original = self.answered(token)?.original;
                self.change(method, id.parse().ok().or(original).ok_or((404, 10008))?, body)
            }
            ["channels", _, "messages"] => {
                let nonce = body["nonce"].as_str().filter(|_| body["enforce_nonce"] == true).unwrap().to_owned();
                let id = self.nonces.get(&nonce).copied().unwrap_or_else(|| self.make(body, 0));
                Ok(*self.nonces.entry(nonce).or_insert(id))
            }
            ["channels", _, "messages", id] => self.change(method, id.parse().unwrap(), body),
            _ => panic!("an unknown route: {path}"),
        }
    }

    fn answered(&self, token: &str) -> Result<&Token, Refusal> {
        self.tokens.get(token).filter(|token| token.is_answered).ok_or((404, 10015))
    }

    pub fn note_answered_elsewhere(&mut self, path: &str) {
        _ = self.apply(&Method::POST, path, &json!({"type": 5, "data": {}}));
    }

    fn call_back(&mut self, secret: &str, body: &Value) -> Result<u64, Refusal> {
        let token = self.tokens.get_mut(secret).ok_or((404, 10062))?;
        if std::mem::replace(&mut token.is_answered, true) {
            return Err((400, 40060));
        }
        let user = token.user;
        let clicked = token.original;
        let original = match body["type"].as_u64().unwrap() {
            4 | 5 => self.make(&body["data"], user),
            _ => self.change(&Method::PATCH, clicked.unwrap(), &body["data"])?,
        };
        Ok(*self.tokens.get_mut(secret).unwrap().original.insert(original))
    }

    fn make(&mut self, body: &Value, user: u64) -> u64 {
        let id = snowflake();
        let reader = (body["flags"] == 64).then_some(user);
        self.shown.insert(id, Shown { id, body: json!({}), reader, history: Vec::new() });
        self.change(&Method::PATCH, id, body).unwrap()
    }

    fn change(&mut self, method: &Method, id: u64, body: &Value) -> Result<u64, Refusal> {
        let message = self.shown.get_mut(&id).ok_or((404, 10008))?;
        for (field, value) in body.as_object().into_iter().flatten() {
            message.body[field] = value.clone();
        }
        message.history.extend(body["content"].as_str().map(str::to_owned));
        if method == Method::DELETE {
            self.shown.remove(&id);
        }
        Ok(id)
    }
}
