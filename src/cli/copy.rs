//! `nimbot copy`: the backup, and the way between SQLite and PostgreSQL.

use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};

use super::{open_store, tell};
use crate::store::{Location, Settings, Source};

const PROGRESS_EVERY: Duration = Duration::from_secs(2);

pub async fn copy(source: &Settings, url: &str) -> anyhow::Result<()> {
    let location = Location::parse(url).map_err(|problem| anyhow!("the URL to copy to: {problem}"))?;
    let target = Settings { location, ..source.clone() };
    let from = Source::open(&source.location).await.with_context(|| format!("cannot copy from {}", source.location))?;
    let to = open_store(&target).await?;
    let mut last_told = Instant::now();
    let copying = from.copy_into(&to, move |table, rows| {
        if last_told.elapsed() >= PROGRESS_EVERY {
            last_told = Instant::now();
            tell(format_args!("{rows} rows so far, now in {table}"));
        }
    });
    let copied = copying.await;

    to.close().await;
    let rows = copied.with_context(|| format!("nothing was copied to {}", target.location))?;
    tell(format_args!("copied {rows} rows from {} to {}", source.location, target.location));
    Ok(())
}
