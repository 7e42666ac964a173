//! Answers one interaction: in time, and changing nothing that cannot be shown.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::{timeout, timeout_at};

use super::FrontEnd;
use super::admission::Crowding;
use super::courier::{CALLBACK_LIMIT, Courier, Parcel};
use super::incoming::Ticket;
use super::lateness::LATE;
use super::rest::Sent;
use crate::bot::{Reply, Response, Trouble};
use crate::command::{Command, Control, Request};
use crate::model::{Cause, ChannelId, Incident, PlayerId, Refusal};
use crate::store::Fault;
use crate::view::{self, Audience, Surface};

/// Only a database that has gone silent, or the reset of a vast server, gets this far.
const HANDLER_LIMIT: Duration = Duration::from_mins(2);

/// How a request ended, as logs and metrics count it.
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

/// What has come of handling a request.
enum Decision {
    Answer(Outcome, Parcel),
    Repeated,
    ActedElsewhere,
    Failed,
}

impl FrontEnd {
    pub(super) async fn answer(self: Arc<Self>, ticket: Ticket, request: Result<Request, Refusal>) {
        let command = request.as_ref().map(|request| &request.command).ok();
        let mut courier = Courier::new(&self, &ticket, command.is_some_and(Command::is_private));
        let (channel, user) = ticket.sender.map_or((ChannelId(0), PlayerId(0)), |(place, user)| (place.channel, user));
        let pass = self.admission.admit(channel, user);
        let crowding = pass.as_ref().map_or_else(|&crowding| Some(crowding), |pass| pass.crowding);
        let is_too_late = ticket.token.issued.elapsed() >= CALLBACK_LIMIT;
        let turned_away = match crowding {
            Some(Crowding::ByItsSender) => Some(Cause::OwnFlood),
            _ if is_too_late => Some(Cause::Overload),
            Some(Crowding::Everywhere) => Some(Cause::Overload),
            Some(Crowding::InItsChannel) => Some(Cause::CrowdedChannel),
            None => None,
        };
        if let Some(cause) = turned_away {
            self.report(&ticket, cause);
        }
        let (outcome, delivery) = if is_too_late || pass.is_err() {
            (Outcome::Dropped, Ok(()))
        } else if turned_away.is_some() {
            (Outcome::Busy, Box::pin(courier.deliver_failure(view::busy(self.audience(&ticket)))).await)
        } else {
            self.bot.metrics.in_flight.inc();
            let (outcome, delivery) = self.tasks.track_future(self.work(&mut courier, &ticket, &request)).await;
            self.bot.metrics.in_flight.dec();
            // A move that was refused would have been no move, had its answer arrived.
            if let Some(error) = delivery.as_ref().err().filter(|_| outcome != Outcome::Refused) {
                self.report(&ticket, if error.is_lost() { Cause::LostAnswer } else { Cause::RefusedAnswer });
            }
            (outcome, delivery)
        };
        drop(pass);
        self.record(&ticket, command.map_or("invalid", Command::name), outcome, delivery);
    }

    async fn work(
        self: &Arc<Self>,
        courier: &mut Courier<'_>,
        ticket: &Ticket,
        request: &Result<Request, Refusal>,
    ) -> (Outcome, Sent) {
        let received = ticket.token.issued;
        let is_late = self.lateness.came_late(ticket.id, received) || received.elapsed() > LATE;
        if is_late {
            self.report(ticket, Cause::LateRequest);
        }
        // If in doubt, the means to answer is claimed before anything is done.
        if (is_late || self.lateness.are_answers_being_lost())
            && let Err(error) = Box::pin(courier.defer()).await
        {
            return (Outcome::Dropped, Err(error));
        }
        let mut deciding = pin!(self.decide(ticket, request));
        let decision = if let Ok(decision) = timeout_at(received + LATE, &mut deciding).await {
            decision
        } else {
            // This move must not lose to its own clock.
            self.report(ticket, Cause::LateRequest);
            tokio::join!(deciding, Box::pin(courier.defer())).0
        };
        match decision {
            Decision::Answer(outcome, parcel) => (outcome, courier.deliver(parcel).await),
            Decision::Repeated => (Outcome::Repeated, Ok(())),
            Decision::ActedElsewhere => {
                if let Some(request) = request.as_ref().ok().filter(|request| request.command.shows_own_board()) {
                    tokio::spawn(Arc::clone(self).follow_other_process(ticket.clone(), request.clone()));
                }
                (Outcome::Repeated, Ok(()))
            }
            Decision::Failed => {
                self.report(ticket, Cause::FailedRequest);
                (Outcome::Fault, Box::pin(courier.deliver_failure(view::apology(self.audience(ticket)))).await)
            }
        }
    }

    async fn decide(self: &Arc<Self>, ticket: &Ticket, request: &Result<Request, Refusal>) -> Decision {
        let deciding = async {
            let Response { reply, notices, has_acted } = match request {
                Ok(request) => self.bot.handle(request).await?,
                Err(refusal) => {
                    Response { reply: Reply::Refused(refusal.clone()), notices: Vec::new(), has_acted: false }
                }
            };
            let parcel =
                view::render(&reply, self.audience(ticket)).map(|shown| Parcel::new(self, ticket, shown, has_acted));
            // Others hear at once, so that both players of a race see its board together.
            self.show(notices, ticket.token.issued);
            Ok::<_, Fault>(match (parcel, reply) {
                (Some(parcel), Reply::Refused(_)) => Decision::Answer(Outcome::Refused, parcel),
                (Some(parcel), _) => Decision::Answer(Outcome::Ok, parcel),
                (None, Reply::ActedElsewhere) => Decision::ActedElsewhere,
                (None, _) => Decision::Repeated,
            })
        };
        // Boxed, so that this large state is freed before the long wait for Discord.
        match timeout(HANDLER_LIMIT, Box::pin(AssertUnwindSafe(deciding).catch_unwind())).await {
            Ok(Ok(Ok(decision))) => return decision,
            Ok(Ok(Err(fault))) => tracing::error!(%fault, "the database failed"),
            Ok(Err(_panic)) => tracing::error!("a handler crashed"),
            Err(_) => tracing::error!("a handler took too long"),
        }
        Decision::Failed
    }

    /// Either of two processes on a shard may have to edit a board next, so each learns where the other has shown it.
    async fn follow_other_process(self: Arc<Self>, ticket: Ticket, request: Request) {
        let in_place = match request.command {
            Command::Click(Control::Arena(_, action)) => action.is_on_a_private_message(),
            Command::Click(control) => matches!(control, Control::Board { .. }),
            _ => false,
        };
        let looking = Request { id: None, command: Command::Board, ..request };
        let Ok(Response { reply, .. }) = Box::pin(self.bot.handle(&looking)).await else { return };
        if let Some(shown) = view::render(&reply, self.audience(&ticket)).filter(|shown| shown.screen.live.is_some()) {
            Courier::new(&self, &ticket, false).adopt_answer(&shown.screen, in_place).await;
        }
    }

    fn audience(&self, ticket: &Ticket) -> Audience {
        Audience { language: ticket.language, surface: Surface::Discord, now: self.bot.now() }
    }

    fn report(&self, ticket: &Ticket, cause: Cause) {
        if let Some((place, player)) = ticket.sender {
            let incident = Incident { cause, place, player: ticket.is_a_move.then_some(player) };
            self.bot.uptime().report(incident, self.bot.now().steady);
        }
        if cause == Cause::Overload {
            self.bot.metrics.note(Trouble::Overload);
        }
    }

    fn record(&self, ticket: &Ticket, command: &'static str, outcome: Outcome, delivery: Sent) {
        let took = ticket.token.issued.elapsed();
        let server = ticket.server().map(|server| server.0);
        let outcome: &str = outcome.into();
        self.bot.metrics.count_command(command, outcome, took);
        match delivery {
            Ok(()) => tracing::info!(command, outcome, server, ms = took.as_millis()),
            Err(error) => {
                if error.is_lost() {
                    self.request_was_lost.notify_one();
                }
                self.bot.metrics.undelivered.inc();
                tracing::warn!(command, outcome, server, ms = took.as_millis(), %error, "undelivered");
            }
        }
    }
}
