//! The log, on standard error.

use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::filter::{FilterExt, Targets};
use tracing_subscriber::prelude::*;

pub fn start(wanted: Option<Targets>) {
    // A RUST_LOG that is mistyped, or meant for another program, must not hide the invite link.
    let wanted = wanted.unwrap_or_default();
    let wanted = if wanted.default_level().is_some() { wanted } else { wanted.with_default(Level::INFO) };
    // Below errors, libraries log tokens and connection strings, so RUST_LOG cannot open them up.
    let safe = Targets::new().with_default(Level::ERROR).with_target("nimbot", Level::TRACE);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .with_target(false)
        .log_internal_errors(false);
    tracing_subscriber::registry().with(lines.with_filter(wanted.and(safe))).init();
}
