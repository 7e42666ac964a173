//! Who the bot is, learnt before any socket opens. This is also the test of its token.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Map, Value};
use serenity::all::{ApplicationId, Permissions};
use serenity::http::{LightMethod, Request, Route};

use super::rest::Rest;
use super::{Error, Settings};

/// How long a request at start-up is retried, unless Discord names a longer wait.
const PATIENCE: Duration = Duration::from_secs(3);
/// Of the day's gateway logins, these are never spent.
pub const RESERVED_LOGINS: u64 = 50;
const USER_INSTALL: &str = "1";

pub struct Application {
    pub(super) rest: Rest,
    pub(super) id: ApplicationId,
    pub(crate) name: String,
    pub(super) allows_user_installs: bool,
    pub(super) gateway: Gateway,
    pub(super) shard_count: u32,
    pub(super) shard_ids: RangeInclusive<u32>,
}

/// Only the fields that we use, since serenity's own type refuses some that Discord sends.
#[derive(Deserialize)]
struct Profile {
    id: ApplicationId,
    name: String,
    interactions_endpoint_url: Option<String>,
    integration_types_config: Option<Map<String, Value>>,
}

#[derive(Deserialize)]
pub struct Gateway {
    pub url: String,
    shards: u32,
    #[serde(rename = "session_start_limit")]
    pub logins: LoginLimit,
}

/// Discord's own count, so it covers every process and every restart.
#[derive(Clone, Copy, Deserialize)]
pub struct LoginLimit {
    pub total: u64,
    pub remaining: u64,
    /// In milliseconds.
    pub reset_after: u64,
    pub max_concurrency: u32,
}

impl Gateway {
    pub async fn look_up(rest: &Rest) -> Result<Self, Error> {
        let request = Request::new(Route::GatewayBot, LightMethod::Get);
        rest.fetch_at_start(request, PATIENCE).await.map_err(|cause| Error::request("find the gateway", cause))
    }
}

impl Application {
    /// Asks Discord whose token this is, and whether the bot may connect.
    ///
    /// # Errors
    /// If the token is missing or wrong, or connecting would be useless or unsafe.
    pub async fn log_in(settings: &Settings) -> Result<Self, Error> {
        let token = settings.token.as_ref().ok_or(Error::NoToken)?;
        let rest = Rest::new(token, settings.api_url.clone()).map_err(|cause| Error::request("set up HTTP", cause))?;
        let request = Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get);
        let profile: Profile =
            rest.fetch_at_start(request, PATIENCE).await.map_err(|cause| Error::request("log in", cause))?;
        if profile.interactions_endpoint_url.is_some_and(|url| !url.is_empty()) {
            return Err(Error::EndpointSet);
        }
        let gateway = Gateway::look_up(&rest).await?;
        let shard_count = settings.shard_count.unwrap_or(gateway.shards).max(1);
        let shard_ids = settings.shard_ids.clone().unwrap_or(0..=shard_count - 1);
        let LoginLimit { remaining, reset_after, .. } = gateway.logins;
        if remaining < RESERVED_LOGINS + shard_ids.clone().count() as u64 {
            return Err(Error::FewLogins { remaining, wait: Duration::from_mins(reset_after.div_ceil(60_000)).into() });
        }
        let allows_user_installs =
            profile.integration_types_config.is_some_and(|types| types.contains_key(USER_INSTALL));
        Ok(Self { rest, id: profile.id, name: profile.name, allows_user_installs, gateway, shard_count, shard_ids })
    }

    /// Only schedules and a quiz's file need the permissions that it asks for.
    pub(crate) fn invite_link(&self) -> String {
        let permissions = Permissions::VIEW_CHANNEL
            | Permissions::SEND_MESSAGES
            | Permissions::SEND_MESSAGES_IN_THREADS
            | Permissions::ATTACH_FILES;
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.id,
            permissions.bits()
        )
    }
}
