//! Sessions in memory. The database is the truth; these maps are its cache.

use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::Mutex;

use super::lock;
use crate::model::{
    ChannelId, ChannelSession, Dealer, Draft, Limits, NewIds, Notice, Now, PlayerId, PlayerSession, Refusal, RequestId,
    Session, Timestamp, Write,
};
use crate::nim::{Dice, PortableDice};
use crate::store::{Fault, Loaded, Settlements, Store};

const IDLE_LIMIT: Duration = Duration::from_mins(1);
const QUEUE_LIMIT: Duration = Duration::from_secs(10);
/// How often a request is decided afresh because another process wrote first.
pub const ATTEMPTS: usize = 32;

/// A session, if it has been loaded, and when it was last used.
type Slot<S> = Arc<Mutex<Option<(Loaded<S>, Timestamp)>>>;
type Slots<K> = DashMap<K, Slot<<K as Owner>::Session>>;

/// The id of something that has a session.
pub trait Owner: Copy + Eq + Hash + Send + Sync {
    type Session: Session + Send + Sync;

    fn slots(sessions: &Sessions) -> &Slots<Self>;

    fn load(self, store: &Store, now: Timestamp) -> impl Future<Output = Result<Loaded<Self::Session>, Fault>> + Send;
}

impl Owner for ChannelId {
    type Session = ChannelSession;

    fn slots(sessions: &Sessions) -> &Slots<Self> {
        &sessions.channels
    }

    async fn load(self, store: &Store, now: Timestamp) -> Result<Loaded<ChannelSession>, Fault> {
        store.channel_session(self, now).await
    }
}

impl Owner for PlayerId {
    type Session = PlayerSession;

    fn slots(sessions: &Sessions) -> &Slots<Self> {
        &sessions.players
    }

    async fn load(self, store: &Store, _: Timestamp) -> Result<Loaded<PlayerSession>, Fault> {
        store.player_session(self).await
    }
}

pub struct Sessions {
    pub store: Store,
    pub limits: Limits,
    clock: Box<dyn Fn() -> Now + Send + Sync>,
    chance: std::sync::Mutex<(Box<dyn Dice + Send>, NewIds)>,
    channels: Slots<ChannelId>,
    players: Slots<PlayerId>,
}

#[derive(Default)]
pub struct Committed<T> {
    pub value: T,
    pub has_written: bool,
    pub notices: Vec<Notice>,
    pub settlements: Settlements,
}

impl Sessions {
    pub fn new(
        store: Store,
        limits: Limits,
        clock: Box<dyn Fn() -> Now + Send + Sync>,
        dice: Box<dyn Dice + Send>,
    ) -> Self {
        let chance = (dice, NewIds(rand::random())).into();
        Self { store, limits, clock, chance, channels: DashMap::new(), players: DashMap::new() }
    }

    pub fn now(&self) -> Now {
        (self.clock)()
    }

    /// Dice for work that is too long to do under a lock.
    pub fn dice_to_go(&self) -> PortableDice {
        PortableDice::new(lock(&self.chance).0.roll(usize::MAX) as u64)
    }

    pub fn len(&self) -> usize {
        self.channels.len() + self.players.len()
    }

    /// Lets `decide` draft a change to a session, and commits it. If the session proves stale, even
    /// when nothing is to change, `decide` runs again on a fresh one. `None`: the request has acted before.
    ///
    /// The session is free again before the commit, so that moves in one channel share a flush.
    pub async fn change<K: Owner, T>(
        &self,
        owner: K,
        request: Option<RequestId>,
        decide: impl Fn(&mut Draft<K::Session>) -> Result<T, Refusal>,
    ) -> Result<Option<Committed<Result<T, Refusal>>>, Fault> {
        let slot = Arc::clone(&K::slots(self).entry(owner).or_default());
        for _ in 0..ATTEMPTS {
            let mut guard = tokio::time::timeout(QUEUE_LIMIT, slot.lock()).await.map_err(|_| Fault::Timeout)?;
            let (loaded, used_at) = match &mut *guard {
                Some(cached) if !cached.0.lease.is_stale() => cached,
                // Boxed, since most requests find their session loaded and need no room for this.
                other => {
                    other.insert((Box::pin(owner.load(&self.store, self.now().steady)).await?, Timestamp::default()))
                }
            };
            let now = self.now();
            *used_at = now.steady;
            let (value, writes, mut notices) = self.draft(loaded, now, &decide);
            let has_written = !writes.is_empty();
            let commit = self.store.commit(&loaded.lease, request, writes, now);
            drop(guard);
            match (commit.await, request) {
                (Ok(settlements), _) => {
                    for game in notices.iter_mut().filter_map(Notice::game_mut) {
                        settlements.iter().for_each(|&settlement| game.settle(settlement));
                    }
                    return Ok(Some(Committed { value, has_written, notices, settlements }));
                }
                (Err(Fault::Stale), Some(request)) if self.store.has_acted(request).await? => return Ok(None),
                (Err(Fault::Stale), _) => {}
                (Err(fault), _) => return Err(fault),
            }
        }
        Err(Fault::Stale)
    }

    /// Makes a change that no request in that session asked for, and that nothing refuses.
    pub async fn intervene<K: Owner, T: Default>(
        &self,
        owner: K,
        decide: impl Fn(&mut Draft<K::Session>) -> T,
    ) -> Result<(T, Vec<Notice>), Fault> {
        let committed = self.change(owner, None, |draft| Ok(decide(draft))).await?;
        Ok(committed.map(|committed| (committed.value.unwrap_or_default(), committed.notices)).unwrap_or_default())
    }

    /// Unless `decide` refuses, the session in memory becomes its draft.
    fn draft<S: Session, T>(
        &self,
        loaded: &mut Loaded<S>,
        now: Now,
        decide: impl Fn(&mut Draft<S>) -> Result<T, Refusal>,
    ) -> (Result<T, Refusal>, Vec<Write>, Vec<Notice>) {
        let (dice, ids) = &mut *lock(&self.chance);
        let mut draft = Draft::new(&loaded.session, Dealer { now, limits: &self.limits, dice: &mut **dice, ids });
        let value = decide(&mut draft);
        if value.is_err() {
            return (value, Vec::new(), Vec::new());
        }
        let change = draft.finish(loaded.alarm);
        loaded.session = change.session;
        loaded.alarm = change.alarm;
        (value, change.writes, change.notices)
    }

    pub fn drop_idle(&self) {
        let now = self.now().steady;
        self.channels.retain(|_, slot| is_in_use(slot, now));
        self.players.retain(|_, slot| is_in_use(slot, now));
    }
}

/// A slot that anyone holds must stay, or the session would have two locks.
fn is_in_use<S>(slot: &mut Slot<S>, now: Timestamp) -> bool {
    Arc::get_mut(slot)
        .is_none_or(|slot| slot.get_mut().as_ref().is_some_and(|(_, used_at)| now < *used_at + IDLE_LIMIT))
}
