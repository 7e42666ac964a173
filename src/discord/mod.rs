//! The Discord front end, and all use of serenity.

mod address;
mod admission;
mod announcer;
mod answer;
mod api_watch;
mod application;
mod channels;
mod courier;
mod definitions;
mod error;
mod gateway;
mod incoming;
mod keeper;
mod lateness;
mod messages;
mod outgoing;
mod payload;
mod pings;
mod register;
mod rest;
mod routes;
mod stored_ids;

use std::num::NonZeroU64;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use secrecy::SecretString;
use serenity::all::GuildId;
use tokio::sync::{Notify, Semaphore};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use application::Application;
pub use error::Error;

use crate::bot::Bot;

#[derive(Clone)]
pub struct Settings {
    pub token: Option<SecretString>,
    pub test_server: Option<NonZeroU64>,
    /// Scheme, host and port only.
    pub api_url: Option<String>,
    /// `None`: as Discord advises.
    pub shard_count: Option<u32>,
    /// `None`: all.
    pub shard_ids: Option<RangeInclusive<u32>>,
    pub ready_limit: Duration,
    pub max_in_flight: u32,
}

pub struct FrontEnd {
    bot: Arc<Bot>,
    application: Application,
    admission: admission::Admission,
    lateness: lateness::Lateness,
    request_was_lost: Notify,
    messages: messages::Messages,
    channels: channels::Channels,
    pace: routes::Pace,
    /// A stop cuts short the pauses that only spare Discord.
    stopping: CancellationToken,
    /// Once a stop has finished all work, the shards close their sessions.
    leaving: CancellationToken,
    /// Bounds the requests that answer no interaction.
    background: Semaphore,
    /// All that a stop waits for.
    tasks: TaskTracker,
}

impl FrontEnd {
    /// Registers the commands.
    ///
    /// # Errors
    /// If Discord refuses them.
    pub async fn start(mut application: Application, settings: &Settings, bot: Arc<Bot>) -> Result<Arc<Self>, Error> {
        application.rest.invalid_requests = bot.metrics.invalid_requests.clone();
        register::register(&application, settings.test_server.map(GuildId::from), bot.store()).await?;
        let capacity = admission::capacity(settings.max_in_flight);
        let own_shards = application.shard_ids.clone().map(|_| 1).sum();
        Ok(Arc::new(Self {
            pace: routes::Pace::new(own_shards, application.shard_count),
            bot,
            application,
            admission: admission::Admission::new(capacity),
            lateness: lateness::Lateness::new(),
            request_was_lost: Notify::new(),
            messages: messages::Messages::default(),
            channels: channels::Channels::default(),
            stopping: CancellationToken::new(),
            leaving: CancellationToken::new(),
            background: Semaphore::new(capacity),
            tasks: TaskTracker::new(),
        }))
    }

    /// Serves every shard, mending its connection as need be. Returns after [`Self::leave`].
    ///
    /// # Errors
    /// If Discord refuses the bot, or a shard cannot connect at the start.
    pub async fn stay_connected(self: &Arc<Self>, ready_limit: Duration) -> Result<(), Error> {
        let front = Arc::clone(self);
        let runtime = tokio::runtime::Handle::current();
        let receive = move |shard, event| {
            if let Some((ticket, request)) = incoming::read(event) {
                if let Some(server) = ticket.server() {
                    front.bot.uptime().note_route(server, shard);
                }
                runtime.spawn(Arc::clone(&front).answer(ticket, request));
            }
        };
        tokio::select! {
            ended = gateway::run(&self.application, &self.bot, Arc::new(receive), ready_limit, &self.leaving) => ended,
            never = self.watch_api() => match never {},
        }
    }

    /// Waits for what has been accepted. From now on, new requests are refused as busy.
    pub async fn drain(&self) {
        self.admission.close();
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    /// Has every shard close its session, without which the bot would look online for minutes.
    pub fn leave(&self) {
        self.leaving.cancel();
    }

    pub fn drop_expired_tokens(&self) {
        self.messages.drop_old();
        self.channels.drop_old();
    }
}
