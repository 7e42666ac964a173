//! Gets an answer onto the screen, in the right place and with the right visibility.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::MessageId;
use serenity::http::{LightMethod, Request, Route};

use super::incoming::{Gesture, Ticket};
use super::live::{Address, Aftermath};
use super::message::{self, Callback};
use super::rest::Sent;
use super::webhooks::PATIENCE;
use super::{FrontEnd, rest};
use crate::view::{Answer, Screen, Subject};

/// Discord's limit for the first response.
pub const CALLBACK_LIMIT: Duration = Duration::from_secs(3);

pub struct Courier<'a> {
    front: &'a Arc<FrontEnd>,
    ticket: &'a Ticket,
    /// Whether its spinner would be.
    is_private: bool,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unanswered,
    /// A spinner shows, with a visibility that can no longer change.
    Thinking,
    Answered,
}

impl<'a> Courier<'a> {
    pub fn new(front: &'a Arc<FrontEnd>, ticket: &'a Ticket, is_private: bool) -> Self {
        Self { front, ticket, is_private, stage: Stage::Unanswered }
    }

    /// Does nothing the second time.
    pub async fn defer(&mut self) -> Sent {
        match (self.stage, self.ticket.gesture) {
            (Stage::Unanswered, Gesture::Slash) => {
                self.call_back(Callback::DeferSend { private: self.is_private }, self.deferred()).await
            }
            (Stage::Unanswered, _) => self.call_back(Callback::DeferReplace, self.deferred()).await,
            _ => Ok(()),
        }
    }

    fn deferred(&self) -> Stage {
        if self.ticket.gesture == Gesture::Slash { Stage::Thinking } else { Stage::Answered }
    }

    /// Every screen is tried, whatever fails before it, since an older token may still show it.
    pub async fn deliver(&mut self, answer: Answer) -> Sent {
        // Only a deferred click gives a token that can edit the clicked message.
        if let Some(subject) = answer.beside.filter(|&subject| self.front.live.needs_token(subject))
            && self.defer().await.is_ok()
            && self.front.live.adopt(subject, self.address(None))
        {
            self.front.catch_up(subject);
        }
        let first = self.show(answer.screen, answer.in_place).await;
        match answer.then {
            Some(screen) => first.and(self.show(screen, false).await),
            None => first,
        }
    }

    /// For "busy" or an apology. A client sends the same choice from a menu again only once its message has been edited.
    pub async fn deliver_failure(&mut self, answer: Answer) -> Sent {
        if self.ticket.gesture != Gesture::Menu {
            return self.deliver(answer).await;
        }
        self.defer().await?;
        self.deliver(answer).await?;
        self.front.application.edit(&self.address(None), message::no_change()).await
    }

    async fn show(&mut self, screen: Screen, in_place: bool) -> Sent {
        let (screen, live) = (Arc::new(screen), &self.front.live);
        live.begin(&screen);
        let mut sent = self.send(&screen, in_place).await;
        // Another process on this shard has deferred it, and will find that it has been acted on.
        if screen.live.is_some() && sent.as_ref().is_err_and(rest::Error::is_already_answered) {
            self.stage = self.deferred();
            sent = Box::pin(self.send(&screen, in_place)).await;
        }
        let Some(shown) = &screen.live else { return sent.map(drop) };
        let address = sent.as_ref().ok().map(|&message| self.address(message));
        if let (Some(address), Some((place, _))) = (&address, self.ticket.sender)
            && let Subject::Arena(arena) | Subject::Seat(arena, _) = shown.subject
            && !self.ticket.is_hidden
            && live.note_public_token(arena, address)
        {
            self.front.recall_seats(arena, place);
        }
        let Aftermath { replaced, is_behind } = live.finish(shown, address, in_place);
        if let Some((address, remnant)) = replaced {
            self.front.shrink(address, remnant);
        }
        if is_behind {
            self.front.catch_up(shown.subject);
        }
        sent.map(drop)
    }

    /// Returns the message's id, unless it is the interaction's original.
    async fn send(&mut self, screen: &Screen, in_place: bool) -> Sent<Option<MessageId>> {
        let (application, original) = (&self.front.application, || self.address(None));
        match self.stage {
            Stage::Unanswered if in_place => self.call_back(Callback::Replace(screen), Stage::Answered).await?,
            Stage::Unanswered => self.call_back(Callback::Send(screen), Stage::Answered).await?,
            Stage::Answered if in_place => application.edit(&original(), message::edit(screen)).await?,
            Stage::Answered => return application.follow_up(&self.ticket.token, screen, PATIENCE).await.map(Some),
            // An edit notifies nobody.
            Stage::Thinking if self.is_private == screen.private && screen.pings.is_empty() => {
                application.edit(&original(), message::edit(screen)).await?;
                self.stage = Stage::Answered;
            }
            // A follow-up straight after a spinner would take its place, and one after its deletion may fail.
            Stage::Thinking => {
                application.edit(&original(), message::edit(&Screen::public("…"))).await?;
                let message = application.follow_up(&self.ticket.token, screen, PATIENCE).await?;
                _ = application.delete(&self.ticket.token).await;
                self.stage = Stage::Answered;
                return Ok(Some(message));
            }
        }
        Ok(None)
    }

    async fn call_back(&mut self, callback: Callback<'_>, next: Stage) -> Sent {
        let route = Route::InteractionResponse { interaction_id: self.ticket.id, token: &self.ticket.token };
        let request = Request::new(route, LightMethod::Post).body(callback.body());
        let sent = self.front.application.rest.send(request, self.ticket.received + CALLBACK_LIMIT).await;
        self.front.lateness.note_answer(sent.as_ref().is_err_and(rest::Error::is_outage));
        self.stage = next;
        sent.map(drop)
    }

    fn address(&self, message: Option<MessageId>) -> Address {
        let ticket = self.ticket;
        Address { token: ticket.token.as_str().into(), message, issued: ticket.received, server: ticket.server() }
    }
}
