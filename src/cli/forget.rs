//! `nimbot forget`: erases a player who cannot run `/nim forget`.

use anyhow::Context;

use super::{bot_on, tell};
use crate::config::Config;
use crate::model::PlayerId;
use crate::store::Store;

pub async fn forget(config: &Config, id: i64) -> anyhow::Result<()> {
    let location = &config.store.location;
    // A database made just now would be the wrong one, and the player's data would stay.
    let store =
        Store::open_unchanged(&config.store).await.with_context(|| format!("nothing was erased from {location}"))?;
    let bot = bot_on(store, config).await?;
    let erased = bot.forget(PlayerId(id)).await;
    bot.store().close().await;
    erased.with_context(|| format!("could not erase that user from {location}"))?;
    tell(format_args!("{location} now holds nothing of that user, but for any exclusion"));
    Ok(())
}
