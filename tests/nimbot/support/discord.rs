//! A small Discord on loopback: the REST routes that nimbot uses, and a gateway.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::watch;

use super::events::{bot_user, message};
use super::{Interaction, soon};

pub const TOKEN: &str = "MTIz.bot-secret.abc";

/// A callback, an edit or a follow-up.
#[derive(Debug)]
pub struct Call {
    pub method: Method,
    pub path: String,
    pub body: Value,
    pub at: Instant,
}

impl Call {
    pub fn message(&self) -> &Value {
        self.body.get("data").unwrap_or(&self.body)
    }

    pub fn text(&self) -> &str {
        self.message()["content"].as_str().unwrap_or_default()
    }

    #[track_caller]
    pub fn says(&self, part: &str) -> &Self {
        super::assert_contains(self.text(), part);
        self
    }

    pub fn is_private(&self) -> bool {
        self.message()["flags"] == 64
    }
}

/// How this Discord stands and behaves.
#[derive(Default)]
pub struct Script {
    /// The statuses and bodies with which the next calls fail.
    pub failures: VecDeque<(u16, Value)>,
    /// By route.
    pub commands: BTreeMap<String, Value>,
    pub identifies_spent: u64,
    pub endpoint_url: Option<&'static str>,
    /// Beside server installs.
    pub other_install_type: Option<&'static str>,
    pub expired_token: Option<String>,
    /// How many of the next public follow-ups get a 503.
    pub failing_posts: u32,
    pub never_ready: bool,
    pub hangs_on_next_call: bool,
    /// How the next tries to connect to the gateway fail.
    pub connection_failures: VecDeque<Failure>,
    /// The seconds that the next requests for the application are told to wait.
    pub start_up_waits: VecDeque<f64>,
    sockets: BTreeMap<u64, UnboundedSender<Order>>,
}

#[derive(Clone, Copy, Debug)]
pub enum Failure {
    Refused,
    Hangs,
}

/// A way to lose the gateway.
#[derive(Clone, Copy, Debug)]
pub enum Loss {
    Close(Option<u16>),
    Reset,
    Silence,
}

enum Order {
    Dispatch(&'static str, Value),
    Lose(Loss),
}

struct Shared {
    address: std::net::SocketAddr,
    script: Mutex<Script>,
    calls: UnboundedSender<Call>,
    logins: UnboundedSender<Value>,
    /// While true, calls are taken but not answered, as if Discord were far away.
    is_slow: watch::Sender<bool>,
}

pub struct Discord {
    shared: Arc<Shared>,
    calls: UnboundedReceiver<Call>,
    logins: UnboundedReceiver<Value>,
}

impl Discord {
    pub async fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let ((report_call, calls), (report_login, logins)) = (unbounded_channel(), unbounded_channel());
        let address = listener.local_addr().unwrap();
        let shared = Arc::new(Shared {
            address,
            script: Mutex::default(),
            calls: report_call,
            logins: report_login,
            is_slow: watch::Sender::new(false),
        });
        let routes = Router::new().route("/", any(connect)).fallback(rest).with_state(Arc::clone(&shared));
        tokio::spawn(axum::serve(listener, routes).into_future());
        Self { shared, calls, logins }
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.shared.address)
    }

    pub fn script(&self) -> MutexGuard<'_, Script> {
        self.shared.script.lock().unwrap()
    }

    /// The next Identify or Resume frame. From then on, events reach that shard.
    pub async fn login(&mut self) -> Value {
        soon("a gateway login", self.logins.recv()).await.unwrap()
    }

    pub fn send(&self, interaction: &Interaction) {
        self.send_to(0, interaction);
    }

    pub fn send_to(&self, shard: u64, interaction: &Interaction) {
        _ = self.script().sockets[&shard].send(Order::Dispatch("INTERACTION_CREATE", interaction.0.clone()));
    }

    pub fn close(&self, code: impl Into<Option<u16>>) {
        self.lose(0, Loss::Close(code.into()));
    }

    pub fn lose(&self, shard: u64, how: Loss) {
        _ = self.script().sockets[&shard].send(Order::Lose(how));
    }

    pub fn set_slow(&self, is_slow: bool) {
        self.shared.is_slow.send_replace(is_slow);
    }

    pub async fn call(&mut self) -> Call {
        soon("a call from the bot", self.calls.recv()).await.unwrap()
    }

    pub fn unread_calls(&mut self) -> Vec<Call> {
        std::iter::from_fn(|| self.calls.try_recv().ok()).collect()
    }

    /// Fails if the bot has anything else to say first.
    pub async fn ask(&mut self, interaction: Interaction) -> Call {
        self.send(&interaction);
        let call = self.call().await;
        assert!(interaction.is_answered_by(&call), "unexpected {call:?}");
        call
    }
}

async fn rest(
    State(shared): State<Arc<Shared>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let response = respond(&shared, method, &uri, &headers, &body);
    _ = shared.is_slow.subscribe().wait_for(|is_slow| !is_slow).await;
    response
}

fn respond(shared: &Shared, method: Method, uri: &Uri, headers: &HeaderMap, body: &[u8]) -> Response {
    let (path, body) = (uri.path().trim_start_matches("/api/v10"), serde_json::from_slice(body).unwrap_or_default());
    let mut script = shared.script.lock().unwrap();
    if headers["authorization"] != format!("Bot {TOKEN}") {
        return (StatusCode::UNAUTHORIZED, Json(json!({"code": 0, "message": "401: Unauthorized"}))).into_response();
    }
    let answer = match path {
        "/gateway/bot" => json!({
            "url": format!("ws://{}", shared.address), "shards": 1,
            "session_start_limit":
                {"total": 1000, "remaining": 1000 - script.identifies_spent, "reset_after": 3_600_000, "max_concurrency": 1},
        }),
        "/oauth2/applications/@me" if !script.start_up_waits.is_empty() => {
            let body = json!({"retry_after": script.start_up_waits.pop_front()});
            return (StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response();
        }
        // serenity's own type for this would refuse the team and the guild.
        "/oauth2/applications/@me" => json!({
            "id": "1", "name": "Test Nim", "team": {"members": [{}]}, "guild": {"id": "1"},
            "interactions_endpoint_url": script.endpoint_url,
            "integration_types_config": {"0": {}, script.other_install_type.unwrap_or("0"): {}},
        }),
        _ if path.ends_with("/commands") => {
            let commands = script.commands.entry(path.to_owned()).or_insert(json!([]));
            if method == Method::PUT {
                *commands = body;
            }
            commands.clone()
        }
        _ => {
            let call = Call { method, path: path.to_owned(), body, at: Instant::now() };
            if script.failing_posts > 0
                && call.method == Method::POST
                && path.contains("webhooks")
                && !call.is_private()
            {
                script.failing_posts -= 1;
                script.failures.push_front((503, json!({})));
            }
            _ = shared.calls.send(call);
            let has_expired = script.expired_token.as_ref().is_some_and(|token| path.contains(token));
            match script.failures.pop_front().or(has_expired.then(|| (401, json!({"code": 50027})))) {
                Some((status, body)) => return (StatusCode::from_u16(status).unwrap(), Json(body)).into_response(),
                None if std::mem::take(&mut script.hangs_on_next_call) => {
                    return Body::from_stream(futures_util::stream::pending::<std::io::Result<Bytes>>())
                        .into_response();
                }
                None if path.ends_with("/callback") => return StatusCode::NO_CONTENT.into_response(),
                None => message(),
            }
        }
    };
    Json(answer).into_response()
}

async fn connect(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    let failure = shared.script.lock().unwrap().connection_failures.pop_front();
    match failure {
        Some(Failure::Refused) => StatusCode::SERVICE_UNAVAILABLE.into_response(),
        Some(Failure::Hangs) => std::future::pending().await,
        None => upgrade.on_upgrade(|socket| gateway(shared, socket)),
    }
}

async fn gateway(shared: Arc<Shared>, mut socket: WebSocket) {
    let ((order, mut orders), mut sequence) = (unbounded_channel(), 0);
    let text = |frame: Value| Message::text(frame.to_string());
    let mut next = text(json!({"op": 10, "d": {"heartbeat_interval": 41_250}}));
    while socket.send(next).await.is_ok() {
        next = loop {
            tokio::select! {
                Some(order) = orders.recv() => break match order {
                    Order::Dispatch(kind, event) => {
                        sequence += 1;
                        text(json!({"op": 0, "s": sequence, "t": kind, "d": event}))
                    }
                    Order::Lose(Loss::Close(code)) => Message::Close(code.map(|code| CloseFrame { code, reason: "".into() })),
                    Order::Lose(Loss::Reset) => return,
                    Order::Lose(Loss::Silence) => std::future::pending().await,
                },
                received = socket.recv() => {
                    let Some(Ok(frame)) = received else { return };
                    let frame: Value = serde_json::from_slice(&frame.into_data()).unwrap_or_default();
                    match frame["op"].as_u64() {
                        Some(1) => break text(json!({"op": 11})),
                        Some(2 | 6) => log_in(&shared, frame, &order),
                        _ => {}
                    }
                }
            }
        };
    }
}

fn log_in(shared: &Shared, frame: Value, socket: &UnboundedSender<Order>) {
    let mut script = shared.script.lock().unwrap();
    let greeting = if frame["op"] == 2 {
        script.identifies_spent += 1;
        let ready = json!({
            "v": 10, "user": bot_user(), "guilds": [], "session_id": "session", "application": {"id": "1", "flags": 0},
            "resume_gateway_url": format!("ws://{}", shared.address),
        });
        Order::Dispatch("READY", ready)
    } else {
        Order::Dispatch("RESUMED", json!({}))
    };
    if !script.never_ready {
        _ = socket.send(greeting);
    }
    script.sockets.insert(frame["d"]["shard"][0].as_u64().unwrap_or(0), socket.clone());
    _ = shared.logins.send(frame);
}
