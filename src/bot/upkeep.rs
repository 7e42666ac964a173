//! Housekeeping that keeps memory and the database from growing for ever.

use std::convert::Infallible;
use std::time::Duration;

use tokio::time::sleep;

use super::Bot;
use crate::store::{Fault, within};

/// The next purge goes on where this one stops.
const PURGE_LIMIT: Duration = Duration::from_mins(5);

impl Bot {
    /// Deletes finished games older than `keep_games_for`.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn purge(&self) -> Result<(), Fault> {
        self.store.purge(self.settings.keep_games_for, self.now()).await
    }

    pub(crate) async fn keep_house(&self) -> Infallible {
        let purging = async {
            loop {
                if let Err(fault) = within(PURGE_LIMIT, self.purge()).await {
                    tracing::warn!(%fault, "could not delete old games; trying again in an hour");
                }
                sleep(Duration::from_hours(1)).await;
            }
        };
        let dropping_idle = async {
            loop {
                sleep(Duration::from_secs(10)).await;
                self.sessions.drop_idle(self.now());
            }
        };
        tokio::select! { never = purging => never, never = dropping_idle => never }
    }
}
