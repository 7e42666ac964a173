//! A small Discord on loopback: the REST routes that nimbot uses, and a gateway.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use axum::{Json, Router};
use rand::RngExt;
use rand::rngs::SmallRng;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::watch;

use super::channel::{Messages, Shown};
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
    /// The message that it made or changed, or 0 if it failed.
    pub message_id: u64,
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
    /// How many of the next posts in a channel are made, but answered with a 502.
    pub garbled_posts: u32,
    /// Whether posts and edits in a channel get a 403.
    pub are_channels_closed: bool,
    /// With dice, some calls are lost, delayed, refused, or carried out and reported as failed.
    pub noise: Option<SmallRng>,
    /// The path and query of each connection to the gateway.
    pub gateway_paths: Vec<String>,
    pub close_codes: Vec<u16>,
    pub messages: Messages,
    pub never_ready: bool,
    pub hangs_on_next_call: bool,
    /// How the next tries to connect to the gateway fail.
    pub connection_failures: VecDeque<Failure>,
    /// The seconds that the next requests for the application are told to wait.
    pub start_up_waits: VecDeque<f64>,
    sockets: BTreeMap<u64, UnboundedSender<Order>>,
    /// The connections that later logins to the same shard have replaced.
    older_sockets: Vec<UnboundedSender<Order>>,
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
        let (report_call, calls) = unbounded_channel();
        let (report_login, logins) = unbounded_channel();
        let address = listener.local_addr().unwrap();
        let shared = Arc::new(Shared {
            address,
            script: Mutex::default(),
            calls: report_call,
            logins: report_login,
            is_slow: watch::Sender::new(false),
        });
        let routes = Router::new()
            .route("/", any(connect))
            .route("/resume", any(connect))
            .fallback(rest)
            .with_state(Arc::clone(&shared));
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

    /// Sends an event to every process that has logged in.
    pub fn send_to_all(&self, interaction: &Interaction) {
        self.send(interaction);
        for socket in &self.script().older_sockets {
            _ = socket.send(Order::Dispatch("INTERACTION_CREATE", interaction.0.clone()));
        }
    }

    /// Every message, oldest first.
    pub fn shown(&self) -> Vec<Shown> {
        self.script().messages.shown.values().cloned().collect()
    }

    /// Waits until the messages are such that `find` finds something, and skips the calls that made them so.
    pub async fn until<T>(&mut self, find: impl Fn(&[Shown]) -> Option<T>) -> T {
        loop {
            if let Some(found) = find(&self.shown()) {
                return found;
            }
            let call = tokio::time::timeout(Duration::from_secs(40), self.calls.recv()).await;
            assert!(call.is_ok(), "gave up waiting, with these messages: {:#?}", self.shown());
        }
    }

    /// Waits for a message that says this, and returns the newest.
    pub async fn message_saying(&mut self, part: &str) -> Shown {
        self.until(|shown| shown.iter().rfind(|message| message.text().contains(part)).cloned()).await
    }

    pub fn send_to(&self, shard: u64, interaction: &Interaction) {
        self.script().messages.expect_answer_to(interaction);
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

    /// Taps Accept, and returns the board once the challenge has lost its buttons.
    pub async fn accept(&mut self, tap: Interaction) -> Call {
        self.send(&tap);
        let mut board = self.call().await;
        if board.body["type"] == 6 {
            board = self.call().await;
        }
        assert_eq!(self.call().await.says("newer message").message()["components"], json!([]));
        board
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
    let rolls =
        shared.script.lock().unwrap().noise.as_mut().map(|dice| [100, 60, 60].map(|sides| dice.random_range(0..sides)));
    let [luck, there, back] = rolls.unwrap_or([99, 0, 0]);
    let on_the_way = |millis: u64| tokio::time::sleep(Duration::from_millis(millis));
    let failure = |status, body| (StatusCode::from_u16(status).unwrap(), Json(body)).into_response();
    on_the_way(if luck < 3 { 1800 } else { there }).await;
    let response = match luck {
        3..6 => failure(503, json!({})),
        6..8 => failure(429, json!({"retry_after": 0.3})),
        8..11 if uri.path().ends_with("/callback") => failure(404, json!({"code": 10062})),
        _ => respond(&shared, method, &uri, &headers, &body),
    };
    // Only its answer gives a follow-up's id, so no bot could mend one whose answer is lost.
    let is_a_follow_up = uri.path().contains("/webhooks/") && !uri.path().contains("/messages/");
    let response = if (11..14).contains(&luck) && !is_a_follow_up { failure(502, json!({})) } else { response };
    on_the_way(back).await;
    _ = shared.is_slow.subscribe().wait_for(|is_slow| !is_slow).await;
    response
}

fn respond(shared: &Shared, method: Method, uri: &Uri, headers: &HeaderMap, body: &[u8]) -> Response {
    let path = uri.path().trim_start_matches("/api/v10");
    let body = serde_json::from_slice(body).ok().or_else(|| upload(body)).unwrap_or_default();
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
            return carry_out(
                shared,
                &mut script,
                Call { method, path: path.to_owned(), body, at: Instant::now(), message_id: 0 },
            );
        }
    };
    Json(answer).into_response()
}

/// The message of a multipart body, with its one file as the field `file`.
fn upload(body: &[u8]) -> Option<Value> {
    let body = std::str::from_utf8(body).ok()?;
    let part = |name: &str| Some(body.split_once(name)?.1.split_once("\r\n\r\n")?.1.split_once("\r\n--")?.0);
    let mut message: Value = serde_json::from_str(part("payload_json")?).ok()?;
    message["file"] = part("files[0]")?.into();
    Some(message)
}

/// Handles a call on a message. Reading one is not reported to the test, and never fails by the script.
fn carry_out(shared: &Shared, script: &mut Script, mut call: Call) -> Response {
    let is_a_read = call.method == Method::GET;
    let is_in_a_channel = call.path.starts_with("/channels");
    let is_a_post = call.method == Method::POST && !call.path.ends_with("/callback") && !call.is_private();
    let spend = |count: &mut u32| std::mem::replace(count, count.saturating_sub(1)) > 0;
    let has_expired = script.expired_token.as_ref().is_some_and(|token| call.path.contains(token));
    let failure = match () {
        () if is_a_read => None,
        () if is_in_a_channel && script.are_channels_closed => Some((403, json!({"code": 50001}))),
        () if is_a_post && !is_in_a_channel && spend(&mut script.failing_posts) => Some((503, json!({}))),
        () => script.failures.pop_front().or(has_expired.then(|| (401, json!({"code": 50027})))),
    };
    if failure.as_ref().is_some_and(|(_, body)| body["code"] == 40060) {
        script.messages.note_answered_elsewhere(&call.path);
    }
    let applied = failure.map_or_else(
        || {
            script
                .messages
                .apply(&call.method, &call.path, &call.body)
                .map_err(|(status, code)| (status, json!({"code": code})))
        },
        Err,
    );
    call.message_id = applied.clone().unwrap_or(0);
    let response = match applied {
        Err((status, body)) => (StatusCode::from_u16(status).unwrap(), Json(body)).into_response(),
        Ok(_) if is_a_post && is_in_a_channel && spend(&mut script.garbled_posts) => {
            StatusCode::BAD_GATEWAY.into_response()
        }
        Ok(_) if !is_a_read && std::mem::take(&mut script.hangs_on_next_call) => {
            Body::from_stream(futures_util::stream::pending::<std::io::Result<Bytes>>()).into_response()
        }
        Ok(_) if call.path.ends_with("/callback") => StatusCode::NO_CONTENT.into_response(),
        Ok(id) => Json(message(id)).into_response(),
    };
    if !is_a_read {
        _ = shared.calls.send(call);
    }
    response
}

async fn connect(State(shared): State<Arc<Shared>>, uri: Uri, upgrade: WebSocketUpgrade) -> Response {
    shared.script.lock().unwrap().gateway_paths.push(uri.to_string());
    let failure = shared.script.lock().unwrap().connection_failures.pop_front();
    match failure {
        Some(Failure::Refused) => StatusCode::SERVICE_UNAVAILABLE.into_response(),
        Some(Failure::Hangs) => std::future::pending().await,
        None => upgrade.on_upgrade(|socket| gateway(shared, socket)),
    }
}

async fn gateway(shared: Arc<Shared>, mut socket: WebSocket) {
    let (order, mut orders) = unbounded_channel();
    let mut sequence = 0;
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
                    if let Message::Close(Some(close)) = &frame {
                        shared.script.lock().unwrap().close_codes.push(close.code);
                    }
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
            "resume_gateway_url": format!("ws://{}/resume", shared.address),
        });
        Order::Dispatch("READY", ready)
    } else {
        Order::Dispatch("RESUMED", json!({}))
    };
    if !script.never_ready {
        _ = socket.send(greeting);
    }
    let older = script.sockets.insert(frame["d"]["shard"][0].as_u64().unwrap_or(0), socket.clone());
    script.older_sockets.extend(older);
    _ = shared.logins.send(frame);
}
