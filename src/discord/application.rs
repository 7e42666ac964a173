//! Who the bot is, learnt before any socket opens. This is also the test of its token.

use std::ops::RangeInclusive;
use std::time::Duration;

use reqwest::StatusCode;
use serde::de::DeserializeOwned;
use serenity::all::{ApplicationId, BotGateway, CurrentApplicationInfo, InstallationContext};
use serenity::http::{LightMethod, Request, Route};

use super::rest::Rest;
use super::{Error, Settings, identifies};

/// How long a request at start-up is retried.
const PATIENCE: Duration = Duration::from_secs(3);

pub struct Application {
    pub(super) rest: Rest,
    pub(super) id: ApplicationId,
    pub(crate) name: String,
    pub(super) allows_user_installs: bool,
    pub(super) gateway_url: String,
    pub(super) shard_count: u32,
    pub(super) shard_ids: RangeInclusive<u32>,
}

impl Application {
    /// Asks Discord whose token this is, and whether the bot may connect.
    ///
    /// # Errors
    /// If the token is missing or wrong, or connecting would be useless or unsafe.
    pub async fn log_in(settings: &Settings) -> Result<Self, Error> {
        let token = settings.token.as_ref().ok_or(Error::NoToken)?;
        let rest = Rest::new(token, settings.api_url.clone())
            .map_err(|cause| Error::Request { action: "set up HTTP", cause })?;
        let info: CurrentApplicationInfo = get(&rest, Route::Oauth2ApplicationCurrent, "log in").await?;
        if info.interactions_endpoint_url.is_some_and(|url| !url.is_empty()) {
            return Err(Error::EndpointSet);
        }
        let gateway = gateway(&rest).await?;
        let shard_count = settings.shard_count.unwrap_or(gateway.shards).max(1);
        let shard_ids = settings.shard_ids.clone().unwrap_or(0..=shard_count - 1);
        identifies::require_reserve(&gateway.session_start_limit, shard_ids.clone().count() as u64)?;
        Ok(Self {
            rest,
            id: info.id,
            name: info.name,
            allows_user_installs: info.integration_types_config.contains_key(&InstallationContext::User),
            gateway_url: gateway.url,
            shard_count,
            shard_ids,
        })
    }

    pub(crate) fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions=0",
            self.id
        )
    }
}

pub async fn gateway(rest: &Rest) -> Result<BotGateway, Error> {
    get(rest, Route::GatewayBot, "find the gateway").await
}

async fn get<T: DeserializeOwned>(rest: &Rest, route: Route<'_>, action: &'static str) -> Result<T, Error> {
    rest.fetch(Request::new(route, LightMethod::Get), PATIENCE).await.map_err(|cause| match cause.status() {
        Some(StatusCode::UNAUTHORIZED) => Error::BadToken,
        _ => Error::Request { action, cause },
    })
}
