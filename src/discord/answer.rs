//! Answers one interaction: in time, with the right visibility, whatever goes wrong.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use serenity::all::MessageId;
use serenity::http::{LightMethod, Request as HttpRequest, Route};
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout};

use super::boards::Boards;
use super::incoming::Ticket;
use super::message::{self, Callback};
use super::{Application, rest};
use crate::bot::{Bot, Reply};
use crate::command::Request;
use crate::model::Refusal;
use crate::view::{self, Answer, Screen};

const DEFER_AFTER: Duration = Duration::from_secs(2);
/// Discord's limit for the first response.
const CALLBACK_LIMIT: Duration = Duration::from_secs(3);
/// How long an edit or a follow-up is retried.
const PATIENCE: Duration = Duration::from_secs(20);
/// Only a database that has gone silent, or the reset of a vast server, gets this far.
const HANDLER_LIMIT: Duration = Duration::from_mins(2);

pub struct Answerer {
    pub bot: Arc<Bot>,
    pub application: Application,
    boards: Boards,
    max_in_flight: u32,
    working: Semaphore,
    /// Saying "busy" is work too, so it has a bound of its own.
    refusing: Semaphore,
}

/// How an interaction was deferred.
#[derive(Clone, Copy, PartialEq)]
enum Deferral {
    Click,
    Thinking { private: bool },
}

impl Answerer {
    pub fn new(bot: Arc<Bot>, application: Application, max_in_flight: u32) -> Self {
        let (working, refusing) = (Semaphore::new(max_in_flight as usize), Semaphore::new(max_in_flight as usize));
        Self { bot, application, boards: Boards::default(), max_in_flight, working, refusing }
    }

    /// Waits for the work in flight. From its first poll, new requests are refused as busy.
    pub async fn drain(&self) {
        _ = self.working.acquire_many(self.max_in_flight).await.map(tokio::sync::SemaphorePermit::forget);
    }

    pub async fn answer(&self, ticket: Ticket, request: Result<Request, Refusal>) {
        let received = Instant::now();
        let command = request.as_ref().map_or("invalid", |request| request.command.name());
        let server = request.as_ref().ok().map(|request| request.place.server.0);
        let (outcome, delivery) = if let Ok(_working) = self.working.try_acquire() {
            self.work(ticket, request, received).await
        } else if let Ok(_refusing) = self.refusing.try_acquire() {
            ("busy", self.deliver(ticket, view::busy(), None, received).await)
        } else {
            ("dropped", Ok(()))
        };
        let took = received.elapsed();
        self.bot.metrics.count_command(command, outcome, took);
        match delivery {
            Ok(()) => tracing::info!(command, outcome, server, ms = took.as_millis()),
            Err(error) => {
                self.bot.metrics.undelivered.inc();
                tracing::warn!(command, outcome, server, ms = took.as_millis(), %error, "undelivered");
            }
        }
    }

    async fn work(
        &self,
        ticket: Ticket,
        request: Result<Request, Refusal>,
        received: Instant,
    ) -> (&'static str, Result<(), rest::Error>) {
        let private = request.as_ref().is_ok_and(|request| request.command.is_private());
        let mut deciding = pin!(self.decide(request));
        let ((outcome, answer), deferral) = if let Ok(decided) = timeout(DEFER_AFTER, &mut deciding).await {
            (decided, Ok(None))
        } else {
            tokio::join!(deciding, self.defer(&ticket, private, received))
        };
        let delivery = match (answer, deferral) {
            (_, Err(error)) => Err(error),
            (Some(answer), Ok(deferral)) => self.deliver(ticket, answer, deferral, received).await,
            (None, Ok(Some(Deferral::Thinking { .. }))) => {
                self.original(&ticket.token, LightMethod::Delete, None).await
            }
            (None, Ok(_)) => Ok(()),
        };
        (outcome, delivery)
    }

    /// The outcome for logs and metrics, and the answer.
    async fn decide(&self, request: Result<Request, Refusal>) -> (&'static str, Option<Answer>) {
        let rendering = async {
            let reply = match request {
                Ok(request) => self.bot.handle(&request).await?,
                Err(refusal) => Reply::Refused(refusal),
            };
            let outcome = match reply {
                Reply::Refused(_) => "refused",
                Reply::Repeated => "repeated",
                _ => "ok",
            };
            Ok::<_, crate::store::Fault>((outcome, view::render(&reply)))
        };
        match timeout(HANDLER_LIMIT, AssertUnwindSafe(rendering).catch_unwind()).await {
            Ok(Ok(Ok(decided))) => return decided,
            Ok(Ok(Err(fault))) => tracing::error!(%fault, "the database failed"),
            Ok(Err(_panic)) => tracing::error!("a handler crashed"),
            Err(_) => tracing::error!("a handler took too long"),
        }
        ("fault", Some(view::apology()))
    }

    async fn defer(&self, ticket: &Ticket, private: bool, received: Instant) -> Result<Option<Deferral>, rest::Error> {
        let (callback, deferral) = if ticket.is_click {
            (Callback::DeferReplace, Deferral::Click)
        } else {
            (Callback::DeferSend { private }, Deferral::Thinking { private })
        };
        self.callback(ticket, callback, received).await.map(|()| Some(deferral))
    }

    async fn deliver(
        &self,
        ticket: Ticket,
        answer: Answer,
        deferral: Option<Deferral>,
        received: Instant,
    ) -> Result<(), rest::Error> {
        let (screen, token) = (&answer.screen, &ticket.token);
        // "Thinking" can become the answer only if it has the right visibility and nobody must be notified.
        let fits_thinking = deferral == Some(Deferral::Thinking { private: screen.private }) && screen.ping.is_none();
        let follow_up = match deferral {
            None if answer.in_place => self.callback(&ticket, Callback::Replace(screen), received).await.map(|()| None),
            None => self.callback(&ticket, Callback::Send(screen), received).await.map(|()| None),
            Some(_) if answer.in_place || fits_thinking => {
                self.original(token, LightMethod::Patch, message::edit(screen)).await.map(|()| None)
            }
            Some(Deferral::Click) => self.follow_up(token, screen).await.map(Some),
            Some(Deferral::Thinking { .. }) => {
                self.original(token, LightMethod::Delete, None).await?;
                self.follow_up(token, screen).await.map(Some)
            }
        }?;
        self.boards.note(screen, token, follow_up, received);
        if let Some(screen) = &answer.then {
            let follow_up = self.follow_up(token, screen).await?;
            self.boards.note(screen, token, Some(follow_up), received);
        }
        Ok(())
    }

    /// For an interaction that serenity could not parse.
    pub async fn apologize(&self, ticket: Ticket) {
        if let Ok(_refusing) = self.refusing.try_acquire() {
            _ = self.deliver(ticket, view::apology(), None, Instant::now()).await;
        }
    }

    /// Redraws the message of a game or challenge that ended without a click, if Discord still allows it.
    pub async fn redraw(&self, notice: &Reply) {
        let Some(Answer { screen, .. }) = view::render(notice) else { return };
        let Some((token, follow_up)) = self.boards.find(&screen) else { return };
        let application_id = self.application.id;
        let route = match follow_up {
            Some(message_id) => Route::WebhookFollowupMessage { application_id, token: &token, message_id },
            None => Route::WebhookOriginalInteractionResponse { application_id, token: &token },
        };
        if let Err(error) = self.send(route, LightMethod::Patch, message::edit(&screen)).await {
            tracing::debug!(%error, "could not redraw a board; its next click will");
        }
    }

    pub fn drop_expired_tokens(&self) {
        self.boards.drop_expired();
    }

    async fn callback(&self, ticket: &Ticket, callback: Callback<'_>, received: Instant) -> Result<(), rest::Error> {
        let route = Route::InteractionResponse { interaction_id: ticket.id, token: &ticket.token };
        let request = HttpRequest::new(route, LightMethod::Post).body(callback.body());
        self.application.rest.send(request, received + CALLBACK_LIMIT).await.map(drop)
    }

    async fn original(&self, token: &str, method: LightMethod, body: Option<Vec<u8>>) -> Result<(), rest::Error> {
        self.send(
            Route::WebhookOriginalInteractionResponse { application_id: self.application.id, token },
            method,
            body,
        )
        .await
    }

    async fn send(&self, route: Route<'_>, method: LightMethod, body: Option<Vec<u8>>) -> Result<(), rest::Error> {
        self.application
            .rest
            .send(HttpRequest::new(route, method).body(body), Instant::now() + PATIENCE)
            .await
            .map(drop)
    }

    async fn follow_up(&self, token: &str, screen: &Screen) -> Result<MessageId, rest::Error> {
        #[derive(serde::Deserialize)]
        struct Sent {
            id: MessageId,
        }
        let route = Route::WebhookFollowupMessages { application_id: self.application.id, token };
        let request = HttpRequest::new(route, LightMethod::Post).body(message::follow_up(screen));
        self.application.rest.fetch(request, PATIENCE).await.map(|sent: Sent| sent.id)
    }
}
