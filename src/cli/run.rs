//! `nimbot run`: start-up in order, and stopping.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::{logging, open_bot, runtime};
use crate::config::Config;
use crate::discord::{self, Application};
use crate::health;

const STOP_LIMIT: Duration = Duration::from_secs(8);

/// The bot works on one thread, which is cheapest. serenity can spin on a closed socket until its
/// next heartbeat, so this thread only waits for a reason to stop. A second worker would keep the
/// clocks running against players who cannot be heard.
pub fn run(mut config: Config) -> anyhow::Result<()> {
    let mut fatal_closes = logging::start(config.log.take());
    let worker = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let ended = runtime()?.block_on(async {
        let mut signals = Signals::listen()?;
        let stop = CancellationToken::new();
        let mut service = worker.spawn(serve(config, stop.clone()));
        let (ended, patience) = tokio::select! {
            ended = &mut service => return ended?,
            Some(close) = fatal_closes.recv() => (Err(close.into()), Duration::from_secs(2)),
            () = signals.next() => (Ok(()), STOP_LIMIT),
        };
        tracing::info!("stopping");
        stop.cancel();
        tokio::select! {
            _ = timeout(patience, service) => {}
            () = signals.next() => {}
        }
        ended
    });
    worker.shutdown_background();
    ended
}

async fn serve(config: Config, stop: CancellationToken) -> anyhow::Result<()> {
    let Some(started) = stop.run_until_cancelled(start(&config)).await else { return Ok(()) };
    let (application, bot) = started?;
    let served = discord::serve(application, &config.discord, Arc::clone(&bot), &stop).await;
    _ = timeout(Duration::from_secs(1), bot.store().close()).await;
    Ok(served?)
}

async fn start(config: &Config) -> anyhow::Result<(Application, Arc<crate::bot::Bot>)> {
    let application = Application::log_in(&config.discord).await?;
    tracing::info!("nimbot {} logged in as {:?}", env!("CARGO_PKG_VERSION"), application.name);
    let bot = Arc::new(open_bot(config).await?);
    tracing::info!("data is in {}", config.store.location);
    tracing::info!("invite the bot to a server: {}", application.invite_link());
    if let Some(address) = config.health.metrics_address {
        let started = health::start(address, Arc::clone(&bot)).await;
        let address = started.with_context(|| format!("cannot listen on metrics_address {address}"))?;
        tracing::info!("serving /healthz and /metrics on http://{address}");
    }
    Ok((application, bot))
}

/// Ctrl-C, and SIGTERM where there is such a thing.
struct Signals {
    #[cfg(unix)]
    terminate: tokio::signal::unix::Signal,
}

impl Signals {
    fn listen() -> std::io::Result<Self> {
        Ok(Self {
            #[cfg(unix)]
            terminate: tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?,
        })
    }

    async fn next(&mut self) {
        #[cfg(unix)]
        let terminate = self.terminate.recv();
        #[cfg(not(unix))]
        let terminate = std::future::pending::<Option<()>>();
        tokio::select! {
            _ = terminate => {}
            Ok(()) = tokio::signal::ctrl_c() => {}
        }
    }
}
