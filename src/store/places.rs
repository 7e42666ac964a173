//! Finds where a player is playing.

use super::sql::{Connection, query};
use super::{Fault, Store, posts};
use crate::model::{ChannelId, EventId, Place, PlayerId, ServerId};

impl Store {
    /// The events whose public messages may name a player, in one server or in all.
    pub(crate) async fn events_naming(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
    ) -> Result<Vec<EventId>, Fault> {
        let query = query(
            "SELECT event, kind FROM (
                 SELECT id AS event, 'quiz' AS kind, server FROM quizzes WHERE setter = $1
                 UNION SELECT id, 'quiz', server FROM tries JOIN quizzes ON id = quiz WHERE player = $1
                 UNION SELECT id, 'arena', server FROM entrants JOIN arenas ON id = arena WHERE player = $1) AS events
             WHERE server = COALESCE($2, server)",
        );
        let found = self.readers.all(query.bind(player.0).bind(server.map(|server| server.0))).await?;
        Ok(found.iter().filter_map(|row| posts::event(row).ok()).collect())
    }

    /// Wherever a player is in a game or an arena, is named in a challenge, or has a quiz open.
    pub(crate) async fn places_of(&self, player: PlayerId) -> Result<Vec<Place>, Fault> {
        self.readers.run(move |connection| places_of(connection, player)).await
    }
}

/// The casts are for a damaged row, which must not stop a forget.
pub fn places_of(connection: &mut dyn Connection, player: PlayerId) -> Result<Vec<Place>, Fault> {
    let query = query(
        "SELECT CAST(server AS BIGINT), CAST(channel AS BIGINT) FROM (
            SELECT games.server, occupants.channel FROM occupants JOIN games ON games.id = occupants.game WHERE occupants.player = $1
            UNION SELECT server, channel FROM challenges WHERE challenger = $1 OR opponent = $1
            UNION SELECT server, channel FROM arenas WHERE opener = $1
            UNION SELECT server, channel FROM quizzes WHERE setter = $1 AND finished_at IS NULL
            UNION SELECT server, channel FROM entrants JOIN arenas ON arenas.id = entrants.arena
                WHERE entrants.player = $1 AND finished_at IS NULL) AS places",
    );
    let place = |(server, channel)| Place { server: ServerId(server), channel: ChannelId(channel) };
    Ok(query.bind(player.0).all(connection)?.into_iter().map(place).collect())
}
