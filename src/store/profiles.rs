//! A player's standing and name in a server, and that server's language.

use super::ledger::decode;
use super::sql::{Connection, query};
use super::writer::Job;
use super::{Fault, Store, rows};
use crate::model::{Language, Player, ServerId, Standing};

/// A bare exclusion stays without a name.
pub fn rename(connection: &mut dyn Connection, server: ServerId, player: &Player) -> Result<(), Fault> {
    let query =
        query("UPDATE standings SET name = $3 WHERE server = $1 AND player = $2 AND (name <> '' OR excluded = 0)");
    query.bind(server.0).bind(player.id.0).bind(player.name.as_str()).execute(connection)?;
    Ok(())
}

impl Store {
    /// A player's standing, blank if they have none, and the language that the server has set.
    /// Their stored name is brought up to date.
    pub(crate) async fn profile(
        &self,
        server: ServerId,
        player: &Player,
    ) -> Result<(Standing, Option<Language>), Fault> {
        let query = query(
            "SELECT servers.language, standings.* FROM (SELECT 1 AS one) AS asked
             LEFT JOIN servers ON servers.id = $1 LEFT JOIN standings ON standings.server = $1 AND standings.player = $2",
        );
        let row = self.readers.one(query.bind(server.0).bind(player.id.0)).await?;
        let stored = rows::get::<Option<i64>>(&row, "player")?.map(|_| decode(&row)).transpose()?;
        let standing = stored.unwrap_or_else(|| Standing::blank(server, player.clone()));
        if standing.player != *player && !standing.has_no_record() {
            self.enqueue(Job::Rename { server, player: player.clone() }).await?;
        }
        let language = rows::get::<Option<String>>(&row, "language")?.as_deref().and_then(Language::find);
        Ok((Standing { player: player.clone(), ..standing }, language))
    }

    /// `None`: automatic.
    pub(crate) async fn set_language(&self, server: ServerId, language: Option<Language>) -> Result<(), Fault> {
        let query = match language {
            None => query("DELETE FROM servers WHERE id = $1").bind(server.0),
            Some(language) => query(
                "INSERT INTO servers (id, language) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET language = excluded.language",
            )
            .bind(server.0)
            .bind(language.tag()),
        };
        self.writing.execute(query).await?;
        Ok(())
    }
}
