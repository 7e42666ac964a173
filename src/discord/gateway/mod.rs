//! Keeps every shard on the gateway, and tells the clocks how each is doing.
//!
//! serenity can spin or hang on a connection that has ended, and cannot be told to give it up. So each
//! shard runs on a thread of its own, watched from here, and is replaced whole when it stops answering.

mod client;
mod link;
mod logins;
mod reports;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use serenity::all::Event;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{Application, Error};
use crate::bot::Bot;
use client::Client;
use link::{Finding, Link};
use logins::Logins;
use reports::Ended;

/// Called on a shard's own thread, with its id.
pub type Receiver = Arc<dyn Fn(u32, Event) + Send + Sync>;

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// A connection that spent a login and lasted less than this is a sign that Discord is refusing us.
const SHORT_LIFE: Duration = Duration::from_mins(1);

/// The time that a closing frame gets to leave. serenity looks at its orders only twice a second.
const TIME_TO_CLOSE: Duration = Duration::from_millis(750);

/// Returns once `leaving` is cancelled and the sessions are closed, or when the bot must stop.
pub async fn run(
    application: &Application,
    bot: &Bot,
    receiver: Receiver,
    ready_limit: Duration,
    leaving: &CancellationToken,
) -> Result<(), Error> {
    let logins = Logins::new(application.gateway.logins);
    let run_shard = async |id| {
        let mut shard = Shard { id, application, bot, client: None, is_connected: false, ready_by: None };
        if let Some(error) = leaving.run_until_cancelled(shard.run(&logins, &receiver, ready_limit)).await {
            return Err(error);
        }
        if let Some(client) = &shard.client {
            client.close_session();
            sleep(TIME_TO_CLOSE).await;
        }
        Ok(())
    };
    bot.metrics.shards.set(application.shard_ids.clone().map(|_| 1).sum());
    try_join_all(application.shard_ids.clone().map(run_shard)).await.map(drop)
}

struct Shard<'a> {
    client: Option<Arc<Client>>,
    id: u32,
    application: &'a Application,
    bot: &'a Bot,
    is_connected: bool,
    /// This is set from its first try until it has connected once.
    ready_by: Option<Instant>,
}

impl Shard<'_> {
    async fn run(&mut self, logins: &Logins, receiver: &Receiver, ready_limit: Duration) -> Error {
        let mut is_first = true;
        let mut short_lives = 0;
        loop {
            if let Err(error) = logins.wait_for_turn(self.id, &self.application.rest, is_first).await {
                return error;
            }
            let began = Instant::now();
            if std::mem::take(&mut is_first) {
                self.ready_by = began.checked_add(ready_limit);
            }
            let client = Arc::new(Client::start(self.application, self.id, Arc::clone(receiver)));
            self.client = Some(Arc::clone(&client));
            let cause = match self.watch(&client).await {
                Ended::Fatally(error) => return error,
                Ended::Mendably(cause) => cause,
            };
            if self.ready_by.is_some_and(|deadline| Instant::now() >= deadline) {
                let url = self.application.gateway.url.clone();
                return Error::NotReady { shard: self.id, limit: ready_limit.into(), url, cause };
            }
            tracing::warn!(shard = self.id, cause, "replacing the connection");
            short_lives =
                if began.elapsed() < SHORT_LIFE { short_lives + u32::from(client.has_logged_in()) } else { 0 };
            drop((client, self.client.take()));
            sleep(logins::backoff(short_lives)).await;
        }
    }

    async fn watch(&mut self, client: &Client) -> Ended {
        let mut link = Link::new(Instant::now());
        loop {
            _ = timeout(LOOK_EVERY, client.changed()).await;
            let now = Instant::now();
            let needs_proof = self.bot.uptime().needs_proof(self.id);
            let mut ended = client.ended();
            for finding in link.look(client.signs(), needs_proof, now) {
                match finding {
                    Finding::Connected => self.connected(),
                    Finding::Disconnected { since } => self.disconnected(since),
                    Finding::Heard { at } => self.bot.uptime().heard(self.id, self.bot.now().steady - at.elapsed()),
                    Finding::Doubtful => client.probe(),
                    Finding::Dead(cause) => ended = ended.or(Some(Ended::Mendably(cause.to_owned()))),
                }
            }
            let is_overdue = self.ready_by.is_some_and(|deadline| now >= deadline);
            if let Some(ended) = ended.or_else(|| is_overdue.then(|| Ended::Mendably("no answer".to_owned()))) {
                self.disconnected(now);
                return ended;
            }
        }
    }

    fn connected(&mut self) {
        self.bot.uptime().connected(self.id, self.application.shard_count, self.bot.now().steady);
        self.ready_by = None;
        if !std::mem::replace(&mut self.is_connected, true) {
            self.bot.metrics.shards_connected.inc();
            tracing::info!(shard = self.id, "connected");
        }
    }

    fn disconnected(&mut self, since: Instant) {
        self.bot.uptime().disconnected(self.id, self.bot.now().steady - since.elapsed());
        if std::mem::replace(&mut self.is_connected, false) {
            self.bot.metrics.shards_connected.dec();
            tracing::warn!(shard = self.id, "disconnected; reconnecting");
        }
    }
}
