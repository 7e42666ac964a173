//! What a handler is given: one request, the sessions and the store.

use super::Reply;
use super::sessions::Sessions;
use crate::command::{Reach, Request};
use crate::model::{Draft, Language, Notice, Now, Refusal, SessionId, Standing};
use crate::store::{Fault, Store};

/// Why a handler stopped early.
pub enum Stop {
    Refused(Refusal),
    Repeated,
    Fault(Fault),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        if matches!(fault, Fault::Erased) { Self::Refused(Refusal::OpponentGone) } else { Self::Fault(fault) }
    }
}

pub type Handled = Result<Reply, Stop>;

pub struct Context<'a> {
    pub request: &'a Request,
    pub sessions: &'a Sessions,
    /// Of the changes so far.
    pub notices: Vec<Notice>,
}

impl<'a> Context<'a> {
    pub fn new(request: &'a Request, sessions: &'a Sessions) -> Self {
        Self { request, sessions, notices: Vec::new() }
    }

    pub fn store(&self) -> &'a Store {
        &self.sessions.store
    }

    pub fn now(&self) -> Now {
        self.sessions.now()
    }

    pub fn channel_session(&self) -> SessionId {
        SessionId::Channel(self.request.place.channel)
    }

    pub fn player_session(&self) -> SessionId {
        SessionId::Player(self.request.player.id)
    }

    /// Lets `decide` draft a change to a session and its reply, then commits that change.
    pub async fn change(
        &mut self,
        session: SessionId,
        decide: impl Fn(&mut Draft) -> Result<Reply, Refusal>,
    ) -> Handled {
        let committed = self.sessions.change(session, self.request.id, decide).await?.ok_or(Stop::Repeated)?;
        let mut reply = committed.value?;
        if let Some(game) = reply.game_mut() {
            committed.amendments.apply(game);
        }
        let is_shown = |notice: &Notice| match (notice, &reply) {
            (Notice::Seat(seat), Reply::Seat(shown, _)) => seat.entrant.player.id == shown.entrant.player.id,
            _ => false,
        };
        self.notices.extend(committed.notices.into_iter().filter(|notice| !is_shown(notice)));
        Ok(reply)
    }

    /// The player's standing here, and the language that the server has set.
    pub async fn profile(&self) -> Result<(Standing, Option<Language>), Fault> {
        self.store().profile(self.request.place.server, &self.request.player).await
    }

    /// Of a public message that is about this player alone, given the server's setting.
    pub fn public_language(&self, setting: Option<Language>) -> Language {
        Language::of_public_message(setting, &[self.request.language], self.request.server_language)
    }

    /// For what is pointless, or unfair, unless others can see it.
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
