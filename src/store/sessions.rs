//! Sessions: loading one, and checking and raising its version.

use std::sync::Arc;

use sqlx::AnyConnection;

use super::bulk::{self, Cell};
use super::{Fault, Lease, Store, arenas, challenges, dailies, games, rows, sprints};
use crate::model::{Alarm, ChannelId, RequestId, ServerId, Session, SessionId, Timestamp};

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
    let (mut new, mut known) = (Vec::new(), Vec::new());
    for lease in leases {
        let (id, first) = (key(lease.session), next_version(lease, now));
        match lease.version() {
            0 => new.push([("id", Cell::from(id)), ("version", first.into()), ("written_at", now.0.into())]),
            version => known.push([id, version]),
        }
    }
    // To the day, which is all that the purge needs, so that this stays one prepared statement.
    let today = now.0 - now.0 % 86_400_000;
    let raise = format!("UPDATE sessions SET version = version + 1, written_at = {today}");
    let advanced = bulk::for_each(connection, &raise, ["id", "version"], &known).await?
        + bulk::insert(connection, "sessions", &new, "").await?;
    if advanced == leases.len() as u64 { Ok(()) } else { Err(Fault::Stale) }
}

/// A session's own row, and which other tables hold anything of it.
#[derive(sqlx::FromRow)]
struct Summary {
    version: i64,
    server: Option<i64>,
    due_at: Option<i64>,
    seats: i64,
    challenges: i64,
    arenas: i64,
}

impl Store {
    /// The version is read first: if a write slips in, the session is stale rather than wrong.
    pub(crate) async fn session(&self, id: SessionId, now: Timestamp) -> Result<(Session, Arc<Lease>), Fault> {
        let mut connection = self.readers.acquire().await?;
        let query = sqlx::query_as(
            "SELECT version, CAST(server AS BIGINT) AS server, CAST(due_at AS BIGINT) AS due_at,
                (SELECT COUNT(*) FROM seats WHERE channel = $1) AS seats,
                (SELECT COUNT(*) FROM challenges WHERE channel = $1) AS challenges,
                (SELECT COUNT(*) FROM arenas WHERE channel = $1 AND finished_at IS NULL) AS arenas
             FROM sessions LEFT JOIN alarms ON alarms.session = sessions.id WHERE sessions.id = $1",
        );
        let summary: Option<Summary> = query.bind(key(id)).fetch_optional(&mut *connection).await?;
        let alarm =
            |summary: &Summary| Some(Alarm { at: Timestamp(summary.due_at?), server: ServerId(summary.server?) });
        let mut session = Session { alarm: summary.as_ref().and_then(alarm), ..Session::default() };
        match (id, &summary) {
            // The purge may have taken the row of a player who still has dailies.
            (SessionId::Player(player), _) => {
                session.games = dailies::latest(&mut connection, player).await?;
                session.sprints = sprints::latest(&mut connection, player).await?;
            }
            (SessionId::Channel(channel), Some(summary)) => {
                self.load_channel(&mut connection, channel, summary, &mut session, now).await?;
            }
            (SessionId::Channel(_), None) => {}
        }
        Ok((session, Lease::new(id, summary.map_or(0, |summary| summary.version))))
    }

    /// A damaged row is put out of the way, so that it costs only its own game.
    async fn load_channel(
        &self,
        connection: &mut AnyConnection,
        channel: ChannelId,
        summary: &Summary,
        session: &mut Session,
        now: Timestamp,
    ) -> Result<(), Fault> {
        let (mut bad_games, mut bad_challenges, mut bad_arenas) = Default::default();
        if summary.seats > 0 {
            let found = games::unfinished(connection, channel).await?;
            (session.games, bad_games) = rows::sort_out("games", &found, games::decode_running);
        }
        if summary.challenges > 0 {
            let found = challenges::open(connection, channel).await?;
            (session.challenges, bad_challenges) = rows::sort_out("challenges", &found, challenges::decode);
        }
        if summary.arenas > 0 {
            let mut sound;
            (sound, bad_arenas) =
                rows::sort_out("arenas", &arenas::running(connection, channel).await?, arenas::decode);
            session.arena = arenas::with_entrants(connection, sound.pop()).await?;
        }
        let players = session.games.iter().map(|game| game.players().count()).sum();
        if usize::try_from(summary.seats) != Ok(players)
            || [&bad_games, &bad_challenges, &bad_arenas].iter().any(|ids| !ids.is_empty())
        {
            let mut transaction = self.writing.begin().await?;
            games::abandon(&mut transaction, channel, &bad_games, now).await?;
            challenges::delete(&mut transaction, &bad_challenges).await?;
            arenas::abandon(&mut transaction, &bad_arenas, now).await?;
            transaction.commit().await?;
        }
        Ok(())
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
