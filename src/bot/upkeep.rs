//! Housekeeping that keeps memory and the database from growing for ever.

use super::{Bot, lock};
use crate::store::Fault;

impl Bot {
    /// Forgets idle sessions and old requests, and takes absent players off the duel leaderboards.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn tidy(&self) -> Result<(), Fault> {
        self.sessions.drop_idle();
        lock(&self.invitations.pings).drop_old(self.now().steady);
        let limits = &self.settings.limits;
        self.uptime().drop_old(limits.solo_turn.max(limits.duel_turn).max(limits.blitz_turn), self.now().steady);
        self.store().unlist_absent(self.now().day_at_least()).await?;
        self.store().purge_requests().await
    }

    /// Deletes what finished longer ago than `keep_games_for`.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn purge(&self) -> Result<(), Fault> {
        self.store().purge(self.settings.keep_games_for, self.now()).await
    }
}
