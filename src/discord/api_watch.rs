//! Stops the clocks while Discord's API is down, which it can be while the gateway is fine.

use std::convert::Infallible;
use std::time::Duration;

use serenity::http::{LightMethod, Request, Route};
use tokio::time::{sleep, timeout};

use super::FrontEnd;
use crate::bot::Trouble;
use crate::model::Service;

const BETWEEN_PROBES: Duration = Duration::from_secs(2);

/// Fewer failures in a row than this are everyday noise.
const PROBES_TO_CONFIRM: u32 = 3;

impl FrontEnd {
    /// It probes only once a request has been lost.
    pub(super) async fn watch_api(&self) -> Infallible {
        loop {
            self.request_was_lost.notified().await;
            let since = self.bot.now().steady;
            let mut failures = 0;
            while let Some(pause) = self.probe_api().await {
                failures += 1;
                if failures == PROBES_TO_CONFIRM {
                    tracing::warn!("Discord's API is not answering; the clocks stand still until it does");
                    self.bot.uptime().failed(Service::Api, since);
                }
                if failures >= PROBES_TO_CONFIRM {
                    self.bot.metrics.note(Trouble::Undelivered);
                }
                sleep(pause).await;
            }
            self.bot.uptime().recovered(Service::Api, self.bot.now().steady);
            sleep(BETWEEN_PROBES).await;
        }
    }

    /// How long to wait before the next probe. `None`: the API is up.
    async fn probe_api(&self) -> Option<Duration> {
        let request = Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get);
        let sent = timeout(BETWEEN_PROBES, self.application.rest.try_once(request)).await;
        sent.map_or(Some(BETWEEN_PROBES / 2), |sent| sent.err()?.pause(BETWEEN_PROBES / 2))
    }
}
