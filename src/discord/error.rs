//! Why the bot cannot start or go on, and how to mend it.

use serenity::all::GuildId;

use super::rest;
use crate::store::Fault;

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
    FewLogins { remaining: u64, wait: humantime::Duration },
    #[error(
        "shard {shard} was not ready within {limit} of its first try. Check that this machine can reach {url}. Last: {cause}"
    )]
    NotReady { shard: u32, limit: humantime::Duration, url: String, cause: String },
    #[error("Discord closed the gateway with code {code}: {remedy}")]
    Closed { code: u16, remedy: &'static str },
    #[error("the database failed: {0}")]
    Store(Fault),
}

impl Error {
    pub(super) fn request(action: &'static str, cause: rest::Error) -> Self {
        if cause.status() == Some(reqwest::StatusCode::UNAUTHORIZED) {
            Self::BadToken
        } else {
            Self::Request { action, cause }
        }
    }
}
