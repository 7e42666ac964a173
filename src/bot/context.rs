//! What a handler is given: one request, the sessions and the store.

use std::time::Duration;

use super::sessions::{Owner, Sessions};
use super::{Reply, Response};
use crate::command::{Reach, Request};
use crate::model::{ChannelDraft, Draft, EventId, Language, Notice, Now, PlayerDraft, Refusal, Standing};
use crate::store::{Fault, Settlements, Store};

/// Why a handler stopped early.
pub enum Stop {
    Refused(Refusal),
    /// Another process, or this one before a restart, has carried the request out.
    ActedElsewhere,
    Fault(Fault),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Erased => Self::Refused(Refusal::OpponentGone),
            Fault::QuizClosed => Self::Refused(Refusal::QuizClosed),
            fault => Self::Fault(fault),
        }
    }
}

pub type Handled = Result<Reply, Stop>;

pub struct Context<'a> {
    pub request: &'a Request,
    pub sessions: &'a Sessions,
    /// What the request's changes so far mean for other messages.
    pub notices: Vec<Notice>,
    /// The events whose public messages are to be read and drawn afresh, which can wait.
    pub outdated_events: Vec<EventId>,
    has_acted: bool,
    settlements: Vec<Settlements>,
}

impl<'a> Context<'a> {
    pub fn new(request: &'a Request, sessions: &'a Sessions) -> Self {
        Self {
            request,
            sessions,
            notices: Vec::new(),
            outdated_events: Vec::new(),
            has_acted: false,
            settlements: Vec::new(),
        }
    }

    pub fn store(&self) -> &'a Store {
        &self.sessions.store
    }

    pub fn now(&self) -> Now {
        self.sessions.now()
    }

    /// Lets `decide` draft a change to the session of the request's channel, then commits that change.
    pub async fn in_channel<T>(&mut self, decide: impl Fn(&mut ChannelDraft) -> Result<T, Refusal>) -> Result<T, Stop> {
        self.change(self.request.place.channel, decide).await
    }

    /// Lets `decide` draft a change to the player's own session, then commits that change.
    pub async fn for_player<T>(&mut self, decide: impl Fn(&mut PlayerDraft) -> Result<T, Refusal>) -> Result<T, Stop> {
        self.change(self.request.player.id, decide).await
    }

    async fn change<K: Owner, T>(
        &mut self,
        owner: K,
        decide: impl Fn(&mut Draft<K::Session>) -> Result<T, Refusal>,
    ) -> Result<T, Stop> {
        // Once the request has acted, the database would take any further change of its own for a repeat.
        let request = self.request.id.filter(|_| !self.has_acted);
        let committed = self.sessions.change(owner, request, decide).await?.ok_or(Stop::ActedElsewhere)?;
        self.has_acted |= committed.has_written;
        self.notices.extend(committed.notices);
        self.settlements.extend(Some(committed.settlements).filter(|settlements| !settlements.is_empty()));
        Ok(committed.value?)
    }

    /// Makes a change to somebody else's session, or to another channel's.
    pub async fn intervene<K: Owner, T: Default>(
        &mut self,
        owner: K,
        decide: impl Fn(&mut Draft<K::Session>) -> T,
    ) -> Result<T, Fault> {
        let (value, notices) = self.sessions.intervene(owner, decide).await?;
        self.notices.extend(notices);
        Ok(value)
    }

    /// Gives the reply its game as that was stored, and drops the news of a seat that the reply itself shows.
    pub fn respond(mut self, mut reply: Reply) -> Response {
        if let Some(game) = reply.game_mut() {
            self.settlements.iter().flat_map(|batch| batch.iter()).for_each(|&settlement| game.settle(settlement));
        }
        if let Reply::Seat(shown, _) = &reply {
            let player = shown.entrant.player.id;
            self.notices.retain(|notice| !matches!(notice, Notice::Seat(seat) if seat.entrant.player.id == player));
        }
        Response { reply, notices: self.notices, has_acted: self.has_acted }
    }

    /// A tap on a finished event brings a token, with which its message can be mended and its ending posted at last.
    pub async fn revive_posts(&mut self, event: EventId) -> Result<(), Fault> {
        // The token can be used once the tap has been answered.
        const TIME_TO_ANSWER: Duration = Duration::from_secs(1);
        self.outdated_events.push(event);
        self.store().revive_ending(event, self.now().steady + TIME_TO_ANSWER).await
    }

    /// The player's standing here, and the language that the server has set.
    pub async fn profile(&self) -> Result<(Standing, Option<Language>), Fault> {
        self.store().profile(self.request.place.server, &self.request.player).await
    }

    /// The language of a public message that invites everybody here, given the server's setting.
    pub fn inviting_language(&self, setting: Option<Language>) -> Language {
        Language::of_invitation(setting, self.request.language, self.request.server_language)
    }

    /// The language of a public message that is about this player alone, given the server's setting.
    pub fn public_language(&self, setting: Option<Language>) -> Language {
        Language::of_public_message(setting, &[self.request.language], self.request.server_language)
    }

    /// Refuses what is pointless, or unfair, unless others can see it.
    pub fn require_onlookers(&self) -> Result<(), Refusal> {
        match self.request.reach {
            Reach::Everyone => Ok(()),
            Reach::NobodyElse => Err(Refusal::NobodyElseHere),
            Reach::Hidden => Err(Refusal::NobodyElseWouldSee),
        }
    }

    /// Sharing in the bot's DM is allowed, since the message can be forwarded from there.
    pub fn require_not_hidden(&self) -> Result<(), Refusal> {
        if self.request.reach == Reach::Hidden { Err(Refusal::NobodyElseWouldSee) } else { Ok(()) }
    }
}
