//! What is known of the channels in which the bot may have to speak unasked. It is kept in memory only.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::time::Instant;

use super::address::{TOKEN_LIFE, Token};
use super::pings::Owed;
use crate::model::ChannelId;

const TOKENS_KEPT: usize = 8;
/// After a refusal the bot does not ask again for this long, since refusals count towards a ban.
const REFUSAL_STANDS: Duration = Duration::from_mins(15);

#[derive(Default)]
pub struct Channels(DashMap<ChannelId, Channel>);

#[derive(Default)]
pub struct Channel {
    /// Whether the last interaction here said that the bot cannot post.
    is_said_to_be_closed: bool,
    refused_at: Option<Instant>,
    /// The latest tokens that can post for everybody to see, newest first.
    tokens: VecDeque<Arc<Token>>,
    pub owed: Vec<Owed>,
    pub has_a_pinger: bool,
    touched_at: Option<Instant>,
}

impl Channels {
    pub fn with<T>(&self, channel: ChannelId, change: impl FnOnce(&mut Channel) -> T) -> T {
        let mut channel = self.0.entry(channel).or_default();
        channel.touched_at = Some(Instant::now());
        change(&mut channel)
    }

    /// A channel that nothing is known of is worth one try.
    pub fn may_be_open(&self, channel: ChannelId) -> bool {
        self.0.get(&channel).is_none_or(|channel| {
            !channel.is_said_to_be_closed && channel.refused_at.is_none_or(|at| at.elapsed() > REFUSAL_STANDS)
        })
    }

    pub fn drop_old(&self) {
        self.0.retain(|_, channel| {
            channel.has_a_pinger || channel.touched_at.is_some_and(|at| at.elapsed() < TOKEN_LIFE)
        });
    }
}

impl Channel {
    /// Takes in what an answered interaction says of the channel, and its token if that can post in public.
    pub fn note(&mut self, may_post: bool, token: Option<Arc<Token>>) {
        // Somebody has changed the bot's permissions.
        if may_post && self.is_said_to_be_closed {
            self.refused_at = None;
        }
        self.is_said_to_be_closed = !may_post;
        if let Some(token) = token {
            self.tokens.push_front(token);
        }
        self.tokens.truncate(TOKENS_KEPT);
    }

    pub fn forget_refusals(&mut self) {
        self.is_said_to_be_closed = false;
        self.refused_at = None;
    }

    pub fn note_refusal(&mut self) {
        self.refused_at = Some(Instant::now());
    }

    pub fn has_a_follow_up(&self) -> bool {
        self.tokens.iter().any(|token| token.has_a_follow_up())
    }

    pub fn take_follow_up(&self) -> Option<Arc<Token>> {
        self.tokens.iter().find(|token| token.spend_follow_up()).cloned()
    }
}
