//! `nimbot run`: start-up in order, every background loop, and stopping.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::time::{Instant, sleep, timeout};

use super::{clock, logging, open_bot, runtime};
use crate::bot::Bot;
use crate::config::Config;
use crate::discord::{Application, FrontEnd};
use crate::health;
use crate::store::{Fault, within};

const DRAIN_LIMIT: Duration = Duration::from_secs(6);
/// One round of a background loop may take this long. The next goes on where it stops.
const ROUND_LIMIT: Duration = Duration::from_mins(5);

/// The bot works on one thread, which is cheapest. Only the gateway and the store have others.
pub fn run(mut config: Config) -> anyhow::Result<()> {
    logging::start(config.log.take());
    let runtime = runtime()?;
    let ended = runtime.block_on(async {
        let mut signals = Signals::listen()?;
        let (application, bot) = tokio::select! {
            started = start(&config) => started?,
            () = signals.next() => return Ok(()),
        };
        serve(&config, application, bot, async || signals.next().await).await
    });
    runtime.shutdown_background();
    ended
}

async fn start(config: &Config) -> anyhow::Result<(Application, Arc<Bot>)> {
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

/// Serves until `signal`, then finishes what it has accepted, unless `signal` comes again.
///
/// # Errors
/// If Discord refuses the bot.
pub async fn serve(
    config: &Config,
    application: Application,
    bot: Arc<Bot>,
    mut signal: impl AsyncFnMut(),
) -> anyhow::Result<()> {
    let front = tokio::select! {
        front = FrontEnd::start(application, &config.discord, Arc::clone(&bot)) => front?,
        () = signal() => return Ok(()),
    };
    // The gateway stays up while the bot stops, so that late requests are told to try again.
    let mut gateway = pin!(front.stay_connected(config.discord.ready_limit));
    let run_clocks = async || bot.sweep().await.map(|notices| front.show(notices, Instant::now()));
    let tidy = async || {
        front.drop_expired_tokens();
        bot.tidy().await.and(clock::remember(&bot).await)
    };
    let failure = tokio::select! {
        ended = &mut gateway => ended.err(),
        never = every(Duration::from_secs(1), "open the scheduled events", async || bot.run_schedules().await) => match never {},
        never = every(Duration::from_secs(1), "make the posts that are due", async || front.announce().await) => match never {},
        never = every(Duration::from_secs(1), "run the clocks", run_clocks) => match never {},
        never = every(Duration::from_secs(20), "tidy up", tidy) => match never {},
        never = every(Duration::from_hours(1), "delete old games", async || bot.purge().await) => match never {},
        () = signal() => None,
    };
    tracing::info!("stopping");
    let finishing = async {
        if timeout(DRAIN_LIMIT, front.drain()).await.is_err() {
            tracing::warn!("stopping with some commands unanswered");
        }
        front.leave();
        _ = timeout(Duration::from_secs(1), bot.store().close()).await;
    };
    let leaving = async {
        if failure.is_none() {
            _ = gateway.await;
        }
    };
    tokio::select! {
        _ = async { tokio::join!(finishing, leaving) } => {}
        () = signal() => {}
    }
    failure.map_or(Ok(()), |error| Err(error.into()))
}

async fn every(pause: Duration, purpose: &str, round: impl AsyncFn() -> Result<(), Fault>) -> Infallible {
    loop {
        if let Err(fault) = within(ROUND_LIMIT, round()).await {
            tracing::warn!(%fault, "could not {purpose}; trying again");
        }
        sleep(pause).await;
    }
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
