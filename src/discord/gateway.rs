//! Runs serenity's gateway client, watches its shards, and drives the clocks of those connected.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ClientBuilder, Context, Event, GatewayIntents, RawEventHandler, UnknownEvent};
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::answer::Answerer;
use super::incoming::{self, Ticket};
use super::{Application, Error, FatalClose, Settings, identifies, shards};
use crate::bot::Bot;
use crate::model::Shards;

const TICK: Duration = Duration::from_secs(1);
const DRAIN_LIMIT: Duration = Duration::from_secs(6);

pub async fn run(
    application: Application,
    settings: &Settings,
    bot: Arc<Bot>,
    stop: &CancellationToken,
) -> Result<(), Error> {
    let answerer = Arc::new(Answerer::new(bot, application, settings.max_in_flight));
    let application = &answerer.application;
    let connected = Arc::new(Notify::new());
    let handler = Handler { answerer: Arc::clone(&answerer), connected: Arc::clone(&connected) };
    let building = ClientBuilder::new_with_http(application.rest.serenity_http(), GatewayIntents::empty())
        .raw_event_handler(handler);
    let Some(built) = stop.run_until_cancelled(building.into_future()).await else { return Ok(()) };
    let mut client = built.map_err(|error| failure(&error))?;
    // Had its own look-up failed, serenity would now dial the real gateway whatever DISCORD_API_URL says.
    client.ws_url.lock().await.clone_from(&application.gateway_url);
    let manager = Arc::clone(&client.shard_manager);

    let (report, reports) = watch::channel(Shards::default());
    // serenity takes this range's end as inclusive.
    let ids = *application.shard_ids.start()..*application.shard_ids.end();
    let ended = tokio::select! {
        ended = client.start_shard_range(ids, application.shard_count) => ended.map_err(|error| failure(&error)),
        error = shards::watch(&manager, application, settings.ready_limit, &answerer.bot, &connected, report) => Err(error),
        error = identifies::watch(application) => Err(error),
        never = run_clocks(&answerer, reports) => match never {},
        never = answerer.bot.keep_house() => match never {},
        () = stop.cancelled() => Ok(()),
    };
    if timeout(DRAIN_LIMIT, answerer.drain()).await.is_err() {
        tracing::warn!("stopping with some commands unanswered");
    }
    // It waits five seconds for each shard that is not listening.
    _ = timeout(TICK, manager.shutdown_all()).await;
    ended
}

fn failure(error: &serenity::Error) -> Error {
    match error {
        serenity::Error::Gateway(cause) => FatalClose::returned(cause).map(Error::Closed),
        _ => None,
    }
    .unwrap_or_else(|| Error::Gateway(error.to_string()))
}

async fn run_clocks(answerer: &Arc<Answerer>, reports: watch::Receiver<Shards>) -> Infallible {
    loop {
        sleep(TICK).await;
        let connected = reports.borrow().clone();
        let reachable = async {
            let request = Request::new(Route::Gateway, LightMethod::Get);
            answerer.application.rest.send(request, Instant::now() + TICK).await.is_ok()
        };
        match answerer.bot.sweep(&connected, reachable).await {
            // A slow edit must not hold up the next sweep.
            Ok(notices) => {
                for notice in notices {
                    let answerer = Arc::clone(answerer);
                    tokio::spawn(async move { answerer.redraw(&notice).await });
                }
            }
            Err(fault) => tracing::warn!(%fault, "the clocks are paused"),
        }
        answerer.drop_expired_tokens();
    }
}

struct Handler {
    answerer: Arc<Answerer>,
    connected: Arc<Notify>,
}

/// A raw handler is the only kind that hears of events that serenity cannot parse.
#[serenity::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, _: Context, event: Event) {
        match event {
            Event::InteractionCreate(event) => {
                if let Some((ticket, request)) = incoming::read(event.interaction) {
                    self.answerer.answer(ticket, request).await;
                }
            }
            Event::Ready(_) | Event::Resumed(_) => self.connected.notify_one(),
            Event::Unknown(event) => {
                // Its body may hold a token.
                tracing::warn!(kind = event.kind, "could not parse an event");
                if let Some(ticket) = ticket(&event) {
                    self.answerer.apologize(ticket).await;
                }
            }
            _ => {}
        }
    }
}

fn ticket(event: &UnknownEvent) -> Option<Ticket> {
    let body = Some(&event.value).filter(|_| event.kind == "INTERACTION_CREATE")?;
    let id = body.get("id")?.as_str()?.parse::<std::num::NonZeroU64>().ok()?.into();
    Some(Ticket { id, token: body.get("token")?.as_str()?.to_owned(), is_click: false })
}
