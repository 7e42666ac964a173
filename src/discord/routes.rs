//! One try at an edit or a post that answers no interaction: by a token, or by the channel where the bot may post.

use std::time::Duration;

use serenity::http::{Request, Route};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until, timeout};

use super::address::{Address, Origin};
use super::rest::{self, Sent};
use super::{FrontEnd, outgoing};
use crate::model::{ChannelId, MessageId};
use crate::view::Screen;

/// Discord allows a bot 50 requests a second, apart from those on tokens. The margin is for uneven delays.
const CHANNEL_REQUESTS_A_SECOND: u32 = 40;
/// A request that hangs is better tried again than waited for.
const TRY_LIMIT: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Debug)]
pub enum Failure {
    /// Trying again may help, after the pause that Discord asks for.
    Temporary(Duration),
    /// As `Temporary`, but a post may have been made all the same, and trying again could make a second.
    Unsure(Duration),
    Deleted,
    NoRoute,
}

/// Spaces out the requests that count towards Discord's global limit.
pub struct Pace {
    pub between: Duration,
    next: Mutex<Instant>,
    /// Edits queue here first, so that only one at a time waits among the posts.
    edits: Mutex<()>,
}

impl Pace {
    /// A process that runs some of the shards gets that share of the limit.
    pub fn new(own_shards: u32, shard_count: u32) -> Self {
        let between = Duration::from_secs(shard_count.into()) / own_shards.max(1) / CHANNEL_REQUESTS_A_SECOND;
        Self { between, next: Instant::now().into(), edits: Mutex::default() }
    }

    async fn wait_to_post(&self) {
        let mut next = self.next.lock().await;
        sleep_until(*next).await;
        *next = Instant::now() + self.between;
    }

    async fn wait_to_edit(&self) {
        let _first_in_line = self.edits.lock().await;
        self.wait_to_post().await;
    }
}

fn discord_id<T: From<std::num::NonZeroU64>>(id: i64) -> T {
    std::num::NonZeroU64::new(id.cast_unsigned()).unwrap_or(std::num::NonZeroU64::MIN).into()
}

impl FrontEnd {
    /// The route to the message that an interaction's first response made or replaced.
    pub(super) fn original_route<'a>(&self, token: &'a str) -> Route<'a> {
        Route::WebhookOriginalInteractionResponse { application_id: self.application.id, token }
    }

    /// The request that edits a message by its token.
    pub(super) fn edit_request<'a>(
        &self,
        token: &'a str,
        follow_up: Option<MessageId>,
        screen: &Screen,
    ) -> Request<'a> {
        let application_id = self.application.id;
        let route = match follow_up {
            Some(id) => Route::WebhookFollowupMessage { application_id, token, message_id: discord_id(id.0) },
            None => self.original_route(token),
        };
        outgoing::edit(route, screen)
    }

    pub(super) fn follow_up_request<'a>(&self, token: &'a str, screen: &Screen) -> Request<'a> {
        outgoing::follow_up(Route::WebhookFollowupMessages { application_id: self.application.id, token }, screen)
    }

    pub(super) async fn edit(&self, channel: ChannelId, address: &Address, screen: &Screen) -> Result<(), Failure> {
        let mut by_token = Err(Failure::NoRoute);
        if let Some(token) = address.live_token() {
            let request = self.edit_request(
                &token.secret,
                address.message.filter(|_| address.origin == Origin::FollowUp),
                screen,
            );
            by_token = self.try_in_background(request).await.map(drop).map_err(|error| {
                if error.is_about_the_token() {
                    token.give_up();
                }
                failure(&error)
            });
        }
        match (by_token, address.message.filter(|_| address.is_open_to_the_bot && self.channels.may_be_open(channel))) {
            (Err(first @ (Failure::NoRoute | Failure::Temporary(_) | Failure::Unsure(_))), Some(id)) => {
                self.pace.wait_to_edit().await;
                let route = Route::ChannelMessage { channel_id: discord_id(channel.0), message_id: discord_id(id.0) };
                let by_channel = self.try_in_channel(channel, outgoing::edit(route, screen)).await;
                by_channel.map(drop).map_err(|second| if let Failure::NoRoute = second { first } else { second })
            }
            (by_token, _) => by_token,
        }
    }

    /// Posts by the channel if it can, since only there does the nonce keep a second try from making a second message.
    pub(super) async fn post(&self, channel: ChannelId, screen: &Screen, nonce: &str) -> Result<Address, Failure> {
        if self.channels.may_be_open(channel) {
            self.pace.wait_to_post().await;
            let request = outgoing::post(Route::ChannelMessages { channel_id: discord_id(channel.0) }, screen, nonce);
            match self.try_in_channel(channel, request).await {
                Ok(body) => {
                    return outgoing::id_in(&body).map(Address::in_channel).ok_or(Failure::Temporary(Duration::ZERO));
                }
                Err(Failure::Temporary(pause) | Failure::Unsure(pause)) => return Err(Failure::Temporary(pause)),
                Err(Failure::Deleted | Failure::NoRoute) => {}
            }
        }
        while let Some(token) = self.channels.with(channel, |channel| channel.take_follow_up()) {
            match self.try_in_background(self.follow_up_request(&token.secret, screen)).await {
                Ok(body) => {
                    let message = outgoing::id_in(&body);
                    return Ok(Address {
                        token: Some(token),
                        message,
                        origin: Origin::FollowUp,
                        is_open_to_the_bot: false,
                    });
                }
                Err(error) if error.is_temporary() => return Err(failure(&error)),
                Err(_) => {}
            }
        }
        Err(Failure::NoRoute)
    }

    async fn try_in_channel(&self, channel: ChannelId, request: Request<'_>) -> Result<Vec<u8>, Failure> {
        // The channel may have been found closed while this waited its turn.
        if !self.channels.may_be_open(channel) {
            return Err(Failure::NoRoute);
        }
        self.try_in_background(request).await.map_err(|error| {
            if error.is_about_the_channel() {
                self.channels.with(channel, super::channels::Channel::note_refusal);
            }
            failure(&error)
        })
    }

    pub(super) async fn try_in_background(&self, request: Request<'_>) -> Sent<Vec<u8>> {
        let _permit = self.background.acquire().await;
        let sent =
            timeout(TRY_LIMIT, self.application.rest.try_once(request)).await.unwrap_or(Err(rest::Error::TimedOut));
        match &sent {
            Err(error) if error.is_our_mistake() => tracing::warn!(%error, "Discord refused a message"),
            Err(error) => tracing::debug!(%error, "could not edit or post a message"),
            Ok(_) => {}
        }
        if sent.as_ref().is_err_and(rest::Error::is_temporary) {
            self.request_was_lost.notify_one();
        }
        sent
    }
}

fn failure(error: &rest::Error) -> Failure {
    match error.pause(Duration::ZERO) {
        Some(pause) if error.may_have_been_carried_out() => Failure::Unsure(pause),
        Some(pause) => Failure::Temporary(pause),
        None if error.is_about_a_deleted_message() => Failure::Deleted,
        None => Failure::NoRoute,
    }
}
