//! What happens. Every request from every front end goes through [`Bot::handle`].

mod challenge;
mod clock;
mod daily;
mod metrics;
mod moderation;
mod play;
mod repeats;
mod reply;
mod sessions;
mod standings;
mod upkeep;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use clock::LONGEST_BLIP;
pub use reply::{Closing, Reply, Stats};

use crate::command::{Action, Command, Control, Request, Target};
use crate::model::{Refusal, Timestamp};
use crate::nim::Dice;
use crate::store::{Fault, Store};

#[derive(Clone, Debug)]
pub struct Settings {
    pub duel_turn_limit: Duration,
    pub solo_turn_limit: Duration,
    pub challenge_limit: Duration,
    pub keep_games_for: Duration,
    pub privacy_url: Option<String>,
    pub support_url: Option<String>,
}

pub struct Bot {
    store: Store,
    settings: Settings,
    time: Box<dyn Fn() -> Timestamp + Send + Sync>,
    dice: Mutex<Box<dyn Dice + Send>>,
    sessions: sessions::Sessions,
    uptime: Mutex<clock::Uptime>,
    repeats: Mutex<repeats::Repeats>,
    /// Games and challenges that ended away from their own messages, until the next sweep.
    notices: Mutex<Vec<Reply>>,
    pub(crate) metrics: metrics::Metrics,
}

/// Why a handler stopped early.
enum Stop {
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
        Self::Fault(fault)
    }
}

type Handled = Result<Reply, Stop>;

impl Bot {
    pub fn new(
        store: Store,
        settings: Settings,
        time: impl Fn() -> Timestamp + Send + Sync + 'static,
        dice: impl Dice + Send + 'static,
    ) -> Self {
        Self {
            store,
            settings,
            time: Box::new(time),
            dice: Mutex::new(Box::new(dice)),
            sessions: sessions::Sessions::default(),
            uptime: Mutex::default(),
            repeats: Mutex::default(),
            notices: Mutex::default(),
            metrics: metrics::Metrics::new(),
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Carries out one request. Whatever the reply shows has been committed.
    ///
    /// # Errors
    /// If the database fails. A player's mistake is a [`Reply::Refused`].
    pub async fn handle(&self, request: &Request) -> Result<Reply, Fault> {
        if !lock(&self.repeats).is_new(request.id) {
            return Ok(Reply::Repeated);
        }
        match self.dispatch(request).await {
            Ok(mut reply) => {
                self.show_real_deadline(&mut reply);
                Ok(reply)
            }
            Err(Stop::Refused(refusal)) => Ok(Reply::Refused(refusal)),
            Err(Stop::Repeated) => Ok(Reply::Repeated),
            Err(Stop::Fault(fault)) => Err(self.count_as_downtime(fault)),
        }
    }

    async fn dispatch(&self, request: &Request) -> Handled {
        if request.command.needs_moderator() {
            moderation::authorize(request)?;
        }
        match &request.command {
            Command::Start { setup, level, starter } => self.start(request, *setup, *level, *starter).await,
            Command::Draw(attempt) => self.act(request, Action::Take(*attempt)).await,
            Command::Resign => self.act(request, Action::Resign).await,
            Command::Hint => self.act(request, Action::Hint).await,
            Command::Board => self.board(request).await,
            Command::Rules(variant) => self.rules(request, *variant).await,
            Command::Review => self.review_last(request).await,
            Command::Challenge { setup, opponent, starter } => {
                self.challenge(request, *setup, opponent.clone(), *starter, false).await
            }
            Command::Daily => self.daily(request).await,
            Command::Leaderboard { board, page } => self.leaderboard(request, *board, *page, false).await,
            Command::Stats(player) => self.stats(request, player.as_ref()).await,
            Command::Help => Ok(Reply::Help(self.settings.clone())),
            Command::Forget => Ok(Reply::ConfirmForget),
            Command::Reset => Ok(Reply::ConfirmReset),
            Command::Void(player) => self.void(request, player).await,
            Command::Exclude(player) => self.exclude(request, player).await,
            Command::Include(player) => self.include(request, player).await,
            Command::Click(control) => self.click(request, *control).await,
        }
    }

    async fn click(&self, request: &Request, control: Control) -> Handled {
        match control {
            Control::Board { game: Target::Game(id), moves, action } => {
                self.click_board(request, id, moves, action).await
            }
            Control::Board { game: Target::Daily(day), moves, action } => {
                self.click_daily(request, day, moves, action).await
            }
            Control::Accept(id) => self.accept(request, id).await,
            Control::Decline(id) => self.decline(request, id).await,
            Control::Page { board, page } => self.leaderboard(request, board, page, true).await,
            Control::Forget => self.forget(request).await,
            Control::Reset => self.reset(request).await,
        }
    }

    fn now(&self) -> Timestamp {
        (self.time)()
    }
}

/// A panic in one handler must not disable the others, and leaves none of this state half-changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
