//! The one thread that stores what players do. All jobs that are waiting share a transaction, and
//! so one flush to disk; nobody hears back before that flush.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

use super::batch::Batch;
use super::lease::Waiting;
use super::sql::{Cell, Connection, Pool, in_a_transaction};
use super::{Fault, Lease, Store, bulk, profiles, versions, within};
use crate::model::{ChannelWrite, Now, Player, RequestId, ServerId, Settlement, Write};

const LARGEST_BATCH: usize = 256;
/// This is above the databases' own lock timeouts, being for a server or a disk that has gone silent.
const COMMIT_LIMIT: Duration = Duration::from_secs(15);

/// The queue is unbounded, so that joining it needs no wait. The front end bounds the requests in flight.
pub type Queue = mpsc::UnboundedSender<Queued>;

/// What a transaction decided about the games that it stored.
pub type Settlements = Arc<[Settlement]>;

pub struct Queued {
    job: Job,
    done: oneshot::Sender<Result<Settlements, Fault>>,
}

pub enum Job {
    Change { lease: Waiting, request: Option<RequestId>, writes: Vec<Write>, now: Now },
    Rename { server: ServerId, player: Player },
    Note { name: &'static str, value: i64 },
}

impl Store {
    /// Joins the queue at once, so that changes are stored in the order of these calls. With no
    /// writes, success means that the session is current and wholly committed.
    pub(crate) fn commit(
        &self,
        lease: &Arc<Lease>,
        request: Option<RequestId>,
        writes: Vec<Write>,
        now: Now,
    ) -> impl Future<Output = Result<Settlements, Fault>> + use<'_> {
        let lease = Arc::clone(lease);
        let is_empty = writes.is_empty();
        // A request that changes nothing has not acted, and may yet act in another session.
        let queued = (!is_empty || lease.has_waiting_changes()).then(|| {
            self.enqueue(Job::Change {
                lease: Waiting::new(&lease),
                request: request.filter(|_| !is_empty),
                writes,
                now,
            })
        });
        async move {
            let Some(queued) = queued else {
                return self.confirm(&lease, request).await.map(|()| Settlements::default());
            };
            let settlements = queued.await?;
            match request {
                Some(request) if is_empty && self.has_acted(request).await? => Err(Fault::Stale),
                _ => Ok(settlements),
            }
        }
    }

    pub(super) fn enqueue(&self, job: Job) -> impl Future<Output = Result<Settlements, Fault>> + use<> {
        let (done, outcome) = oneshot::channel();
        _ = self.queue.send(Queued { job, done });
        let stopped = |_| Err(Fault::Database("the writer has stopped".to_owned()));
        within(COMMIT_LIMIT, async move { outcome.await.unwrap_or_else(stopped) })
    }
}

impl Queued {
    fn lease(&self) -> Option<&Arc<Lease>> {
        if let Job::Change { lease, .. } = &self.job { Some(&lease.0) } else { None }
    }

    /// Whether it builds on a change that has failed, or its sender has given up and taken it for failed.
    fn is_doomed(&self) -> bool {
        self.lease().is_some_and(|lease| lease.is_stale()) || self.done.is_closed()
    }

    /// Whether this started a game that was stored as practice, but is still ranked in memory.
    fn is_overruled_by(&self, settlements: &[Settlement]) -> bool {
        let Job::Change { writes, .. } = &self.job else { return false };
        let is_overruled = |write: &Write| {
            matches!(write, Write::Channel(ChannelWrite::Started(game))
                if settlements.iter().any(|settled| settled.game == game.id && settled.stakes != game.stakes))
        };
        writes.iter().any(is_overruled)
    }

    fn finish(self, outcome: Result<Settlements, Fault>) {
        if let Some(lease) = self.lease()
            && outcome.as_ref().map_or(true, |settlements| self.is_overruled_by(settlements))
        {
            lease.make_stale();
        }
        drop(self.job);
        _ = self.done.send(outcome);
    }
}

/// The thread ends when the queue is dropped.
pub fn spawn(writing: Arc<Pool>, interval: Duration) -> std::io::Result<Queue> {
    let (queue, mut jobs) = mpsc::unbounded_channel::<Queued>();
    let runtime = Handle::current();
    std::thread::Builder::new().name("writer".to_owned()).spawn(move || {
        let commit = |jobs: &[Queued]| {
            runtime.block_on(writing.turn())?.run(|connection| in_a_transaction(connection, |to| save(to, jobs)))
        };
        let mut batch = Vec::new();
        while jobs.blocking_recv_many(&mut batch, LARGEST_BATCH) > 0 {
            let began = Instant::now();
            store_batch(std::mem::take(&mut batch), commit);
            if jobs.len() < LARGEST_BATCH {
                std::thread::sleep(interval.saturating_sub(began.elapsed()));
            }
        }
    })?;
    Ok(queue)
}

/// One bad job must not fail the others, so its batch is halved until that job stands alone.
fn store_batch(batch: Vec<Queued>, commit: impl Fn(&[Queued]) -> Result<Settlements, Fault>) {
    let mut batches = vec![batch];
    while let Some(mut jobs) = batches.pop() {
        jobs.extract_if(.., |job| job.is_doomed()).for_each(|doomed| doomed.finish(Err(Fault::Stale)));
        if jobs.is_empty() {
            continue;
        }
        match commit(&jobs) {
            Err(fault) if !fault.is_an_outage() && jobs.len() > 1 => {
                batches.extend([jobs.split_off(jobs.len() / 2), jobs]);
            }
            outcome => {
                if let Some((leases, now)) = changes(&jobs).filter(|_| outcome.is_ok()) {
                    for lease in leases {
                        lease.set_version(versions::next_version(lease, now.steady));
                    }
                }
                for job in jobs {
                    job.finish(outcome.clone());
                }
            }
        }
    }
}

/// The leases of the sessions that these jobs change, and the time of the latest change. `None` if they change none.
fn changes(jobs: &[Queued]) -> Option<(Vec<&Arc<Lease>>, Now)> {
    let time = |queued: &Queued| if let Job::Change { now, .. } = queued.job { Some(now) } else { None };
    let mut leases: Vec<&Arc<Lease>> = jobs.iter().filter_map(Queued::lease).collect();
    // Every process locks sessions in the same order.
    leases.sort_by_key(|lease| (lease.session, Arc::as_ptr(lease)));
    leases.dedup_by(|one, other| Arc::ptr_eq(one, other));
    Some((leases, jobs.iter().rev().find_map(time)?))
}

fn save(transaction: &mut dyn Connection, jobs: &[Queued]) -> Result<Settlements, Fault> {
    let mut batch = Batch::default();
    let mut requests = Vec::new();
    for queued in jobs {
        match &queued.job {
            Job::Change { lease, request, writes, .. } => {
                for write in writes {
                    batch.add(lease.0.session, write);
                }
                requests.extend(request.map(|request| [("id", Cell::from(request.0))]));
            }
            Job::Rename { server, player } => profiles::rename(transaction, *server, player)?,
            Job::Note { name, value } => {
                let note = [("name", Cell::from(*name)), ("value", (*value).into())];
                bulk::upsert(transaction, "notes", 1, &[note])?;
            }
        }
    }
    let Some((leases, now)) = changes(jobs) else { return Ok(Settlements::default()) };
    versions::advance(transaction, &leases, now.steady)?;
    bulk::insert(transaction, "requests", &requests, "")?;
    let settlements = batch.save(transaction, now)?;
    // A sender may have given up during the wait for a lock, and have told the player that nothing has changed.
    if jobs.iter().any(Queued::is_doomed) { Err(Fault::Stale) } else { Ok(settlements.into()) }
}
