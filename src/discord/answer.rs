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
use super::{FrontEnd, rest};
use crate::bot::{Reply, Response, Trouble};
use crate::command::Request;
use crate::model::{ChannelId, Notice, PlayerId, Refusal};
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
        let mut courier = Courier::new(&self, &ticket);
        let pass = self.admission.admit(channel, user);
        let crowding = pass.as_ref().map_or_else(|&crowding| Some(crowding), |pass| pass.crowding);
        let is_too_late = ticket.received.elapsed() >= CALLBACK_LIMIT;
        if is_too_late || crowding.is_some_and(|crowding| crowding != Crowding::ByItsSender) {
            self.count_as_outage(&ticket);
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
        self.record(&ticket, command, outcome, delivery);
    }

    async fn work(
        self: &Arc<Self>,
        courier: &mut Courier<'_>,
        ticket: &Ticket,
        request: Result<Request, Refusal>,
    ) -> (Outcome, Result<(), rest::Error>) {
        let private = request.as_ref().is_ok_and(|request| request.command.is_private());
        let is_late = self.lateness.came_late(ticket.id, ticket.received) || ticket.received.elapsed() > LATE;
        if is_late {
            self.count_as_outage(ticket);
        }
        // If in doubt, the means to answer is claimed before anything is done.
        if (is_late || self.lateness.are_answers_being_lost())
            && let Err(error) = courier.defer(private).await
        {
            return (Outcome::Dropped, Err(error));
        }
        let mut deciding = pin!(self.decide(ticket, request));
        let ((outcome, answer, notices), deferral) =
            if let Ok(decided) = timeout_at(ticket.received + LATE, &mut deciding).await {
                (decided, Ok(()))
            } else {
                let decided = tokio::join!(deciding, courier.defer(private));
                // The next turn's clock has been running unseen.
                self.count_as_outage(ticket);
                decided
            };
        // Others hear at once, so that both players of a race see its board together.
        let posts = self.edit_messages(notices);
        let delivery = match (deferral, answer) {
            (Err(error), _) => Err(error),
            (Ok(()), Some(answer)) if outcome == Outcome::Fault => courier.deliver_failure(answer).await,
            (Ok(()), Some(answer)) => courier.deliver(answer).await,
            (Ok(()), None) => courier.withdraw().await,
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
        self.count_as_outage(ticket);
        (Outcome::Fault, Some(view::apology(self.audience(ticket))), Vec::new())
    }

    fn audience(&self, ticket: &Ticket) -> Audience {
        Audience { language: ticket.language, surface: Surface::Discord, now: self.bot.now() }
    }

    fn count_as_outage(&self, ticket: &Ticket) {
        if let Some((place, _)) = ticket.sender {
            self.bot.uptime().failed_to_serve(place.server, self.bot.now().steady);
        }
    }

    fn record(&self, ticket: &Ticket, command: &'static str, outcome: Outcome, delivery: Result<(), rest::Error>) {
        let (took, server) = (ticket.received.elapsed(), ticket.sender.map(|(place, _)| place.server.0));
        let outcome: &str = outcome.into();
        self.bot.metrics.count_command(command, outcome, took);
        match delivery {
            Ok(()) => tracing::info!(command, outcome, server, ms = took.as_millis()),
            Err(error) => {
                if error.is_outage() {
                    self.count_as_outage(ticket);
                    self.bot.metrics.note(Trouble::Undelivered);
                }
                self.bot.metrics.undelivered.inc();
                tracing::warn!(command, outcome, server, ms = took.as_millis(), %error, "undelivered");
            }
        }
    }
}
