//! The ways to reach a message: an interaction's token, or its own id in a channel.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8};
use std::time::Duration;

use tokio::time::Instant;

use crate::model::MessageId;

pub const TOKEN_LIFE: Duration = Duration::from_mins(15);
/// Past this age a token is worth an extra request to replace.
const OLD_TOKEN: Duration = Duration::from_mins(10);
/// Discord allows a user install no more on one token.
const MOST_FOLLOW_UPS: u8 = 5;

/// It is not `Debug`, since it is a secret.
pub struct Token {
    pub secret: String,
    /// The id of its interaction, which is lower than that of any message that the token has made.
    pub interaction: u64,
    pub issued: Instant,
    follow_ups: AtomicU8,
    is_refused: AtomicBool,
}

impl Token {
    pub fn new(secret: String, interaction: u64) -> Arc<Self> {
        Arc::new(Self { secret, interaction, issued: Instant::now(), follow_ups: 0.into(), is_refused: false.into() })
    }

    pub fn is_alive(&self) -> bool {
        !self.is_refused.load(Relaxed) && self.issued.elapsed() < TOKEN_LIFE
    }

    pub fn give_up(&self) {
        self.is_refused.store(true, Relaxed);
    }

    pub fn has_a_follow_up(&self) -> bool {
        self.is_alive() && self.follow_ups.load(Relaxed) < MOST_FOLLOW_UPS
    }

    /// Counts one more follow-up, if the token has any left.
    pub fn spend_follow_up(&self) -> bool {
        self.has_a_follow_up() && self.follow_ups.fetch_add(1, Relaxed) < MOST_FOLLOW_UPS
    }
}

/// How a message stands to the token of its address.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// It was there already, as a clicked message is.
    Found,
    FirstResponse,
    FollowUp,
}

#[derive(Clone)]
pub struct Address {
    pub token: Option<Arc<Token>>,
    /// Discord does not say which message a slash command's answer has become.
    pub message: Option<MessageId>,
    pub origin: Origin,
    /// Whether the bot may be able to edit it as itself, with no token.
    pub is_open_to_the_bot: bool,
}

impl Address {
    pub fn in_channel(message: MessageId) -> Self {
        Self { token: None, message: Some(message), origin: Origin::Found, is_open_to_the_bot: true }
    }

    pub fn live_token(&self) -> Option<&Token> {
        self.token.as_deref().filter(|token| token.is_alive())
    }

    pub fn has_a_young_token(&self) -> bool {
        self.live_token().is_some_and(|token| token.issued.elapsed() < OLD_TOKEN)
    }

    /// A number that is higher for a later message.
    pub fn birth(&self) -> u64 {
        self.message.map(|id| id.0.cast_unsigned()).or(self.token.as_ref().map(|token| token.interaction)).unwrap_or(0)
    }

    /// A message that was clicked after a slash command is taken for that command's answer, since a subject has no later one.
    pub fn is_same_message(&self, other: &Self) -> bool {
        match (self.message, other.message) {
            (None, Some(_)) => other.origin == Origin::Found && other.birth() > self.birth(),
            (Some(_), None) => other.is_same_message(self),
            _ => self.birth() == other.birth(),
        }
    }

    /// Of two addresses of one message, this keeps the younger token and whatever is known of its id.
    pub fn merged_with(self, other: Self) -> Self {
        let issued = |address: &Self| address.live_token().map(|token| token.issued);
        let message = self.message.or(other.message);
        Self { message, ..if issued(&other) >= issued(&self) { other } else { self } }
    }
}
