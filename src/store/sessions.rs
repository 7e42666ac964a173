//! Channels: their versions, loading one's session, and finding those that need attention.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::bulk::{self, Cell};
use super::{Fault, Store, challenges, games};
use crate::model::{ChannelId, Place, PlayerId, RequestId, ServerId, Session, Shards, Timer, Timestamp};

/// The most channels that one look at the clock returns; the next look finds the rest.
const OVERDUE_AT_ONCE: usize = 200;

pub struct Row {
    id: ChannelId,
    version: i64,
    recent: String,
    pub written_at: Timestamp,
}

impl Row {
    pub fn new(id: ChannelId, session: &Session, written_at: Timestamp) -> Self {
        let recent = games::words(session.recent.iter().map(|request| request.0));
        Self { id, version: session.version, recent, written_at }
    }
}

/// Raises each channel's version, provided that it follows the stored one.
pub async fn advance(connection: &mut AnyConnection, mut rows: Vec<&Row>) -> Result<(), Fault> {
    // Every process locks in the same order. A channel twice means that one writer gave up waiting.
    rows.sort_by_key(|row| row.id);
    let expected = rows.len() as u64;
    rows.dedup_by_key(|row| row.id);
    let cells = |row: &Row| -> [Cell; 4] {
        [row.id.0.into(), row.version.into(), row.recent.as_str().into(), row.written_at.0.into()]
    };
    let sql = "INSERT INTO channels VALUES {rows} ON CONFLICT (id) DO UPDATE
        SET version = excluded.version, recent = excluded.recent, written_at = excluded.written_at
        WHERE channels.version = excluded.version - 1";
    let advanced = bulk::execute(connection, sql, rows.into_iter().map(cells).collect()).await?;
    if advanced == expected { Ok(()) } else { Err(Fault::Stale) }
}

impl Store {
    /// The version is read first: if a write slips in, the session is stale rather than wrong.
    pub(crate) async fn session(&self, channel: ChannelId) -> Result<Session, Fault> {
        let mut connection = self.readers.acquire().await?;
        let query = sqlx::query_as::<_, (i64, String)>("SELECT version, recent FROM channels WHERE id = $1");
        let Some((version, recent)) = query.bind(channel.0).fetch_optional(&mut *connection).await? else {
            return Ok(Session::default());
        };
        Ok(Session {
            version,
            recent: recent.split_whitespace().filter_map(|id| id.parse().ok()).map(RequestId).collect(),
            games: games::unfinished(&mut connection, channel).await?,
            challenges: challenges::open(&mut connection, channel).await?,
        })
    }

    pub(crate) async fn version(&self, channel: ChannelId) -> Result<i64, Fault> {
        let query = sqlx::query_scalar("SELECT version FROM channels WHERE id = $1");
        Ok(query.bind(channel.0).fetch_optional(&self.readers).await?.unwrap_or(0))
    }

    /// Wherever a player is in a game or named in a challenge.
    pub(crate) async fn places_of(&self, player: PlayerId) -> Result<Vec<Place>, Fault> {
        let query = sqlx::query_as(
            "SELECT games.server, games.channel FROM seats JOIN games ON games.id = seats.game WHERE seats.player = $1
             UNION SELECT server, channel FROM challenges WHERE challenger = $1 OR opponent = $1",
        );
        Ok(places(query.bind(player.0).fetch_all(&self.readers).await?))
    }

    /// Places on these shards where a stored deadline has passed, perhaps with repeats.
    pub(crate) async fn overdue(&self, timer: Timer, shards: &Shards, now: Timestamp) -> Result<Vec<Place>, Fault> {
        let source = match timer {
            Timer::SoloTurn => "games WHERE is_duel = 0 AND",
            Timer::DuelTurn => "games WHERE is_duel = 1 AND",
            Timer::Challenge => "challenges WHERE",
        };
        let ids = games::words(shards.ids.iter()).replace(' ', ",");
        let sql = format!(
            "SELECT server, channel FROM {source} deadline <= $1 AND (server >> {}) % $2 IN ({ids})
             ORDER BY deadline LIMIT {OVERDUE_AT_ONCE}",
            Shards::SHIFT
        );
        let query = sqlx::query_as(AssertSqlSafe(sql)).bind(now.0).bind(i64::from(shards.count));
        Ok(places(query.fetch_all(&self.readers).await?))
    }
}

fn places(rows: Vec<(i64, i64)>) -> Vec<Place> {
    rows.into_iter().map(|(server, channel)| Place { server: ServerId(server), channel: ChannelId(channel) }).collect()
}
