//! The Discord front end, and all use of serenity.

mod admission;
mod answer;
mod api_watch;
mod application;
mod courier;
mod definitions;
mod error;
mod gateway;
mod incoming;
mod lateness;
mod live;
mod message;
mod notices;
mod payload;
mod register;
mod rest;
mod webhooks;

use std::num::NonZeroU64;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use secrecy::SecretString;
use serenity::all::GuildId;
use tokio::sync::{Notify, Semaphore};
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
    answer_was_lost: Notify,
    live: live::LiveMessages,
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
    pub async fn start(application: Application, settings: &Settings, bot: Arc<Bot>) -> Result<Arc<Self>, Error> {
        register::register(&application, settings.test_server.map(GuildId::from), bot.store()).await?;
        let capacity = admission::capacity(settings.max_in_flight);
        Ok(Arc::new(Self {
            bot,
            application,
            admission: admission::Admission::new(capacity),
            lateness: lateness::Lateness::new(),
            answer_was_lost: Notify::new(),
            live: live::LiveMessages::default(),
            background: Semaphore::new(capacity),
            tasks: TaskTracker::new(),
        }))
    }

    /// Serves every shard, mending its connection as need be. Returns only if the bot must stop.
    pub async fn stay_connected(self: &Arc<Self>, ready_limit: Duration) -> Error {
        let (front, runtime) = (Arc::clone(self), tokio::runtime::Handle::current());
        let receive = move |shard, event| {
            if let Some((ticket, request)) = incoming::read(event) {
                if let Some(server) = ticket.server() {
                    front.bot.uptime().note_route(server, shard);
                }
                runtime.spawn(Arc::clone(&front).answer(ticket, request));
            }
        };
        tokio::select! {
            error = gateway::run(&self.application, &self.bot, Arc::new(receive), ready_limit) => error,
            never = self.watch_api() => match never {},
        }
    }

    /// Waits for what has been accepted. From now on, new requests are refused as busy.
    pub async fn drain(&self) {
        self.admission.close();
        self.tasks.close();
        self.tasks.wait().await;
    }

    pub fn drop_expired_tokens(&self) {
        self.live.drop_expired();
    }
}
