//! The one task that stores what players do. All writes that are waiting share a transaction, and
//! so one flush to disk; nobody hears back before that flush.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use sqlx::AnyConnection;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::bulk::{self, Cell};
use super::lease::Waiting;
use super::{
    Fault, Lease, Store, Writing, alarms, arenas, challenges, dailies, games, profiles, results, sessions, sprints,
    within,
};
use crate::model::{Change, Game, GameId, Now, Player, RequestId, ServerId, SessionId};

const LARGEST_BATCH: usize = 256;
/// Above the databases' own lock timeouts: this one is for a server that has gone silent.
const BATCH_LIMIT: Duration = Duration::from_secs(15);

/// Unbounded, so that joining it needs no wait. The front end bounds the requests in flight.
pub type Queue = mpsc::UnboundedSender<Job>;

pub struct Job {
    write: Write,
    done: oneshot::Sender<Result<Amendments, Fault>>,
}

pub enum Write {
    Change { lease: Waiting, request: Option<RequestId>, change: Box<Change>, now: Now },
    Rename { server: ServerId, player: Player },
    Note { name: &'static str, value: i64 },
}

/// The games that a transaction stored otherwise than it was given them: with an award, or as practice.
#[derive(Clone, Default)]
pub struct Amendments(Arc<[Game]>);

impl Amendments {
    pub fn apply(&self, game: &mut Game) {
        if let Some(stored) = self.0.iter().find(|stored| stored.id == game.id) {
            (game.stakes, game.end) = (stored.stakes, game.end.and(stored.end));
        }
    }
}

impl Store {
    /// Joins the queue at once, so that changes are stored in the order of these calls. For an empty
    /// change, success means that the session is current and wholly committed.
    pub(crate) fn commit(
        &self,
        lease: &Arc<Lease>,
        request: Option<RequestId>,
        change: Change,
        now: Now,
    ) -> impl Future<Output = Result<Amendments, Fault>> + use<'_> {
        let (lease, is_empty) = (Arc::clone(lease), change.is_empty());
        // A request that changes nothing has not acted, and may yet act in another session.
        let write = (!is_empty || lease.has_waiting_changes()).then(|| {
            let (lease, request) = (Waiting::new(&lease), request.filter(|_| !is_empty));
            self.write(Write::Change { lease, request, change: Box::new(change), now })
        });
        async move {
            let Some(write) = write else { return self.confirm(&lease, request).await.map(|()| Amendments::default()) };
            let amendments = write.await?;
            match request {
                Some(request) if is_empty && self.has_acted(request).await? => Err(Fault::Stale),
                _ => Ok(amendments),
            }
        }
    }

    pub(super) fn write(&self, write: Write) -> impl Future<Output = Result<Amendments, Fault>> + use<> {
        let (done, answer) = oneshot::channel();
        _ = self.queue.send(Job { write, done });
        async { answer.await.unwrap_or_else(|_| Err(Fault::Database("the writer has stopped".to_owned()))) }
    }
}

impl Job {
    fn lease(&self) -> Option<&Arc<Lease>> {
        if let Write::Change { lease, .. } = &self.write { Some(&lease.0) } else { None }
    }

    fn finish(self, outcome: Result<Amendments, Fault>) {
        if let (Err(_), Some(lease)) = (&outcome, self.lease()) {
            lease.make_stale();
        }
        drop(self.write);
        _ = self.done.send(outcome);
    }
}

pub fn spawn(writing: Writing, interval: Duration) -> Queue {
    let (queue, mut jobs) = mpsc::unbounded_channel::<Job>();
    tokio::spawn(async move {
        let mut batch = Vec::new();
        while jobs.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
            let next_commit = Instant::now() + interval;
            store_batch(&writing, std::mem::take(&mut batch)).await;
            if Instant::now() < next_commit && jobs.len() < LARGEST_BATCH {
                sleep_until(next_commit).await;
            }
        }
    });
    queue
}

/// One bad job must not fail the others, so its batch is halved until that job stands alone.
async fn store_batch(writing: &Writing, batch: Vec<Job>) {
    let mut batches = vec![batch];
    while let Some(mut jobs) = batches.pop() {
        for doomed in jobs.extract_if(.., |job| job.lease().is_some_and(|lease| lease.is_stale())) {
            doomed.finish(Err(Fault::Stale));
        }
        if jobs.is_empty() {
            continue;
        }
        match within(BATCH_LIMIT, transact(writing, &jobs)).await {
            Err(Fault::Stale | Fault::Erased | Fault::Damaged(_)) if jobs.len() > 1 => {
                batches.extend([jobs.split_off(jobs.len() / 2), jobs]);
            }
            outcome => jobs.into_iter().for_each(|job| job.finish(outcome.clone())),
        }
    }
}

async fn transact(writing: &Writing, jobs: &[Job]) -> Result<Amendments, Fault> {
    let mut transaction = writing.begin().await?;
    let (mut changes, mut requests, mut latest) = (Vec::new(), Vec::new(), None);
    for job in jobs {
        match &job.write {
            Write::Change { lease, request, change, now } => {
                changes.push((lease.0.session, &**change));
                requests.extend(request.map(|request| [("id", Cell::from(request.0))]));
                latest = Some(*now);
            }
            Write::Rename { server, player } => profiles::rename(&mut transaction, *server, player).await?,
            Write::Note { name, value } => {
                let note = [("name", Cell::from(*name)), ("value", (*value).into())];
                bulk::insert(&mut transaction, "notes", &[note], &bulk::overwriting("name", &["value"])).await?;
            }
        }
    }
    let Some(now) = latest else {
        transaction.commit().await?;
        return Ok(Amendments::default());
    };
    // Every process locks sessions in the same order.
    let mut leases: Vec<&Arc<Lease>> = jobs.iter().filter_map(Job::lease).collect();
    leases.sort_by_key(|lease| (lease.session, Arc::as_ptr(lease)));
    leases.dedup_by(|one, other| Arc::ptr_eq(one, other));
    sessions::advance(&mut transaction, &leases, now.steady).await?;
    bulk::insert(&mut transaction, "requests", &requests, "").await?;
    alarms::save(&mut transaction, &changes).await?;
    let changes: Vec<&Change> = changes.into_iter().map(|(_, change)| change).collect();
    let amended = save(&mut transaction, &changes, now).await?;
    transaction.commit().await?;

    for lease in leases {
        lease.set_version(sessions::next_version(lease, now.steady));
        // A running game that was stored as practice is still ranked in memory.
        if amended.iter().any(|game| game.end.is_none() && lease.session == SessionId::Channel(game.place.channel)) {
            lease.make_stale();
        }
    }
    Ok(Amendments(amended.into()))
}

/// Returns the games that it amended.
async fn save(connection: &mut AnyConnection, changes: &[&Change], now: Now) -> Result<Vec<Game>, Fault> {
    // Each game in a channel as it ends up, and whether it is new.
    let mut latest = BTreeMap::<GameId, (Cow<Game>, bool)>::new();
    for change in changes {
        for game in change.games().filter(|game| game.purpose.daily().is_none()) {
            let is_new = change.started.iter().any(|started| started.id == game.id);
            latest.entry(game.id).or_insert((Cow::Borrowed(game), is_new)).0 = Cow::Borrowed(game);
        }
        if let Some((game, player)) = change.copied_from {
            games::require_named(connection, game, player).await?;
        }
    }
    let mut latest: Vec<(Cow<Game>, bool)> = latest.into_values().collect();
    results::settle(connection, &mut latest, changes, now.day()).await?;
    games::save(connection, &latest.iter().map(|(game, is_new)| (&**game, *is_new)).collect::<Vec<_>>()).await?;
    challenges::save(connection, changes).await?;
    dailies::save(connection, changes).await?;
    sprints::save(connection, changes).await?;
    arenas::save(connection, changes, now.steady).await?;
    Ok(latest.into_iter().filter_map(|(game, _)| if let Cow::Owned(game) = game { Some(game) } else { None }).collect())
}
