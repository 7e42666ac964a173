//! Sessions in memory. The database is the truth; this map is its cache.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::Mutex;

use super::lock;
use crate::model::{
    Change, Dealer, Draft, Limits, NewIds, Notice, Now, Refusal, RequestId, Session, SessionId, Timestamp,
};
use crate::nim::Dice;
use crate::store::{Amendments, Fault, Lease, Store};

const IDLE_LIMIT: Duration = Duration::from_mins(1);
const QUEUE_LIMIT: Duration = Duration::from_secs(10);
/// How often a request is decided afresh because another process wrote first.
pub const ATTEMPTS: usize = 32;

struct Cached {
    session: Session,
    lease: Arc<Lease>,
    used_at: Timestamp,
}

type Slot = Arc<Mutex<Option<Cached>>>;

pub struct Sessions {
    pub store: Store,
    limits: Limits,
    clock: Box<dyn Fn() -> Now + Send + Sync>,
    chance: std::sync::Mutex<(Box<dyn Dice + Send>, NewIds)>,
    slots: DashMap<SessionId, Slot>,
}

pub struct Committed<T> {
    pub value: T,
    pub notices: Vec<Notice>,
    pub amendments: Amendments,
}

impl Sessions {
    pub fn new(
        store: Store,
        limits: Limits,
        clock: Box<dyn Fn() -> Now + Send + Sync>,
        dice: Box<dyn Dice + Send>,
    ) -> Self {
        Self { store, limits, clock, chance: (dice, NewIds(rand::random())).into(), slots: DashMap::new() }
    }

    pub fn now(&self) -> Now {
        (self.clock)()
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// Lets `decide` draft a change to a session, and commits it. If the session proves stale, even
    /// when nothing is to change, `decide` runs again on a fresh one. `None`: the request has acted before.
    ///
    /// The session is free again before the commit, so that moves in one channel share a flush.
    pub async fn change<T>(
        &self,
        id: SessionId,
        request: Option<RequestId>,
        decide: impl Fn(&mut Draft) -> Result<T, Refusal>,
    ) -> Result<Option<Committed<Result<T, Refusal>>>, Fault> {
        let slot = Arc::clone(&self.slots.entry(id).or_default());
        for _ in 0..ATTEMPTS {
            let mut guard = tokio::time::timeout(QUEUE_LIMIT, slot.lock()).await.map_err(|_| Fault::Timeout)?;
            let cached = match &mut *guard {
                Some(cached) if !cached.lease.is_stale() => cached,
                empty_or_stale => {
                    let (session, lease) = self.store.session(id, self.now().steady).await?;
                    empty_or_stale.insert(Cached { session, lease, used_at: self.now().steady })
                }
            };
            let now = self.now();
            let (value, change, mut notices) = self.draft(&cached.session, now, &decide);
            cached.session.apply(&change);
            cached.used_at = now.steady;
            let commit = self.store.commit(&cached.lease, request, change, now);
            drop(guard);
            match (commit.await, request) {
                (Ok(amendments), _) => {
                    notices.iter_mut().filter_map(Notice::game_mut).for_each(|game| amendments.apply(game));
                    return Ok(Some(Committed { value, notices, amendments }));
                }
                (Err(Fault::Stale), Some(request)) if self.store.has_acted(request).await? => return Ok(None),
                (Err(Fault::Stale), _) => {}
                (Err(fault), _) => return Err(fault),
            }
        }
        Err(Fault::Stale)
    }

    /// A change that no request in that session asked for, and that nothing refuses.
    pub async fn intervene<T: Default>(
        &self,
        id: SessionId,
        decide: impl Fn(&mut Draft) -> T,
    ) -> Result<(T, Vec<Notice>), Fault> {
        let committed = self.change(id, None, |draft| Ok(decide(draft))).await?;
        Ok(committed.map(|committed| (committed.value.unwrap_or_default(), committed.notices)).unwrap_or_default())
    }

    fn draft<T>(
        &self,
        session: &Session,
        now: Now,
        decide: impl Fn(&mut Draft) -> Result<T, Refusal>,
    ) -> (Result<T, Refusal>, Change, Vec<Notice>) {
        let (dice, ids) = &mut *lock(&self.chance);
        let mut draft = Draft::new(session, Dealer { now, limits: &self.limits, dice: &mut **dice, ids });
        let value = decide(&mut draft);
        let (change, notices) = if value.is_ok() { draft.finish() } else { Default::default() };
        (value, change, notices)
    }

    pub fn drop_idle(&self) {
        let now = self.now().steady;
        // A slot that anyone holds must stay, or the session would have two locks.
        self.slots.retain(|_, slot| {
            let is_in_use = |cached: &Cached| now < cached.used_at + IDLE_LIMIT;
            Arc::get_mut(slot).is_none_or(|slot| slot.get_mut().as_ref().is_some_and(is_in_use))
        });
    }
}
