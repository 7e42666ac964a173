//! `/healthz` and `/metrics`, and all use of axum.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;

use crate::bot::{Bot, Trouble};
use crate::store::within;

const PROBE_LIMIT: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Settings {
    /// `None`: off.
    pub metrics_address: Option<SocketAddr>,
}

/// Serves in the background from now on, and returns the address that it got.
pub async fn start(address: SocketAddr, bot: Arc<Bot>) -> std::io::Result<SocketAddr> {
    let listener = TcpListener::bind(address).await?;
    let address = listener.local_addr()?;
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics)).with_state(bot);
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(address)
}

async fn health(State(bot): State<Arc<Bot>>) -> impl IntoResponse {
    if !bot.metrics.is_connected() {
        return (StatusCode::SERVICE_UNAVAILABLE, "a shard is not connected\n");
    }
    if within(PROBE_LIMIT, bot.store().probe()).await.is_err() {
        return (StatusCode::SERVICE_UNAVAILABLE, "the database is not taking writes\n");
    }
    let troubles = [
        (Trouble::Corruption, "the database file is damaged; stop the bot and run nimbot check\n"),
        (Trouble::Fault, "the database has just failed\n"),
        (Trouble::Overload, "commands are being turned away; see max_in_flight\n"),
        (Trouble::Undelivered, "answers are not reaching Discord\n"),
    ];
    let found = troubles.into_iter().find(|&(trouble, _)| bot.metrics.has(trouble));
    found.map_or((StatusCode::OK, "ok\n"), |(_, reason)| (StatusCode::SERVICE_UNAVAILABLE, reason))
}

async fn metrics(State(bot): State<Arc<Bot>>) -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], bot.metrics_text())
}
