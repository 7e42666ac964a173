//! Sends serenity's requests with timeouts and retries. Its own client has neither, keeps a bucket
//! for every interaction for ever, and ignores `DISCORD_API_URL` unless its rate limiter is off.

use std::time::Duration;

use reqwest::{Client, StatusCode};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::http::{Http, HttpBuilder, Request};
use tokio::time::{Instant, sleep};

use crate::bot::StatusCounts;

const REQUEST_LIMIT: Duration = Duration::from_secs(10);
const CONNECT_LIMIT: Duration = Duration::from_secs(3);
const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_MESSAGE: u32 = 10008;
const UNKNOWN_WEBHOOK: u32 = 10015;
const EXPIRED_TOKEN: u32 = 50027;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const UNKNOWN_INTERACTION: u32 = 10062;
const ALREADY_ANSWERED: u32 = 40060;
const INVALID_BODY: u32 = 50035;

/// An error never holds a URL, since an interaction's URL holds its token.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Discord answered {status}: {message} (code {code})")]
    Refused { status: StatusCode, code: u32, message: String, retry_after: Option<Duration> },
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
    #[error("the connection to Discord broke: {0}")]
    Broken(String),
    #[error("the request to Discord timed out")]
    TimedOut,
    #[error("another process has answered, in a message that cannot be found")]
    AnsweredElsewhere,
    #[error("Discord's answer could not be read: {0}")]
    Unreadable(String),
}

pub type Sent<T = ()> = Result<T, Error>;

impl Error {
    pub fn status(&self) -> Option<StatusCode> {
        match self {
            Self::Refused { status, .. } => Some(*status),
            _ => None,
        }
    }

    fn has_code(&self, codes: &[u32]) -> bool {
        matches!(self, Self::Refused { code, .. } if codes.contains(code))
    }

    pub fn is_temporary(&self) -> bool {
        self.pause(Duration::ZERO).is_some()
    }

    /// Whether the network or a delay is to blame, as opposed to anything that somebody did.
    pub fn is_lost(&self) -> bool {
        self.is_temporary() || self.has_code(&[UNKNOWN_INTERACTION, UNKNOWN_WEBHOOK])
    }

    pub fn may_have_been_carried_out(&self) -> bool {
        let is_from_a_gateway =
            |status: StatusCode| status.is_server_error() && status != StatusCode::SERVICE_UNAVAILABLE;
        matches!(self, Self::Broken(_) | Self::TimedOut) || self.status().is_some_and(is_from_a_gateway)
    }

    pub fn is_already_answered(&self) -> bool {
        self.has_code(&[ALREADY_ANSWERED])
    }

    pub fn is_our_mistake(&self) -> bool {
        self.has_code(&[INVALID_BODY])
    }

    pub fn is_about_a_deleted_message(&self) -> bool {
        self.has_code(&[UNKNOWN_MESSAGE])
    }

    pub fn is_about_the_token(&self) -> bool {
        self.has_code(&[UNKNOWN_WEBHOOK, EXPIRED_TOKEN])
    }

    pub fn is_about_the_channel(&self) -> bool {
        self.has_code(&[UNKNOWN_CHANNEL]) || self.status() == Some(StatusCode::FORBIDDEN)
    }

    /// How long to wait before trying again; `None` if that cannot help.
    pub fn pause(&self, backoff: Duration) -> Option<Duration> {
        match self {
            Self::Refused { status, retry_after, .. } => (status.is_server_error()
                || *status == StatusCode::TOO_MANY_REQUESTS)
                .then(|| backoff.max(retry_after.unwrap_or_default())),
            Self::Unreachable(_) | Self::Broken(_) | Self::TimedOut => Some(backoff),
            Self::Unreadable(_) | Self::AnsweredElsewhere => None,
        }
    }
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        let cause = causes.last().map(ToString::to_string).unwrap_or_default();
        if error.is_connect() { Self::Unreachable(cause) } else { Self::Broken(cause) }
    }
}

pub struct Rest {
    client: Client,
    authorization: SecretString,
    api_url: Option<String>,
    /// Where to count the answers that bring Discord closer to banning this address.
    pub invalid_requests: StatusCounts,
}

impl Rest {
    pub fn new(token: &SecretString, api_url: Option<String>) -> Result<Self, Error> {
        let builder = Client::builder()
            .timeout(REQUEST_LIMIT)
            .connect_timeout(CONNECT_LIMIT)
            .redirect(reqwest::redirect::Policy::none());
        let client = if api_url.is_some() { builder.no_proxy() } else { builder }.build()?;
        let authorization = format!("Bot {}", token.expose_secret()).into();
        Ok(Self { client, authorization, api_url, invalid_requests: StatusCounts::default() })
    }

    /// serenity's gateway client wants one of these. Its proxy is no URL, so the one request that
    /// it tries fails at once, and a reconnect need not wait for it.
    pub fn idle_serenity_http(&self) -> Http {
        let builder = HttpBuilder::new(self.authorization.expose_secret()).client(self.client.clone());
        builder.ratelimiter_disabled(true).proxy("nowhere").build()
    }

    /// Tries again after a 5xx, a 429 or a broken connection, but never starts a try after `deadline`.
    pub async fn send(&self, request: Request<'_>, deadline: Instant) -> Result<Vec<u8>, Error> {
        self.send_while(request, deadline, |_| true).await
    }

    /// Tries again only while the request has surely not been carried out, since it must not be twice.
    pub async fn send_once(&self, request: Request<'_>, deadline: Instant) -> Result<Vec<u8>, Error> {
        self.send_while(request, deadline, |error| !error.may_have_been_carried_out()).await
    }

    async fn send_while(
        &self,
        request: Request<'_>,
        deadline: Instant,
        may_retry: fn(&Error) -> bool,
    ) -> Result<Vec<u8>, Error> {
        let mut backoff = FIRST_PAUSE;
        loop {
            let error = match self.try_once(request.clone()).await {
                // An earlier try got through after all.
                Err(error) if error.is_already_answered() && backoff > FIRST_PAUSE => return Ok(Vec::new()),
                Err(error) => error,
                Ok(body) => return Ok(body),
            };
            match error.pause(backoff).filter(|_| may_retry(&error)) {
                Some(pause) if pause < deadline.saturating_duration_since(Instant::now()) => sleep(pause).await,
                _ => return Err(error),
            }
            backoff *= 2;
        }
    }

    async fn fetch<T: DeserializeOwned>(&self, request: Request<'_>, within: Duration) -> Result<T, Error> {
        let body = self.send(request, Instant::now() + within).await?;
        serde_json::from_slice(&body).map_err(|error| Error::Unreadable(error.to_string()))
    }

    /// As [`Self::fetch`], but it waits as long as a 429 says. Exiting would only have a supervisor ask again sooner.
    pub async fn fetch_at_start<T: DeserializeOwned>(
        &self,
        request: Request<'_>,
        within: Duration,
    ) -> Result<T, Error> {
        loop {
            match self.fetch(request.clone(), within).await {
                Err(Error::Refused { status: StatusCode::TOO_MANY_REQUESTS, retry_after: Some(wait), .. }) => {
                    tracing::warn!(seconds = wait.as_secs(), "Discord is limiting requests; waiting");
                    sleep(wait.max(FIRST_PAUSE)).await;
                }
                fetched => return fetched,
            }
        }
    }

    pub async fn try_once(&self, request: Request<'_>) -> Result<Vec<u8>, Error> {
        let built = request.build(&self.client, self.authorization.expose_secret(), self.api_url.as_deref());
        let response = built.map_err(|error| Error::Unreachable(error.to_string()))?.send().await?;
        let status = response.status();
        let header =
            response.headers().get(reqwest::header::RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
        let body = response.bytes().await?;
        if status.is_success() {
            return Ok(body.into());
        }
        if matches!(status, StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN | StatusCode::TOO_MANY_REQUESTS) {
            self.invalid_requests.get_or_create(&[("status", status.as_u16())]).inc();
        }
        let Complaint { code, mut message, retry_after, errors } = serde_json::from_slice(&body).unwrap_or_default();
        if let Some(errors) = errors {
            message = format!("{message} {errors}").chars().take(1000).collect();
        }
        let retry_after = retry_after.or(header).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Err(Error::Refused { status, code, message, retry_after })
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    /// Which fields of an invalid body are wrong, and why.
    errors: Option<serde_json::Value>,
}
