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

use crate::bot::Bot;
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
    match within(PROBE_LIMIT, bot.store().probe()).await {
        Ok(()) => (StatusCode::OK, "ok\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "the database is not taking writes\n"),
    }
}

async fn metrics(State(bot): State<Arc<Bot>>) -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], bot.metrics_text())
}
