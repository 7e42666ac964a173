//! Sessions by channel. The database is the truth; this map is its cache and the channel's lock.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::Mutex;

use super::{Bot, Handled, Reply, Stop};
use crate::command::Request;
use crate::model::{Change, ChannelId, Refusal, RequestId, Session, Timestamp};
use crate::store::Fault;

const IDLE_LIMIT: Duration = Duration::from_mins(1);
const QUEUE_LIMIT: Duration = Duration::from_secs(10);
/// How often a request is decided afresh because another process wrote first.
pub const ATTEMPTS: usize = 16;

struct Cached {
    session: Session,
    idle_at: Timestamp,
}

#[derive(Default)]
pub struct Sessions(DashMap<ChannelId, Arc<Mutex<Option<Cached>>>>);

impl Sessions {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn drop_idle(&self, now: Timestamp) {
        // A slot that anyone holds must stay, or the channel would have two locks.
        self.0.retain(|_, slot| {
            Arc::get_mut(slot).is_none_or(|slot| slot.get_mut().as_ref().is_some_and(|cached| now < cached.idle_at))
        });
    }
}

impl Bot {
    /// Lets `decide` look at a channel's session and describe a change to it, then commits that.
    /// If the session proves stale, even when nothing is to change, `decide` runs again on a fresh one.
    pub(super) async fn change<T>(
        &self,
        channel: ChannelId,
        request: Option<RequestId>,
        decide: impl Fn(&Session, &mut Change) -> Result<T, Refusal>,
    ) -> Result<(T, Change), Stop> {
        let slot = Arc::clone(&self.sessions.0.entry(channel).or_default());
        let mut slot = tokio::time::timeout(QUEUE_LIMIT, slot.lock()).await.map_err(|_| Fault::Timeout)?;
        for _ in 0..ATTEMPTS {
            // The slot stays empty until all is well, so a fault or a panic leaves nothing cached.
            let now = self.now();
            let mut session = match slot.take() {
                Some(cached) if now < cached.idle_at => cached.session,
                _ => self.store.session(channel).await?,
            };
            if request.is_some_and(|request| session.recent.contains(&request)) {
                return Err(Stop::Repeated);
            }
            let mut change = Change::default();
            let decided = decide(&session, &mut change);
            if decided.is_ok() && !change.is_empty() {
                session.advance(request);
                change = match self.store.commit(channel, &session, change, now).await {
                    Err(Fault::Stale) => continue,
                    committed => committed?,
                };
                session.apply(&change);
            } else if self.store.version(channel).await? != session.version {
                continue;
            }
            *slot = Some(Cached { session, idle_at: now + IDLE_LIMIT });
            return Ok((decided?, change));
        }
        Err(Fault::Stale.into())
    }

    /// [`Self::change`] for a request in its own channel. The reply shows its game as it was stored.
    pub(super) async fn answer(
        &self,
        request: &Request,
        decide: impl Fn(&Session, &mut Change) -> Result<Reply, Refusal>,
    ) -> Handled {
        let (mut reply, change) = self.change(request.place.channel, Some(request.id), decide).await?;
        if let (Some(shown), Some(stored)) = (reply.game_mut(), change.into_game()) {
            *shown = stored;
        }
        Ok(reply)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_idle_sessions_that_nobody_holds_leave_the_map() {
        let sessions = Sessions::default();
        for (channel, idle_at) in [(1, 5), (2, 5), (3, 50)] {
            let cached = Cached { session: Session::default(), idle_at: Timestamp(idle_at) };
            sessions.0.insert(ChannelId(channel), Arc::new(Mutex::new(Some(cached))));
        }
        let _held = Arc::clone(&sessions.0.get(&ChannelId(2)).unwrap());
        sessions.drop_idle(Timestamp(10));
        assert_eq!([1, 2, 3].map(|channel| sessions.0.contains_key(&ChannelId(channel))), [false, true, true]);
    }
}
