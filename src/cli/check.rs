//! `nimbot check`: tries everything that a start needs, without connecting to the gateway.

use std::io::Write;

use anyhow::{Context, ensure};

use super::open_bot;
use crate::config::Config;
use crate::discord::Application;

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

async fn database(config: &Config) -> anyhow::Result<String> {
    let bot = open_bot(config).await?;
    let location = &config.store.location;
    let probed = bot.store().probe().await;
    bot.store().close().await;
    probed.with_context(|| format!("cannot write to {location}; check its permissions and free space"))?;
    Ok(location.to_string())
}

async fn token(config: &Config) -> anyhow::Result<String> {
    let application = Application::log_in(&config.discord).await?;
    Ok(format!("belongs to {:?}; invite it with {}", application.name, application.invite_link()))
}
