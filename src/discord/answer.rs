//! Answers one interaction: in time, and changing nothing that cannot be shown.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::{timeout, timeout_at};

use super::admission::Crowding;
use super::courier::{CALLBACK_LIMIT, Courier};
use super::incoming::Ticket;
use super::lateness::LATE;
use super::rest::Sent;
use super::{FrontEnd, rest};
use crate::bot::{Reply, Response, Trouble};
use crate::command::Request;
use crate::model::{ChannelId, Notice, PlayerId, Refusal, ServerId};
use crate::view::{self, Answer, Audience, Surface};

/// Only a database that has gone silent, or the reset of a vast server, gets this far.
const HANDLER_LIMIT: Duration = Duration::from_mins(2);

/// For logs and metrics.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Outcome {
    Ok,
    Refused,
    Repeated,
    Busy,
    Dropped,
    Fault,
}

impl FrontEnd {
    pub(super) async fn answer(self: Arc<Self>, ticket: Ticket, request: Result<Request, Refusal>) {
        let command = request.as_ref().map_or("invalid", |request| request.command.name());
        let (channel, user) = ticket.sender.map_or((ChannelId(0), PlayerId(0)), |(place, user)| (place.channel, user));
        let is_private = request.as_ref().is_ok_and(|request| request.command.is_private());
        let mut courier = Courier::new(&self, &ticket, is_private);
        let pass = self.admission.admit(channel, user);
        let crowding = pass.as_ref().map_or_else(|&crowding| Some(crowding), |pass| pass.crowding);
        let is_too_late = ticket.received.elapsed() >= CALLBACK_LIMIT;
        if is_too_late || crowding.is_some_and(|crowding| crowding != Crowding::ByItsSender) {
            self.count_as_outage(ticket.server());
        }
        if is_too_late || crowding == Some(Crowding::Everywhere) {
            self.bot.metrics.note(Trouble::Overload);
        }
        let (outcome, delivery) = if is_too_late || pass.is_err() {
            (Outcome::Dropped, Ok(()))
        } else if crowding.is_some() {
            (Outcome::Busy, courier.deliver_failure(view::busy(self.audience(&ticket))).await)
        } else {
            self.bot.metrics.in_flight.inc();
            let worked = self.tasks.track_future(self.work(&mut courier, &ticket, request)).await;
            self.bot.metrics.in_flight.dec();
            worked
        };
        drop(pass);
        if crowding != Some(Crowding::ByItsSender) && delivery.as_ref().is_err_and(rest::Error::is_outage) {
            self.count_as_outage(ticket.server());
            self.bot.metrics.note(Trouble::Undelivered);
            self.answer_was_lost.notify_one();
        }
        self.record(&ticket, command, outcome, delivery);
    }

    async fn work(
        self: &Arc<Self>,
        courier: &mut Courier<'_>,
        ticket: &Ticket,
        request: Result<Request, Refusal>,
    ) -> (Outcome, Sent) {
        let is_late = self.lateness.came_late(ticket.id, ticket.received) || ticket.received.elapsed() > LATE;
        if is_late {
            self.count_as_outage(ticket.server());
        }
        // If in doubt, the means to answer is claimed before anything is done.
        if (is_late || self.lateness.are_answers_being_lost())
            && let Err(error) = courier.defer().await
        {
            return (Outcome::Dropped, Err(error));
        }
        let mut deciding = pin!(self.decide(ticket, request));
        let (outcome, answer, notices) = if let Ok(decided) = timeout_at(ticket.received + LATE, &mut deciding).await {
            decided
        } else {
            // This move must not lose to its own clock, and the next turn's runs unseen until it is shown.
            self.count_as_outage(ticket.server());
            let (decided, _) = tokio::join!(deciding, courier.defer());
            self.count_as_outage(ticket.server());
            decided
        };
        // Others hear at once, so that both players of a race see its board together.
        let posts = self.edit_messages(notices);
        let delivery = match answer {
            Some(answer) if outcome == Outcome::Fault => courier.deliver_failure(answer).await,
            Some(answer) => courier.deliver(answer).await,
            // Whichever process acted on it shows that.
            None => Ok(()),
        };
        // These may need the token that has just been answered.
        self.post_all(posts);
        (outcome, delivery)
    }

    async fn decide(
        &self,
        ticket: &Ticket,
        request: Result<Request, Refusal>,
    ) -> (Outcome, Option<Answer>, Vec<Notice>) {
        let rendering = async {
            let Response { reply, notices } = match request {
                Ok(request) => self.bot.handle(&request).await?,
                Err(refusal) => Response { reply: Reply::Refused(refusal), notices: Vec::new() },
            };
            let outcome = match reply {
                Reply::Refused(_) => Outcome::Refused,
                Reply::Repeated => Outcome::Repeated,
                _ => Outcome::Ok,
            };
            Ok::<_, crate::store::Fault>((outcome, view::render(&reply, self.audience(ticket)), notices))
        };
        // Boxed, so that this large state is freed before the long wait for Discord.
        match timeout(HANDLER_LIMIT, Box::pin(AssertUnwindSafe(rendering).catch_unwind())).await {
            Ok(Ok(Ok(decided))) => return decided,
            Ok(Ok(Err(fault))) => tracing::error!(%fault, "the database failed"),
            Ok(Err(_panic)) => tracing::error!("a handler crashed"),
            Err(_) => tracing::error!("a handler took too long"),
        }
        self.count_as_outage(ticket.server());
        (Outcome::Fault, Some(view::apology(self.audience(ticket))), Vec::new())
    }

    fn audience(&self, ticket: &Ticket) -> Audience {
        Audience { language: ticket.language, surface: Surface::Discord, now: self.bot.now() }
    }

    pub(super) fn count_as_outage(&self, server: Option<ServerId>) {
        if let Some(server) = server {
            self.bot.uptime().failed_to_serve(server, self.bot.now().steady);
        }
    }

    fn record(&self, ticket: &Ticket, command: &'static str, outcome: Outcome, delivery: Sent) {
        let (took, server) = (ticket.received.elapsed(), ticket.server().map(|server| server.0));
        let outcome: &str = outcome.into();
        self.bot.metrics.count_command(command, outcome, took);
        match delivery {
            Ok(()) => tracing::info!(command, outcome, server, ms = took.as_millis()),
            Err(error) => {
                self.bot.metrics.undelivered.inc();
                tracing::warn!(command, outcome, server, ms = took.as_millis(), %error, "undelivered");
            }
        }
    }
}
