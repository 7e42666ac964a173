//! `nimbot check`: tries everything that a start needs, without connecting to the gateway.

use std::io::Write;
use std::time::Duration;

use anyhow::{Context, ensure};
use tokio::time::timeout;

use super::unusable;
use crate::config::Config;
use crate::discord::Application;
use crate::store::{OpenError, Store};

const LOG_IN_LIMIT: Duration = Duration::from_secs(25);

pub async fn check(config: &Config) -> anyhow::Result<()> {
    // A bad setting has already stopped the program, with its name.
    let results = [
        ("settings", Ok("all valid".to_owned())),
        ("database", database(config).await),
        ("token", token(config).await),
    ];
    for (part, result) in &results {
        match result {
            Ok(detail) => writeln!(std::io::stdout(), "ok      {part}: {detail}")?,
            Err(error) => writeln!(std::io::stdout(), "FAILED  {part}: {error:#}")?,
        }
    }
    ensure!(results.iter().all(|(_, result)| result.is_ok()), "not ready to start");
    Ok(())
}

/// It migrates nothing, since an older release may still be running on this database.
async fn database(config: &Config) -> anyhow::Result<String> {
    let location = &config.store.location;
    let context = || format!("check DATABASE_URL: {}", unusable(&config.store));
    Store::find_damage(location).await.with_context(context)?;
    let (opened, note) = match Store::open_unchanged(&config.store).await {
        Err(OpenError::Older) => return Ok(format!("{location}, which the next start migrates")),
        Err(OpenError::Missing) => (Store::open(&config.store).await, ", created just now and empty"),
        opened => (opened, ""),
    };
    let store = opened.with_context(context)?;
    let probed = store.probe().await;
    store.close().await;
    probed.with_context(|| format!("cannot write to {location}; check its permissions and free space"))?;
    Ok(format!("{location}{note}"))
}

async fn token(config: &Config) -> anyhow::Result<String> {
    let logging_in = timeout(LOG_IN_LIMIT, Application::log_in(&config.discord));
    let application =
        logging_in.await.ok().context("Discord is limiting requests, or not answering; try again later")??;
    Ok(format!("belongs to {:?}; invite it with {}", application.name, application.invite_link()))
}
