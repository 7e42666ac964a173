//! Sessions: loading one, checking and raising its version, and finding those that need attention.

use std::collections::BTreeMap;
use std::sync::Arc;

use sqlx::{AnyConnection, AssertSqlSafe};

use super::bulk::{self, Cell};
use super::{Fault, Lease, Store, arenas, challenges, dailies, games, rows, sprints};
use crate::model::{
    Alarm, Change, ChannelId, Place, PlayerId, RequestId, ServerId, Session, SessionId, Shards, Timestamp,
};

/// The most sessions that one look at the clock returns; the next look finds the rest.
const DUE_AT_ONCE: usize = 1000;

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

pub async fn save_alarms(connection: &mut AnyConnection, changes: &[(SessionId, &Change)]) -> Result<(), Fault> {
    let with_alarms = changes.iter().filter(|(_, change)| change.clears_alarm || change.new_alarm.is_some());
    let latest: BTreeMap<SessionId, Option<Alarm>> = with_alarms.map(|&(id, change)| (id, change.new_alarm)).collect();
    let (mut set, mut cleared) = (Vec::new(), Vec::new());
    for (session, alarm) in latest {
        let player = if let SessionId::Player(player) = session { Some(player.0) } else { None };
        match alarm {
            None => cleared.push([key(session)]),
            Some(Alarm { at, server }) => set.push([
                ("session", Cell::from(key(session))),
                ("player", player.into()),
                ("server", server.0.into()),
                ("due_at", at.0.into()),
            ]),
        }
    }
    let on_conflict = "ON CONFLICT (session) DO UPDATE SET server = excluded.server, due_at = excluded.due_at";
    bulk::insert(connection, "alarms", &set, on_conflict).await?;
    bulk::for_each(connection, "DELETE FROM alarms", ["session"], &cleared).await?;
    Ok(())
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
            "SELECT version, server, due_at,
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
            (session.games, bad_games) = rows::sort_out("games", &found, games::decode);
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
        if [&bad_games, &bad_challenges, &bad_arenas].iter().any(|ids| !ids.is_empty()) {
            let mut transaction = self.writing.begin().await?;
            games::abandon(&mut transaction, &bad_games, now).await?;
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

    /// Wherever a player is in a game or an arena, or is named in a challenge.
    pub(crate) async fn places_of(&self, player: PlayerId) -> Result<Vec<Place>, Fault> {
        places_of(&mut *self.readers.acquire().await?, player).await
    }

    /// Sessions on these shards whose alarm has rung. The latest come first, so that a backlog
    /// after a restart delays no new result.
    pub(crate) async fn due(&self, shards: &Shards, now: Timestamp) -> Result<Vec<SessionId>, Fault> {
        let ids: Vec<String> = shards.ids.iter().map(u32::to_string).collect();
        let sql = format!(
            "SELECT session, player FROM alarms WHERE due_at <= $1 AND (server >> {}) % $2 IN ({})
             ORDER BY due_at DESC LIMIT {DUE_AT_ONCE}",
            Shards::SHIFT,
            ids.join(",")
        );
        let query = sqlx::query_as(AssertSqlSafe(sql)).bind(now.0).bind(i64::from(shards.count));
        let session = |(key, player): (i64, Option<i64>)| {
            player.map_or(SessionId::Channel(ChannelId(key)), |player| SessionId::Player(PlayerId(player)))
        };
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(session).collect())
    }
}

pub async fn places_of(connection: &mut AnyConnection, player: PlayerId) -> Result<Vec<Place>, Fault> {
    let query = sqlx::query(
        "SELECT games.server, games.channel FROM seats JOIN games ON games.id = seats.game WHERE seats.player = $1
         UNION SELECT server, channel FROM challenges WHERE challenger = $1 OR opponent = $1
         UNION SELECT server, channel FROM arenas WHERE opener = $1
         UNION SELECT server, channel FROM entrants JOIN arenas ON arenas.id = entrants.arena
            WHERE entrants.player = $1 AND finished_at IS NULL",
    );
    query.bind(player.0).fetch_all(connection).await?.iter().map(rows::place).collect()
}
