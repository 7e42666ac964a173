//! Gets an answer onto the screen, in the right place and with the right visibility.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::MessageId;
use serenity::http::{LightMethod, Request, Route};

use super::incoming::{Gesture, Ticket};
use super::live::Address;
use super::message::{self, Callback};
use super::{FrontEnd, rest};
use crate::view::{Answer, Screen};

/// Discord's limit for the first response.
pub const CALLBACK_LIMIT: Duration = Duration::from_secs(3);

type Delivered<T = ()> = Result<T, rest::Error>;

pub struct Courier<'a> {
    front: &'a Arc<FrontEnd>,
    ticket: &'a Ticket,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unanswered,
    /// A spinner shows, with a visibility that can no longer change.
    Thinking {
        private: bool,
    },
    Answered,
}

impl<'a> Courier<'a> {
    pub fn new(front: &'a Arc<FrontEnd>, ticket: &'a Ticket) -> Self {
        Self { front, ticket, stage: Stage::Unanswered }
    }

    /// Does nothing the second time.
    pub async fn defer(&mut self, private: bool) -> Delivered {
        match (self.stage, self.ticket.gesture) {
            (Stage::Unanswered, Gesture::Slash) => {
                self.call_back(Callback::DeferSend { private }, Stage::Thinking { private }).await
            }
            (Stage::Unanswered, _) => self.call_back(Callback::DeferReplace, Stage::Answered).await,
            _ => Ok(()),
        }
    }

    pub async fn deliver(&mut self, answer: Answer) -> Delivered {
        // Only a deferred click gives a token that can edit the clicked message.
        if let Some(subject) = answer.beside.filter(|&subject| self.front.live.needs_token(subject)) {
            self.defer(true).await?;
            if self.front.live.adopt(subject, self.address(None)) {
                self.front.catch_up(subject);
            }
        }
        self.show(answer.screen, answer.in_place).await?;
        match answer.then {
            Some(screen) => self.show(screen, false).await,
            None => Ok(()),
        }
    }

    /// For "busy" or an apology. A client sends the same choice from a menu again only once its message has been edited.
    pub async fn deliver_failure(&mut self, answer: Answer) -> Delivered {
        if self.ticket.gesture != Gesture::Menu {
            return self.deliver(answer).await;
        }
        self.defer(true).await?;
        self.deliver(answer).await?;
        self.front.application.edit(&self.address(None), message::no_change()).await
    }

    /// For a request that needs no answer.
    pub async fn withdraw(&self) -> Delivered {
        if matches!(self.stage, Stage::Thinking { .. }) {
            self.front.application.delete(&self.ticket.token).await
        } else {
            Ok(())
        }
    }

    async fn show(&mut self, screen: Screen, in_place: bool) -> Delivered {
        let (screen, live) = (Arc::new(screen), &self.front.live);
        live.begin(&screen);
        let sent = self.send(&screen, in_place).await;
        let Some(shown) = &screen.live else { return sent.map(drop) };
        let address = sent.as_ref().ok().map(|&message| self.address(message));
        if let Some(address) = address.as_ref().filter(|_| !self.ticket.is_hidden) {
            live.note_voice(shown.subject, address);
        }
        let (replaced, is_behind) = live.finish(shown, address, in_place);
        if let Some((address, remnant)) = replaced {
            self.front.shrink(address, remnant);
        }
        if is_behind {
            self.front.catch_up(shown.subject);
        }
        sent.map(drop)
    }

    /// Returns the message's id, unless it is the interaction's original.
    async fn send(&mut self, screen: &Screen, in_place: bool) -> Delivered<Option<MessageId>> {
        let (application, original) = (&self.front.application, || self.address(None));
        match self.stage {
            Stage::Unanswered if in_place => self.call_back(Callback::Replace(screen), Stage::Answered).await?,
            Stage::Unanswered => self.call_back(Callback::Send(screen), Stage::Answered).await?,
            Stage::Answered if in_place => application.edit(&original(), message::edit(screen)).await?,
            Stage::Answered => return application.follow_up(&self.ticket.token, screen).await.map(Some),
            // An edit notifies nobody.
            Stage::Thinking { private } if private == screen.private && screen.pings.is_empty() => {
                application.edit(&original(), message::edit(screen)).await?;
                self.stage = Stage::Answered;
            }
            // A follow-up straight after a spinner would take its place, and one after its deletion may fail.
            Stage::Thinking { .. } => {
                application.edit(&original(), message::edit(&Screen::public("…"))).await?;
                let message = application.follow_up(&self.ticket.token, screen).await?;
                _ = application.delete(&self.ticket.token).await;
                self.stage = Stage::Answered;
                return Ok(Some(message));
            }
        }
        Ok(None)
    }

    async fn call_back(&mut self, callback: Callback<'_>, next: Stage) -> Delivered {
        let route = Route::InteractionResponse { interaction_id: self.ticket.id, token: &self.ticket.token };
        let request = Request::new(route, LightMethod::Post).body(callback.body());
        let sent = self.front.application.rest.send(request, self.ticket.received + CALLBACK_LIMIT).await;
        self.front.lateness.note_answer(sent.as_ref().is_err_and(rest::Error::is_outage));
        self.stage = next;
        sent.map(drop)
    }

    fn address(&self, message: Option<MessageId>) -> Address {
        Address { token: self.ticket.token.as_str().into(), message, issued: self.ticket.received }
    }
}
