//! The one task that stores what players do. All jobs that are waiting share a transaction, and
//! so one flush to disk; nobody hears back before that flush.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::batch::Batch;
use super::bulk::{self, Cell};
use super::lease::Waiting;
use super::{Fault, Lease, Store, Writing, profiles, sessions, within};
use crate::model::{ChannelWrite, Now, Player, RequestId, ServerId, Settlement, Write};

const LARGEST_BATCH: usize = 256;
/// This is above the databases' own lock timeouts, being for a server that has gone silent.
const BATCH_LIMIT: Duration = Duration::from_secs(15);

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
        async { outcome.await.unwrap_or_else(|_| Err(Fault::Database("the writer has stopped".to_owned()))) }
    }
}

impl Queued {
    fn lease(&self) -> Option<&Arc<Lease>> {
        if let Job::Change { lease, .. } = &self.job { Some(&lease.0) } else { None }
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

pub fn spawn(writing: Writing, interval: Duration) -> Queue {
    let (queue, mut jobs) = mpsc::unbounded_channel::<Queued>();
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
async fn store_batch(writing: &Writing, batch: Vec<Queued>) {
    let mut batches = vec![batch];
    while let Some(mut jobs) = batches.pop() {
        for doomed in jobs.extract_if(.., |job| job.lease().is_some_and(|lease| lease.is_stale())) {
            doomed.finish(Err(Fault::Stale));
        }
        if jobs.is_empty() {
            continue;
        }
        match within(BATCH_LIMIT, transact(writing, &jobs)).await {
            Err(Fault::Stale | Fault::Erased | Fault::QuizClosed | Fault::Damaged(_)) if jobs.len() > 1 => {
                batches.extend([jobs.split_off(jobs.len() / 2), jobs]);
            }
            outcome => jobs.into_iter().for_each(|job| job.finish(outcome.clone())),
        }
    }
}

async fn transact(writing: &Writing, jobs: &[Queued]) -> Result<Settlements, Fault> {
    let mut transaction = writing.begin().await?;
    let mut batch = Batch::default();
    let mut requests = Vec::new();
    let mut latest = None;
    for queued in jobs {
        match &queued.job {
            Job::Change { lease, request, writes, now } => {
                for write in writes {
                    batch.add(lease.0.session, write);
                }
                requests.extend(request.map(|request| [("id", Cell::from(request.0))]));
                latest = Some(*now);
            }
            Job::Rename { server, player } => profiles::rename(&mut transaction, *server, player).await?,
            Job::Note { name, value } => {
                let note = [("name", Cell::from(*name)), ("value", (*value).into())];
                bulk::upsert(&mut transaction, "notes", 1, &[note]).await?;
            }
        }
    }
    let Some(now) = latest else {
        transaction.commit().await?;
        return Ok(Settlements::default());
    };

    // Every process locks sessions in the same order.
    let mut leases: Vec<&Arc<Lease>> = jobs.iter().filter_map(Queued::lease).collect();
    leases.sort_by_key(|lease| (lease.session, Arc::as_ptr(lease)));
    leases.dedup_by(|one, other| Arc::ptr_eq(one, other));
    sessions::advance(&mut transaction, &leases, now.steady).await?;
    bulk::insert(&mut transaction, "requests", &requests, "").await?;
    let settlements = batch.save(&mut transaction, now).await?;
    transaction.commit().await?;
    for lease in leases {
        lease.set_version(sessions::next_version(lease, now.steady));
    }
    Ok(settlements.into())
}
