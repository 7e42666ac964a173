//! `nimbot forget`: erases a player who cannot run `/nim forget`, or a server that the bot has left.

use anyhow::Context;

use super::{bot_on, tell};
use crate::config::Config;
use crate::model::{PlayerId, ServerId};
use crate::store::Store;

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Target {
    /// Turn on Developer Mode in Discord, then use Copy User ID
    #[arg(value_parser = clap::value_parser!(i64).range(1..))]
    user_id: Option<i64>,
    /// Erase a whole server instead, by its id
    #[arg(long, value_name = "ID", value_parser = clap::value_parser!(i64).range(1..))]
    server: Option<i64>,
}

pub async fn forget(config: &Config, target: Target) -> anyhow::Result<()> {
    let location = &config.store.location;
    // A database made just now would be the wrong one, and the data would stay.
    let store =
        Store::open_unchanged(&config.store).await.with_context(|| format!("nothing was erased from {location}"))?;
    let bot = bot_on(store, config).await?;
    let (erased, what) = match (target.user_id, target.server) {
        (Some(user), _) => (bot.forget(PlayerId(user)).await.map(drop), "that user, but for any exclusion"),
        (_, Some(server)) => (bot.store().forget_server(ServerId(server)).await, "that server"),
        (None, None) => anyhow::bail!("give a user's id, or --server ID"),
    };
    bot.store().close().await;
    erased.with_context(|| format!("could not erase everything from {location}; run this again"))?;
    tell(format_args!("{location} now holds nothing of {what}"));
    Ok(())
}
