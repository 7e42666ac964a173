//! Loads a session from the tables that hold its parts.

use std::sync::Arc;

use super::sql::{Connection, query};
use super::versions::key;
use super::{
    Fault, Lease, Store, arenas, challenges, courses, dailies, games, quizzes, rows, schedules, sprints, tries,
};
use crate::model::{Alarm, ChannelId, ChannelSession, PlayerId, PlayerSession, ServerId, SessionId, Timestamp};

/// A session as it is stored.
pub struct Loaded<S> {
    pub session: S,
    pub alarm: Option<Alarm>,
    pub lease: Arc<Lease>,
}

/// A session's own row, and which other tables hold anything of it.
#[derive(Default)]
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
    fn read(connection: &mut dyn Connection, id: SessionId) -> Result<Self, Fault> {
        let query = query(
            "SELECT version, CAST(server AS BIGINT) AS server, CAST(due_at AS BIGINT) AS due_at,
                (SELECT COUNT(*) FROM occupants WHERE channel = $1) AS occupants,
                (SELECT COUNT(*) FROM challenges WHERE channel = $1) AS challenges,
                (SELECT COUNT(*) FROM arenas WHERE channel = $1 AND finished_at IS NULL) AS arenas,
                (SELECT COUNT(*) FROM quizzes WHERE channel = $1 AND finished_at IS NULL) AS quizzes,
                (SELECT COUNT(*) FROM schedules WHERE channel = $1) AS schedules
             FROM sessions LEFT JOIN alarms ON alarms.session = sessions.id WHERE sessions.id = $1",
        );
        let Some(row) = query.bind(key(id)).optional(connection)? else { return Ok(Self::default()) };
        Ok(Self {
            version: rows::get(&row, "version")?,
            server: rows::get(&row, "server")?,
            due_at: rows::get(&row, "due_at")?,
            occupants: rows::get(&row, "occupants")?,
            challenges: rows::get(&row, "challenges")?,
            arenas: rows::get(&row, "arenas")?,
            quizzes: rows::get(&row, "quizzes")?,
            schedules: rows::get(&row, "schedules")?,
        })
    }

    fn with<S>(&self, id: SessionId, session: S) -> Loaded<S> {
        let alarm =
            self.due_at.zip(self.server).map(|(at, server)| Alarm { at: Timestamp(at), server: ServerId(server) });
        Loaded { session, alarm, lease: Lease::new(id, self.version) }
    }
}

fn load_player(connection: &mut dyn Connection, player: PlayerId) -> Result<Loaded<PlayerSession>, Fault> {
    let summary = Summary::read(connection, SessionId::Player(player))?;
    let session = PlayerSession {
        dailies: dailies::latest(connection, player)?,
        sprints: sprints::latest(connection, player)?,
        course: courses::load(connection, player)?.map(Arc::new),
        tries: tries::at_open_quizzes(connection, player)?,
    };
    Ok(summary.with(SessionId::Player(player), session))
}

/// The ids of a channel's rows that cannot be read.
#[derive(Default, PartialEq)]
struct Damage {
    games: Vec<[i64; 1]>,
    challenges: Vec<[i64; 1]>,
    arenas: Vec<[i64; 1]>,
    quizzes: Vec<[i64; 1]>,
    schedules: Vec<[i64; 1]>,
}

impl Damage {
    fn put_away(&self, transaction: &mut dyn Connection, channel: ChannelId, now: Timestamp) -> Result<(), Fault> {
        games::abandon(transaction, channel, &self.games, now)?;
        challenges::delete(transaction, &self.challenges)?;
        arenas::abandon(transaction, &self.arenas, now)?;
        quizzes::abandon(transaction, &self.quizzes, now)?;
        schedules::abandon(transaction, &self.schedules)
    }
}

fn load_channel(
    connection: &mut dyn Connection,
    channel: ChannelId,
) -> Result<(Loaded<ChannelSession>, Option<Damage>), Fault> {
    let summary = Summary::read(connection, SessionId::Channel(channel))?;
    let mut session = ChannelSession::default();
    let mut damage = Damage::default();
    if summary.occupants > 0 {
        let found = games::unfinished(connection, channel)?;
        session.games = rows::sort_out("games", &found, games::decode_running, &mut damage.games);
    }
    if summary.challenges > 0 {
        let found = challenges::open(connection, channel)?;
        session.challenges = rows::sort_out("challenges", &found, challenges::decode, &mut damage.challenges);
    }
    if summary.arenas > 0 {
        let found = arenas::running(connection, channel)?;
        session.arena = rows::sort_out("arenas", &found, arenas::decode, &mut damage.arenas).pop();
    }
    if let Some(arena) = &mut session.arena {
        Arc::make_mut(arena).entrants = arenas::entrants(connection, arena)?;
    }
    if summary.quizzes > 0 {
        let found = quizzes::open(connection, channel)?;
        session.quizzes = rows::sort_out("quizzes", &found, quizzes::decode, &mut damage.quizzes);
    }
    if summary.schedules > 0 {
        let found = schedules::in_channel(connection, channel)?;
        session.schedules = rows::sort_out("schedules", &found, schedules::decode, &mut damage.schedules);
    }
    let players = session.games.iter().map(|game| game.players().count()).sum();
    let is_damaged = damage != Damage::default() || usize::try_from(summary.occupants) != Ok(players);
    Ok((summary.with(SessionId::Channel(channel), session), is_damaged.then_some(damage)))
}

impl Store {
    pub(crate) async fn player_session(&self, player: PlayerId) -> Result<Loaded<PlayerSession>, Fault> {
        self.readers.run(move |connection| load_player(connection, player)).await
    }

    /// A damaged row is put out of the way, so that it costs only its own game.
    pub(crate) async fn channel_session(
        &self,
        channel: ChannelId,
        now: Timestamp,
    ) -> Result<Loaded<ChannelSession>, Fault> {
        let (loaded, damage) = self.readers.run(move |connection| load_channel(connection, channel)).await?;
        if let Some(damage) = damage {
            self.writing.transact(move |transaction| damage.put_away(transaction, channel, now)).await?;
        }
        Ok(loaded)
    }
}
