//! `nimbot check`: tries everything that a start needs, without connecting to the gateway.

use std::io::Write;

use anyhow::{Context, ensure};

use super::unusable;
use crate::config::Config;
use crate::discord::Application;
use crate::store::{OpenError, Store};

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
    let application = Application::log_in(&config.discord).await?;
    Ok(format!("belongs to {:?}; invite it with {}", application.name, application.invite_link()))
}
