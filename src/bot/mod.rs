//! What happens. Every request from every front end goes through [`Bot::handle`], which passes it to
//! a family of handlers.

mod arena;
mod challenge;
mod clocks;
mod context;
mod daily;
mod forget;
mod lessons;
mod metrics;
mod moderation;
mod play;
mod posts;
mod quizzes;
mod repeats;
mod reply;
mod runs;
mod schedules;
mod sessions;
mod sprint;
mod standings;
mod teaching;
mod upkeep;

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use metrics::{StatusCounts, Trouble};
pub use reply::{Placement, QuizResults, Reply, Response, Stats, Table};

use crate::command::{Action, Command, Control, Request};
use crate::model::{
    ChannelId, EventId, Game, Limits, Notice, Now, PlayerId, ServerId, Service, Setup, Side, Topic, Uptime,
};
use crate::nim::{Dice, Variant};
use crate::store::{Fault, Store};
use context::{Context, Handled, Stop};
use sessions::Sessions;

#[derive(Clone, Debug)]
pub struct Settings {
    pub limits: Limits,
    pub keep_games_for: Duration,
    pub privacy_url: Option<String>,
    pub support_url: Option<String>,
}

pub struct Bot {
    settings: Settings,
    sessions: Sessions,
    uptime: Mutex<Uptime>,
    repeats: Mutex<repeats::Repeats>,
    invitations: challenge::Invitations,
    outdated_events: Mutex<BTreeSet<EventId>>,
    pub(crate) metrics: metrics::Metrics,
}

impl Bot {
    pub fn new(
        store: Store,
        settings: Settings,
        clock: impl Fn() -> Now + Send + Sync + 'static,
        dice: impl Dice + Send + 'static,
    ) -> Self {
        Self {
            sessions: Sessions::new(store, settings.limits, Box::new(clock), Box::new(dice)),
            settings,
            uptime: Mutex::default(),
            repeats: Mutex::default(),
            invitations: challenge::Invitations::default(),
            outdated_events: Mutex::default(),
            metrics: metrics::Metrics::new(),
        }
    }

    pub fn store(&self) -> &Store {
        &self.sessions.store
    }

    pub fn now(&self) -> Now {
        self.sessions.now()
    }

    /// A front end reports its connections and incidents here. No clock runs on a shard until it does.
    pub fn uptime(&self) -> MutexGuard<'_, Uptime> {
        lock(&self.uptime)
    }

    /// Carries out one request. Whatever the response shows has been committed.
    ///
    /// # Errors
    /// If the database fails. A player's mistake is a [`Reply::Refused`].
    pub async fn handle(&self, request: &Request) -> Result<Response, Fault> {
        let mut context = Context::new(request, &self.sessions);
        let is_new = request.id.is_none_or(|id| lock(&self.repeats).is_new(id));
        let reply = match if is_new { self.dispatch(&mut context).await } else { Ok(Reply::Repeated) } {
            Ok(reply) => reply,
            Err(Stop::Refused(refusal)) => Reply::Refused(refusal),
            Err(Stop::ActedElsewhere) => Reply::ActedElsewhere,
            Err(Stop::Fault(fault)) => return Err(self.note_fault(fault)),
        };
        lock(&self.outdated_events).extend(&context.outdated_events);
        let mut response = context.respond(reply);
        self.show_real_deadlines(response.reply.game_mut(), &mut response.notices);
        Ok(response)
    }

    fn show_real_deadlines(&self, replied: Option<&mut Game>, notices: &mut [Notice]) {
        for game in replied.into_iter().chain(notices.iter_mut().filter_map(Notice::game_mut)) {
            clocks::show_real_deadline(game, &self.sessions, &self.uptime());
        }
    }

    async fn dispatch(&self, context: &mut Context<'_>) -> Handled {
        let request = context.request;
        if request.command.needs_moderator() {
            moderation::authorize(request)?;
        }
        match &request.command {
            Command::Start { setup, level, starter } => play::start(context, *setup, *level, *starter).await,
            Command::Draw(attempt) => play::command(context, Action::Take(*attempt)).await,
            Command::Resign => play::command(context, Action::Resign).await,
            Command::Hint => play::command(context, Action::Hint).await,
            Command::Board => play::command(context, Action::Open).await,
            Command::Rules(variant) => teaching::rules(context, *variant).await,
            Command::Review => teaching::review_last(context).await,
            Command::Challenge { setup, opponent, starter } => {
                challenge::offer(context, &self.invitations, *setup, opponent.as_ref(), *starter).await
            }
            Command::Daily => daily::today(context).await,
            Command::Sprint(drill) => sprint::start(context, *drill).await,
            Command::Arena { variant, length } => arena::open(context, *variant, *length).await,
            Command::Quiz(plan) => quizzes::set(context, *plan).await,
            Command::Schedule(Some(plan)) => schedules::set(context, plan).await,
            Command::Schedule(None) => schedules::list(context, Placement::New).await,
            Command::Leaderboard { contest, page } => standings::leaderboard(context, *contest, *page, None).await,
            Command::Stats(player) => standings::stats(context, player.as_ref()).await,
            Command::Help => Ok(Reply::Help),
            Command::Learn(topic) => lessons::open(context, *topic).await,
            Command::Forget => Ok(Reply::ConfirmForget),
            Command::Reset => Ok(Reply::ConfirmReset),
            Command::Void(player) => moderation::void(context, player).await,
            Command::Exclude(player) => moderation::exclude(context, player).await,
            Command::Include(player) => moderation::include(context, player).await,
            Command::Language => Ok(Reply::Languages(context.profile().await?.1)),
            Command::Click(control) => self.click(context, *control).await,
        }
    }

    async fn click(&self, context: &mut Context<'_>, control: Control) -> Handled {
        match control {
            Control::Board { game, action: Action::Rematch, .. } => match play::stored(context, game).await? {
                game if game.is_duel() => challenge::rematch(context, &self.invitations, &game).await,
                game => play::rematch(context, &game).await,
            },
            Control::Board { game, action: Action::Share, .. } => daily::share(context, game).await,
            Control::Board {
                game,
                action: action @ (Action::Rules | Action::Review | Action::HowToWin | Action::TryAgain),
                ..
            } => teaching::click(context, game, action).await,
            Control::Board { game, moves, action } => play::click(context, game, moves, action).await,
            Control::Accept(id) => challenge::accept(context, &self.invitations, id).await,
            Control::Decline(id) => challenge::decline(context, id).await,
            Control::Manual => Ok(Reply::Manual(self.settings.clone())),
            Control::Learn(variant) => lessons::open(context, variant.map_or(Topic::Onward, Topic::Of)).await,
            Control::Advance(step) => lessons::advance(context, step).await,
            Control::PlayAfter(lesson) => lessons::play(context, lesson).await,
            Control::ShowBoard => play::command(context, Action::Open).await,
            Control::Answer { run, step, guess } => runs::answer(context, run, step, guess).await,
            Control::Results(EventId::Arena(id), paging) => arena::results(context, id, paging).await,
            Control::Results(EventId::Quiz(id), paging) => quizzes::results(context, id, paging).await,
            Control::Quiz(id, action) => quizzes::click(context, id, action).await,
            Control::Unschedule(id) => schedules::remove(context, id).await,
            Control::ShareSprint(id) => sprint::share(context, id).await,
            Control::Arena(id, action) => arena::click(context, id, action).await,
            Control::Play => play::start(context, Setup::standard(Variant::Marbles), None, Some(Side::Host)).await,
            Control::Next { variant, level, is_private } => {
                play::start(context, Setup { is_private, ..Setup::standard(variant) }, Some(level), None).await
            }
            Control::Daily => daily::today(context).await,
            Control::Sprint(drill) => sprint::start(context, drill).await,
            Control::Leaderboard(kind, paging) => {
                standings::leaderboard(context, kind, paging.number(), Some(paging)).await
            }
            Control::Language(language) => moderation::set_language(context, language).await,
            Control::Reset => moderation::reset(context).await,
            Control::Forget => {
                context.notices = self.forget(context.request.player.id).await?;
                Ok(Reply::Forgotten)
            }
        }
    }

    /// Resigns a player's games and erases them from every server.
    pub(crate) async fn forget(&self, player: PlayerId) -> Result<Vec<Notice>, Fault> {
        let (notices, events) = forget::forget(&self.sessions, &self.invitations, player).await?;
        lock(&self.outdated_events).extend(events);
        Ok(notices)
    }

    /// Ends, extends and reminds whatever is due on the connected shards. Call it every second or so.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn sweep(&self) -> Result<Vec<Notice>, Fault> {
        let sweeping = clocks::sweep(&self.sessions, &self.uptime, &self.metrics);
        let mut notices = sweeping.await.map_err(|fault| self.note_fault(fault))?;
        self.show_real_deadlines(None, &mut notices);
        // A fault here must not hide what the clocks have committed.
        notices.extend(self.news_of_events().await.map_err(|fault| self.note_fault(fault)).unwrap_or_default());
        Ok(notices)
    }

    /// Whether a player has neither begun a lesson nor finished a game in a server.
    pub(crate) async fn is_a_newcomer(&self, server: ServerId, player: PlayerId) -> Result<bool, Fault> {
        Ok(self.store().course(player).await?.is_none() && self.store().last_result(server, player).await?.is_none())
    }

    /// A front end that picks games up again by itself asks for these.
    pub(crate) async fn unfinished_games(&self, channel: ChannelId) -> Result<Vec<Game>, Fault> {
        let loaded = self.store().channel_session(channel, self.now().steady).await?;
        Ok(loaded.session.games.into_iter().map(Arc::unwrap_or_clone).collect())
    }

    /// Nobody can move while the database is failing.
    fn note_fault(&self, fault: Fault) -> Fault {
        if fault.is_an_outage() {
            self.uptime().failed(Service::Database, self.now().steady);
            self.metrics.note(if matches!(fault, Fault::Corrupt) { Trouble::Corruption } else { Trouble::Fault });
        }
        fault
    }
}

/// A panic in one handler must not disable the others, and leaves none of this state half-changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
