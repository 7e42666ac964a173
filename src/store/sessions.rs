//! Sessions: loading one, and checking and raising its version.

use std::sync::Arc;

use sqlx::AnyConnection;

use super::bulk::{self, Cell};
use super::{
    Fault, Lease, Store, arenas, challenges, courses, dailies, games, quizzes, rows, schedules, sprints, tries,
};
use crate::model::{
    Alarm, ChannelId, ChannelSession, PlayerId, PlayerSession, RequestId, ServerId, SessionId, Timestamp,
};

/// A session as it is stored.
pub struct Loaded<S> {
    pub session: S,
    pub alarm: Option<Alarm>,
    pub lease: Arc<Lease>,
}

pub fn key(session: SessionId) -> i64 {
    match session {
        SessionId::Channel(channel) => channel.0,
        SessionId::Player(player) => player.0 ^ i64::MIN,
    }
}

/// A first version is the time, so that a row that is deleted and made again never repeats one.
pub fn next_version(lease: &Lease, now: Timestamp) -> i64 {
    if lease.version() == 0 { now.0.max(1) } else { lease.version() + 1 }
}

/// Raises each session's version, provided that nobody else has.
pub async fn advance(connection: &mut AnyConnection, leases: &[&Arc<Lease>], now: Timestamp) -> Result<(), Fault> {
    let mut new = Vec::new();
    let mut known = Vec::new();
    for lease in leases {
        let id = key(lease.session);
        let first = next_version(lease, now);
        match lease.version() {
            0 => new.push([("id", Cell::from(id)), ("version", first.into()), ("written_at", now.0.into())]),
            version => known.push([id, version]),
        }
    }
    // The purge needs only the day, with which this stays one prepared statement.
    let today = now.0 - now.0 % 86_400_000;
    let raise = format!("UPDATE sessions SET version = version + 1, written_at = {today}");
    let advanced = bulk::for_each(connection, &raise, ["id", "version"], &known).await?
        + bulk::insert(connection, "sessions", &new, "").await?;
    if advanced == leases.len() as u64 { Ok(()) } else { Err(Fault::Stale) }
}

/// A session's own row, and which other tables hold anything of it.
#[derive(Default, sqlx::FromRow)]
struct Summary {
    version: i64,
    server: Option<i64>,
    due_at: Option<i64>,
    occupants: i64,
    challenges: i64,
    arenas: i64,
    quizzes: i64,
    schedules: i64,
}

impl Summary {
    /// This is read first: if a write slips in afterwards, the session is stale rather than wrong.
    async fn read(connection: &mut AnyConnection, id: SessionId) -> Result<Self, Fault> {
        let query = sqlx::query_as(
            "SELECT version, CAST(server AS BIGINT) AS server, CAST(due_at AS BIGINT) AS due_at,
                (SELECT COUNT(*) FROM occupants WHERE channel = $1) AS occupants,
                (SELECT COUNT(*) FROM challenges WHERE channel = $1) AS challenges,
                (SELECT COUNT(*) FROM arenas WHERE channel = $1 AND finished_at IS NULL) AS arenas,
                    (SELECT COUNT(*) FROM quizzes WHERE channel = $1 AND finished_at IS NULL) AS quizzes,
                    (SELECT COUNT(*) FROM schedules WHERE channel = $1) AS schedules
             FROM sessions LEFT JOIN alarms ON alarms.session = sessions.id WHERE sessions.id = $1",
        );
        Ok(query.bind(key(id)).fetch_optional(connection).await?.unwrap_or_default())
    }

    fn with<S>(&self, id: SessionId, session: S) -> Loaded<S> {
        let alarm =
            self.due_at.zip(self.server).map(|(at, server)| Alarm { at: Timestamp(at), server: ServerId(server) });
        Loaded { session, alarm, lease: Lease::new(id, self.version) }
    }
}

impl Store {
    pub(crate) async fn player_session(&self, player: PlayerId) -> Result<Loaded<PlayerSession>, Fault> {
        let mut connection = self.readers.acquire().await?;
        let summary = Summary::read(&mut connection, SessionId::Player(player)).await?;
        let session = PlayerSession {
            dailies: dailies::latest(&mut connection, player).await?,
            sprints: sprints::latest(&mut connection, player).await?,
            course: courses::load(&mut connection, player).await?.map(Arc::new),
            tries: tries::at_open_quizzes(&mut connection, player).await?,
        };
        Ok(summary.with(SessionId::Player(player), session))
    }

    /// A damaged row is put out of the way, so that it costs only its own game.
    pub(crate) async fn channel_session(
        &self,
        channel: ChannelId,
        now: Timestamp,
    ) -> Result<Loaded<ChannelSession>, Fault> {
        let mut connection = self.readers.acquire().await?;
        let summary = Summary::read(&mut connection, SessionId::Channel(channel)).await?;
        let mut session = ChannelSession::default();
        let [mut bad_games, mut bad_challenges, mut bad_arenas, mut bad_quizzes, mut bad_schedules] =
            Default::default();
        if summary.occupants > 0 {
            let found = games::unfinished(&mut connection, channel).await?;
            session.games = rows::sort_out("games", &found, games::decode_running, &mut bad_games);
        }
        if summary.challenges > 0 {
            let found = challenges::open(&mut connection, channel).await?;
            session.challenges = rows::sort_out("challenges", &found, challenges::decode, &mut bad_challenges);
        }
        if summary.arenas > 0 {
            let found = arenas::running(&mut connection, channel).await?;
            session.arena = rows::sort_out("arenas", &found, arenas::decode, &mut bad_arenas).pop();
        }
        if let Some(arena) = &mut session.arena {
            Arc::make_mut(arena).entrants = arenas::entrants(&mut connection, arena).await?;
        }
        if summary.quizzes > 0 {
            let found = quizzes::open(&mut connection, channel).await?;
            session.quizzes = rows::sort_out("quizzes", &found, quizzes::decode, &mut bad_quizzes);
        }
        if summary.schedules > 0 {
            let found = schedules::in_channel(&mut connection, channel).await?;
            session.schedules = rows::sort_out("schedules", &found, schedules::decode, &mut bad_schedules);
        }
        let players = session.games.iter().map(|game| game.players().count()).sum();
        let is_damaged =
            [&bad_games, &bad_challenges, &bad_arenas, &bad_quizzes, &bad_schedules].iter().any(|ids| !ids.is_empty());
        if is_damaged || usize::try_from(summary.occupants) != Ok(players) {
            let mut transaction = self.writing.begin().await?;
            games::abandon(&mut transaction, channel, &bad_games, now).await?;
            challenges::delete(&mut transaction, &bad_challenges).await?;
            arenas::abandon(&mut transaction, &bad_arenas, now).await?;
            quizzes::abandon(&mut transaction, &bad_quizzes, now).await?;
            schedules::abandon(&mut transaction, &bad_schedules).await?;
            transaction.commit().await?;
        }
        Ok(summary.with(SessionId::Channel(channel), session))
    }

    /// Fails as stale if another process has written to the session, or has acted on the request.
    pub(super) async fn confirm(&self, lease: &Lease, request: Option<RequestId>) -> Result<(), Fault> {
        let query = sqlx::query_as(
            "SELECT COALESCE((SELECT version FROM sessions WHERE id = $1), 0), (SELECT COUNT(*) FROM requests WHERE id = $2)",
        );
        let before = lease.version();
        let query = query.bind(key(lease.session)).bind(request.map(|request| request.0));
        let (stored, acted): (i64, i64) = query.fetch_one(&self.readers).await?;
        let is_current = stored == before || stored == lease.version();
        // With a change of our own under way, the difference may be that change.
        if !is_current && !lease.has_waiting_changes() {
            lease.make_stale();
        }
        if is_current && acted == 0 { Ok(()) } else { Err(Fault::Stale) }
    }

    pub(crate) async fn has_acted(&self, request: RequestId) -> Result<bool, Fault> {
        let query = sqlx::query("SELECT 1 FROM requests WHERE id = $1").bind(request.0);
        Ok(query.fetch_optional(&self.readers).await?.is_some())
    }
}
