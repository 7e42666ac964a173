//! Gets the answer to one interaction onto the screen, in the right place and with the right visibility.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use serenity::http::{LightMethod, Request, Route};
use tokio::time::{Instant, sleep, timeout};

use super::address::{Address, Origin};
use super::incoming::{Gesture, Ticket};
use super::keeper::Answering;
use super::outgoing::{self, Callback};
use super::rest::Sent;
use super::{FrontEnd, rest, stored_ids};
use crate::model::MessageId;
use crate::view::{Live, Rendered, Screen, Subject};

/// Discord's limit for the first response.
pub const CALLBACK_LIMIT: Duration = Duration::from_secs(3);
/// A first response that has taken this long gets a second try beside it.
const HUNG: Duration = Duration::from_millis(1600);
/// How long a later request of an answer is tried.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Courier<'a> {
    front: &'a Arc<FrontEnd>,
    ticket: &'a Ticket,
    /// Whether a spinner, if one is needed, is to be private.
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

/// An answer that is ready to go. Its message's keeper knows of it from the moment that it is decided.
pub struct Parcel {
    screen: Arc<Screen>,
    in_place: bool,
    beside: Option<Live>,
    answering: Option<Answering>,
    /// Whether no other process can have an answer to the same interaction.
    is_the_only_one: bool,
}

impl Parcel {
    pub fn new(front: &Arc<FrontEnd>, ticket: &Ticket, rendered: Rendered, is_the_only_one: bool) -> Self {
        let screen = Arc::new(rendered.screen);
        let answering = front.answering(&screen, ticket.token.issued);
        Self { screen, in_place: rendered.in_place, beside: rendered.beside, answering, is_the_only_one }
    }
}

impl<'a> Courier<'a> {
    pub fn new(front: &'a Arc<FrontEnd>, ticket: &'a Ticket, is_private: bool) -> Self {
        Self { front, ticket, is_private, stage: Stage::Unanswered }
    }

    /// Claims the means to answer later. It does nothing the second time.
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

    /// Delivers "busy" or an apology. A client sends the same choice from a menu again only once its message is redrawn.
    pub async fn deliver_failure(&mut self, rendered: Rendered) -> Sent {
        if self.ticket.gesture == Gesture::Menu && self.stage == Stage::Unanswered {
            self.call_back(Callback::Redraw, Stage::Answered).await?;
        }
        self.send(&rendered.screen, false).await.map(drop)
    }

    pub async fn deliver(&mut self, Parcel { screen, in_place, beside, answering, is_the_only_one }: Parcel) -> Sent {
        if let Some(beside) = &beside {
            Box::pin(self.adopt_clicked_message(beside)).await;
        }
        // An upload may outlast the time for a first response.
        if screen.file.is_some() {
            Box::pin(self.defer()).await?;
        }
        let mut is_the_first_response = self.stage == Stage::Unanswered;
        let mut sent = self.send(&screen, in_place).await;
        if is_the_only_one && sent.as_ref().is_err_and(rest::Error::is_already_answered) {
            // Another process on this shard has deferred it, and will find that it has been acted on.
            self.stage = self.deferred();
            is_the_first_response = false;
            sent = Box::pin(self.send(&screen, in_place)).await;
        }
        if screen.live.as_ref().is_some_and(|live| self.is_in_doubt(live, &sent, is_the_first_response)) {
            sent = Box::pin(self.find_answer(&screen, in_place)).await.or(sent);
        }
        let address = sent?;
        if beside.is_some() || screen.live.as_ref().is_some_and(Live::is_shared) {
            self.front.note_way_to_post(self.ticket);
        }
        if let Some(mut answering) = answering {
            answering.arrived_at = Some(address);
        }
        if let Some(live) =
            screen.live.as_ref().filter(|live| !in_place && self.ticket.may_post && stored_ids::is_worth_storing(live))
        {
            Box::pin(self.store_id_of(live, &screen)).await;
        }
        Ok(())
    }

    /// Whether Discord must be asked which message shows an answer, or it could never be mended.
    fn is_in_doubt(&self, live: &Live, sent: &Sent<Address>, is_the_first_response: bool) -> bool {
        match sent {
            // Discord may show a first response and still report it lost.
            Err(error) => error.is_already_answered() || is_the_first_response && error.is_lost(),
            Ok(address) => {
                live.is_shared()
                    && self.front.messages.if_known(live.subject, |known| known.could_mistake(address)) == Some(true)
            }
        }
    }

    /// Learns where another process on this shard has shown a board, so that this one can edit it too.
    pub async fn adopt_answer(&self, screen: &Screen, in_place: bool) {
        for wait in [CALLBACK_LIMIT / 6, CALLBACK_LIMIT] {
            sleep(wait).await;
            if let (Ok(address), Some(live)) = (self.find_answer(screen, in_place).await, &screen.live) {
                self.front.note_way_to_post(self.ticket);
                return self.front.adopt(live, address);
            }
        }
    }

    /// Makes sure that the clicked message can be edited later. Only a deferred click gives a token that can do so.
    async fn adopt_clicked_message(&mut self, beside: &Live) {
        let Some(clicked) = self.ticket.clicked else { return };
        if stored_ids::is_worth_storing(beside) && self.known_message(beside.subject).is_none() {
            let front = Arc::clone(self.front);
            let Live { subject, place, .. } = *beside;
            self.front.tasks.spawn(async move { front.store_id(subject, place, clicked.id).await });
        }
        let has_a_token = self.front.messages.if_known(beside.subject, |message| {
            message.address().is_some_and(|known| {
                known.has_a_young_token() && known.is_same_message(&Address::in_channel(clicked.id))
            })
        });
        let by_channel =
            self.ticket.may_post && !clicked.is_private && self.front.channels.may_be_open(beside.place.channel);
        let address = Address {
            is_open_to_the_bot: by_channel,
            ..self.address(Some(clicked.id), Origin::Found, clicked.is_private)
        };
        if has_a_token == Some(true) || by_channel {
            self.front.adopt(beside, Address { token: None, ..address });
        } else if self.defer().await.is_ok() {
            self.front.adopt(beside, address);
        }
    }

    /// The address of the interaction's original response, provided that it is the message that should show `screen`.
    async fn find_answer(&self, screen: &Screen, in_place: bool) -> Sent<Address> {
        let route = self.front.original_route(&self.ticket.token.secret);
        let body =
            self.front.application.rest.send(Request::new(route, LightMethod::Get), Instant::now() + HUNG).await?;
        let is_the_clicked_one = |id| self.ticket.clicked.is_some_and(|clicked| clicked.id == id);
        let id = outgoing::id_in(&body).filter(|&id| is_the_clicked_one(id) == in_place);
        Ok(Address { message: Some(id.ok_or(rest::Error::AnsweredElsewhere)?), ..self.original(screen, in_place) })
    }

    fn known_message(&self, subject: Subject) -> Option<MessageId> {
        self.front.messages.if_known(subject, |message| message.address()?.message).flatten()
    }

    async fn store_id_of(&self, live: &Live, screen: &Screen) {
        let id = match self.known_message(live.subject) {
            Some(id) => Some(id),
            None => self.find_answer(screen, false).await.ok().and_then(|address| address.message),
        };
        if let Some(id) = id {
            self.front.store_id(live.subject, live.place, id).await;
        }
    }

    async fn send(&mut self, screen: &Screen, in_place: bool) -> Sent<Address> {
        match self.stage {
            Stage::Unanswered if in_place => self.call_back(Callback::Replace(screen), Stage::Answered).await?,
            Stage::Unanswered => self.call_back(Callback::Send(screen), Stage::Answered).await?,
            // Boxed, since few answers are deferred and all others would need room for this.
            Stage::Thinking | Stage::Answered => return Box::pin(self.send_after_deferral(screen, in_place)).await,
        }
        Ok(self.original(screen, in_place))
    }

    async fn send_after_deferral(&mut self, screen: &Screen, in_place: bool) -> Sent<Address> {
        let is_thinking = std::mem::replace(&mut self.stage, Stage::Answered) == Stage::Thinking;
        let rest = &self.front.application.rest;
        let token = &self.ticket.token;
        let edit = |screen: &Screen| {
            rest.send(self.front.edit_request(&token.secret, None, screen), Instant::now() + PATIENCE)
        };
        // An edit notifies nobody.
        if in_place || is_thinking && self.is_private == screen.private && screen.pings.is_empty() {
            return edit(screen).await.map(|_| self.original(screen, in_place));
        }
        // A follow-up straight after a spinner would take its place, and one after its deletion may fail.
        if is_thinking {
            edit(&Screen::public("…")).await?;
        }
        token.spend_follow_up();
        let body =
            rest.send_once(self.front.follow_up_request(&token.secret, screen), Instant::now() + PATIENCE).await?;
        if is_thinking {
            let route = self.front.original_route(&token.secret);
            _ = rest.send(Request::new(route, LightMethod::Delete), Instant::now() + PATIENCE).await;
        }
        let id = outgoing::id_in(&body).ok_or_else(|| rest::Error::Unreadable("it names no message".to_owned()))?;
        Ok(self.address(Some(id), Origin::FollowUp, screen.private))
    }

    /// Discord takes only one first response, so a second try beside a hung one can do no harm.
    async fn call_back(&mut self, callback: Callback<'_>, next: Stage) -> Sent {
        let token = &self.ticket.token;
        let route = Route::InteractionResponse { interaction_id: self.ticket.id, token: &token.secret };
        let deadline = token.issued + CALLBACK_LIMIT;
        let attempt = || self.front.application.rest.send(callback.request(route), deadline);
        let mut first = pin!(attempt());
        let sent = match timeout(HUNG, &mut first).await {
            Ok(sent) => sent.map(drop),
            Err(_) if Instant::now() >= deadline => first.await.map(drop),
            Err(_) => {
                let has_arrived =
                    |sent: &Sent<Vec<u8>>| sent.as_ref().map_or_else(rest::Error::is_already_answered, |_| true);
                let (sooner, later) = futures_util::future::select(first, Box::pin(attempt())).await.factor_first();
                let sent = if has_arrived(&sooner) { sooner } else { later.await };
                if has_arrived(&sent) { Ok(()) } else { sent.map(drop) }
            }
        };
        // Discord forgets an interaction now and then, which says nothing of the next.
        self.front.lateness.note_answer(sent.as_ref().is_err_and(rest::Error::is_temporary));
        self.stage = next;
        sent
    }

    fn original(&self, screen: &Screen, in_place: bool) -> Address {
        match self.ticket.clicked.filter(|_| in_place) {
            Some(clicked) => self.address(Some(clicked.id), Origin::Found, clicked.is_private),
            None => self.address(None, Origin::FirstResponse, screen.private),
        }
    }

    fn address(&self, message: Option<MessageId>, origin: Origin, is_private: bool) -> Address {
        let token = Some(Arc::clone(&self.ticket.token));
        Address { token, message, origin, is_open_to_the_bot: self.ticket.may_post && !is_private }
    }
}
