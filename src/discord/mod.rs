//! The Discord front end, and all use of serenity.

mod answer;
mod application;
mod boards;
mod closes;
mod gateway;
mod identifies;
mod incoming;
mod message;
mod register;
mod rest;
mod shards;

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use secrecy::SecretString;
use serenity::all::GuildId;
use tokio_util::sync::CancellationToken;

pub use application::Application;
pub use closes::{FatalClose, watch_for_fatal_closes};

use crate::bot::Bot;
use crate::store::Fault;

#[derive(Clone)]
pub struct Settings {
    pub token: Option<SecretString>,
    pub test_server: Option<std::num::NonZeroU64>,
    /// Scheme, host and port only.
    pub api_url: Option<String>,
    /// `None`: as Discord advises.
    pub shard_count: Option<u32>,
    /// `None`: all.
    pub shard_ids: Option<RangeInclusive<u32>>,
    pub ready_limit: Duration,
    pub max_in_flight: u32,
}

/// Why the bot cannot start or go on, and how to mend it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "DISCORD_TOKEN is not set.\n\
         To get a token, open https://discord.com/developers/applications, choose New Application, then Bot, then Reset Token.\n\
         Put it in a file named .env in this folder, as DISCORD_TOKEN=your-token.\n\
         To play right now with no token, run: nimbot play (from the source: cargo run -- play)"
    )]
    NoToken,
    #[error(
        "Discord refused DISCORD_TOKEN. Get a new token in the developer portal, under Bot, with Reset Token. A DISCORD_TOKEN in the environment overrides the one in .env"
    )]
    BadToken,
    #[error("could not {action}: {cause}")]
    Request { action: &'static str, cause: rest::Error },
    #[error(
        "this application has an Interactions Endpoint URL, so Discord would send nimbot nothing. Clear it in the developer portal, under General Information"
    )]
    EndpointSet,
    #[error(
        "the bot is not in the server {server} that DISCORD_GUILD_ID names. Check the id, or invite the bot and start again: {invite}"
    )]
    NotInvited { server: GuildId, invite: String },
    #[error(
        "Discord allows only {remaining} more gateway logins today, and resets the token at none. Find what keeps reconnecting, and start again in {wait}"
    )]
    FewIdentifies { remaining: u64, wait: humantime::Duration },
    #[error(
        "{0} gateway logins were spent within ten minutes. Stopping before the daily limit resets the token; look for a second copy of the bot in a restart loop"
    )]
    IdentifyLoop(u64),
    #[error("shard {shard} was not ready within {limit} of its first try. Check that this machine can reach {url}")]
    NotReady { shard: u32, limit: humantime::Duration, url: String },
    #[error(transparent)]
    Closed(#[from] FatalClose),
    #[error("the gateway client failed: {0}")]
    Gateway(String),
    #[error("the database failed: {0}")]
    Store(Fault),
}

/// Registers the commands and serves them until `stop`, then finishes what is in flight.
///
/// # Errors
/// If Discord refuses the bot, or going on could cost it its token.
pub async fn serve(
    application: Application,
    settings: &Settings,
    bot: Arc<Bot>,
    stop: &CancellationToken,
) -> Result<(), Error> {
    let registered = stop.run_until_cancelled(register::register(
        &application,
        settings.test_server.map(GuildId::from),
        bot.store(),
    ));
    match registered.await.transpose()? {
        Some(()) => gateway::run(application, settings, bot, stop).await,
        None => Ok(()),
    }
}
