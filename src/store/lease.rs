//! Ties a session in memory to the stored version that it was loaded from.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicUsize};

use crate::model::SessionId;

/// Each change to a session builds on the one before, which may still be waiting for its commit.
/// So when one fails the lease goes stale, those behind it fail too, and the session is loaded again.
pub struct Lease {
    pub(super) session: SessionId,
    /// 0 while the session has no row.
    version: AtomicI64,
    is_stale: AtomicBool,
    waiting: AtomicUsize,
}

impl Lease {
    pub(super) fn new(session: SessionId, version: i64) -> Arc<Self> {
        Arc::new(Self { session, version: version.into(), is_stale: false.into(), waiting: 0.into() })
    }

    pub fn is_stale(&self) -> bool {
        self.is_stale.load(SeqCst)
    }

    pub fn has_waiting_changes(&self) -> bool {
        self.waiting.load(SeqCst) > 0
    }

    pub(super) fn make_stale(&self) {
        self.is_stale.store(true, SeqCst);
    }

    pub(super) fn version(&self) -> i64 {
        self.version.load(SeqCst)
    }

    pub(super) fn set_version(&self, version: i64) {
        self.version.store(version, SeqCst);
    }
}

/// A lease with one more change waiting, until this is dropped.
pub struct Waiting(pub Arc<Lease>);

impl Waiting {
    pub fn new(lease: &Arc<Lease>) -> Self {
        lease.waiting.fetch_add(1, SeqCst);
        Self(Arc::clone(lease))
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.waiting.fetch_sub(1, SeqCst);
    }
}
