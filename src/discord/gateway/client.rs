//! One serenity client for one shard, on a thread and a runtime of its own.

use std::sync::{Arc, OnceLock};

use serenity::all::{
    ClientBuilder, Context, Event, GatewayIntents, RawEventHandler, ShardId, ShardManager, ShardRunnerInfo,
};
use serenity::gateway::ShardRunnerMessage;
use serenity::http::Http;
use tokio::sync::Mutex;
use tokio_tungstenite::tungstenite::Message;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::Receiver;
use super::link::Signs;
use super::reports::{Ended, Reports};
use crate::discord::Application;

/// serenity hides the sequence number, and Discord accepts a heartbeat without one.
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;
const NORMAL_CLOSE: u16 = 1000;

/// Its thread ends when this is dropped.
pub struct Client {
    shard: u32,
    reports: Arc<Reports>,
    manager: Arc<OnceLock<Arc<ShardManager>>>,
    _stop: DropGuard,
}

struct Plan {
    http: Http,
    url: String,
    shard: u32,
    shard_count: u32,
    handler: Handler,
    manager: Arc<OnceLock<Arc<ShardManager>>>,
}

impl Client {
    pub fn start(application: &Application, shard: u32, receiver: Receiver) -> Self {
        let reports = Arc::<Reports>::default();
        let manager = Arc::default();
        let stop = CancellationToken::new();
        let plan = Plan {
            http: application.rest.idle_serenity_http(),
            url: application.gateway.url.clone(),
            shard,
            shard_count: application.shard_count,
            handler: Handler { shard, reports: Arc::clone(&reports), receiver, url: Arc::default() },
            manager: Arc::clone(&manager),
        };
        let on_thread = Arc::clone(&reports);
        let stopped = stop.clone();
        let thread = std::thread::Builder::new().name(format!("shard {shard}")).spawn(move || {
            let _reading_the_log = tracing::subscriber::set_default(on_thread.log_reader());
            let parked = Arc::clone(&on_thread);
            let mut runtime = tokio::runtime::Builder::new_current_thread();
            let ended = match runtime.enable_all().on_thread_park(move || parked.state().signs.wakes += 1).build() {
                Ok(runtime) => runtime.block_on(stopped.run_until_cancelled(plan.run())).unwrap_or_default(),
                Err(error) => error.to_string(),
            };
            on_thread.end(Ended::Mendably(ended));
        });
        if let Err(error) = thread {
            reports.end(Ended::Mendably(error.to_string()));
        }
        Self { shard, reports, manager, _stop: stop.drop_guard() }
    }

    pub async fn changed(&self) {
        self.reports.urgent.notified().await;
    }

    pub fn signs(&self) -> Signs {
        let latency = self.with_runner(|runner| runner.latency);
        let signs = &mut self.reports.state().signs;
        signs.latency = latency.unwrap_or(signs.latency);
        *signs
    }

    pub fn has_logged_in(&self) -> bool {
        self.reports.state().has_logged_in
    }

    pub fn ended(&self) -> Option<Ended> {
        self.reports.state().ended.take()
    }

    /// An extra heartbeat, whose answer proves that the connection is alive.
    pub fn probe(&self) {
        self.with_runner(|runner| runner.runner_tx.websocket_message(Message::text(HEARTBEAT)));
    }

    /// serenity may spin while it waits for Discord's reply, so this is only for a process that is about to exit.
    pub fn close_session(&self) {
        let shutdown = ShardRunnerMessage::Shutdown(ShardId(self.shard), NORMAL_CLOSE);
        self.with_runner(|runner| runner.runner_tx.send_to_shard(shutdown));
    }

    /// serenity holds this lock only for an instant, so a short wait is enough.
    fn with_runner<T>(&self, read: impl FnOnce(&ShardRunnerInfo) -> T) -> Option<T> {
        let runners = &self.manager.get()?.runners;
        let runners = (0..1000).find_map(|_| runners.try_lock().inspect_err(|_| std::thread::yield_now()).ok())?;
        runners.values().next().map(read)
    }
}

impl Drop for Client {
    /// A client that spins never sees its thread's stop, but it does return once a message fails to send.
    fn drop(&mut self) {
        self.with_runner(|runner| runner.runner_tx.send_to_shard(ShardRunnerMessage::Close(NORMAL_CLOSE, None)));
        self.probe();
    }
}

impl Plan {
    /// Returns why it ended.
    async fn run(self) -> String {
        let url = Arc::clone(&self.handler.url);
        let running = async {
            let mut client = ClientBuilder::new_with_http(self.http, GatewayIntents::empty())
                .raw_event_handler(self.handler)
                .await?;
            // Its own look-up has failed, so it would dial the real gateway whatever DISCORD_API_URL says.
            *client.ws_url.lock().await = self.url;
            _ = url.set(Arc::clone(&client.ws_url));
            _ = self.manager.set(Arc::clone(&client.shard_manager));
            client.start_shard(self.shard, self.shard_count).await
        };
        running.await.map_or_else(|error| error.to_string(), |()| "the client stopped".to_owned())
    }
}

struct Handler {
    shard: u32,
    reports: Arc<Reports>,
    receiver: Receiver,
    /// The address that serenity reads each time that it connects.
    url: Arc<OnceLock<Arc<Mutex<String>>>>,
}

/// A raw handler is the only kind that hears of events that serenity cannot parse.
#[serenity::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, _: Context, event: Event) {
        // Discord drops more of the sessions that resume anywhere else. A new session gets a new client.
        let resume_url = match &event {
            Event::Ready(event) => Some(event.ready.resume_gateway_url.as_str()),
            Event::Unknown(event) if event.kind == "READY" => event.value["resume_gateway_url"].as_str(),
            _ => None,
        };
        if let Some((url, resume_url)) = self.url.get().zip(resume_url) {
            resume_url.clone_into(&mut *url.lock().await);
        }
        let is_greeting = match &event {
            Event::Unknown(unknown) => ["READY", "RESUMED"].contains(&unknown.kind.as_str()),
            event => matches!(event, Event::Ready(_) | Event::Resumed(_)),
        };
        if is_greeting {
            self.reports
                .report(|state| (state.signs.is_ready, state.signs.greetings) = (true, state.signs.greetings + 1));
        } else {
            self.reports.state().signs.events += 1;
            (self.receiver)(self.shard, event);
        }
    }
}
