//! The one task that stores changes to sessions. All that are waiting share a transaction, and so
//! one flush to disk; nobody hears back before that flush.

use std::time::Duration;

use sqlx::AnyConnection;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::{Fault, Store, Writing, challenges, games, results, sessions, within};
use crate::model::{Change, ChannelId, Session, Timestamp};

const LARGEST_BATCH: usize = 256;
/// Above the databases' own lock timeouts: this one is for a server that has gone silent.
const BATCH_LIMIT: Duration = Duration::from_secs(15);

pub type Queue = mpsc::Sender<Job>;

pub struct Job {
    channel: sessions::Row,
    change: Change,
    done: oneshot::Sender<Result<Change, Fault>>,
}

impl Store {
    /// Stores a change as the version that `session` has just advanced to, or fails as stale.
    /// Returns it as stored, which is with its scores.
    pub(crate) async fn commit(
        &self,
        channel: ChannelId,
        session: &Session,
        change: Change,
        now: Timestamp,
    ) -> Result<Change, Fault> {
        let stopped = || Fault::Database("the writer has stopped".to_owned());
        let (done, answer) = oneshot::channel();
        let job = Job { channel: sessions::Row::new(channel, session, now), change, done };
        self.queue.send(job).await.map_err(|_| stopped())?;
        answer.await.map_err(|_| stopped())?
    }
}

pub fn spawn(writing: Writing, interval: Duration) -> Queue {
    let (queue, mut jobs) = mpsc::channel::<Job>(LARGEST_BATCH);
    tokio::spawn(async move {
        let mut batch = Vec::new();
        while jobs.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
            let next_commit = Instant::now() + interval;
            batch.retain(|job| !job.done.is_closed());
            store_batch(&writing, std::mem::take(&mut batch)).await;
            if Instant::now() < next_commit {
                sleep_until(next_commit).await;
            }
        }
    });
    queue
}

/// One stale job must not fail the others, so a stale batch is halved until that job stands alone.
async fn store_batch(writing: &Writing, batch: Vec<Job>) {
    let mut batches = vec![batch];
    while let Some(mut jobs) = batches.pop() {
        match within(BATCH_LIMIT, transact(writing, &jobs)).await {
            Ok(stored) => jobs.into_iter().zip(stored).for_each(|(job, change)| _ = job.done.send(Ok(change))),
            Err(Fault::Stale | Fault::Damaged(_)) if jobs.len() > 1 => {
                batches.extend([jobs.split_off(jobs.len() / 2), jobs]);
            }
            Err(fault) => jobs.into_iter().for_each(|job| _ = job.done.send(Err(fault.clone()))),
        }
    }
}

async fn transact(writing: &Writing, jobs: &[Job]) -> Result<Vec<Change>, Fault> {
    let mut transaction = writing.begin().await?;
    let stored = write(&mut transaction, jobs).await?;
    transaction.commit().await?;
    Ok(stored)
}

async fn write(connection: &mut AnyConnection, jobs: &[Job]) -> Result<Vec<Change>, Fault> {
    sessions::advance(connection, jobs.iter().map(|job| &job.channel).collect()).await?;
    let mut changes: Vec<Change> = jobs.iter().map(|job| job.change.clone()).collect();
    for (job, change) in jobs.iter().zip(&mut changes) {
        if let Some(game) = &mut change.started {
            results::count_begun_duel(connection, game, job.channel.written_at.day()).await?;
        }
    }
    results::settle(connection, &mut changes).await?;
    games::save(connection, &changes).await?;
    challenges::save(connection, &changes).await?;
    Ok(changes)
}
