//! Stops the clocks while Discord's API is down, which it can be while the gateway is fine.

use std::convert::Infallible;
use std::time::Duration;

use serenity::http::{LightMethod, Request, Route};
use tokio::time::{Instant, sleep, timeout};

use super::FrontEnd;
use crate::model::Service;

const BETWEEN_PROBES: Duration = Duration::from_secs(2);

impl FrontEnd {
    /// It probes only once an answer has been lost.
    pub(super) async fn watch_api(&self) -> Infallible {
        loop {
            self.answer_was_lost.notified().await;
            let since = self.bot.now().steady;
            while let Some(pause) = self.probe_api().await {
                self.bot.uptime().failed(Service::Api, since);
                sleep(pause).await;
            }
            self.bot.uptime().recovered(Service::Api, self.bot.now().steady);
            sleep(BETWEEN_PROBES).await;
        }
    }

    /// How long to wait before the next probe. `None`: the API is up.
    async fn probe_api(&self) -> Option<Duration> {
        let request = Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get);
        let sent = timeout(BETWEEN_PROBES, self.application.rest.send(request, Instant::now())).await;
        sent.map_or(Some(BETWEEN_PROBES), |sent| sent.err()?.pause(BETWEEN_PROBES))
    }
}
