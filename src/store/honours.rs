//! What arenas and quizzes add to records. It is worked out afresh whenever one of their players is excluded or let back.

use std::collections::BTreeMap;

use super::ledger::Ledger;
use super::sql::{Cell, Connection, query};
use super::{Fault, Store, arenas, bulk, posts, quiz_tables, rows};
use crate::model::{EventId, Honour, Month, Player, PlayerId, ServerId};

/// Gives a finished event's honours to those who now deserve them, taking back what others have from it.
pub fn award(connection: &mut dyn Connection, event: EventId, server: ServerId, month: Month) -> Result<(), Fault> {
    // Locking the event's row makes another award, or a forget, come wholly before or after.
    let lock = match event {
        EventId::Arena(_) => "UPDATE arenas SET server = server WHERE id = $1",
        EventId::Quiz(_) => "UPDATE quizzes SET server = server WHERE id = $1",
    };
    query(lock).bind(event.number()).execute(connection)?;
    let deserved = match event {
        EventId::Arena(id) => arenas::load(connection, id)?.map(|arena| arena.honours(month)),
        EventId::Quiz(id) => {
            Some(Honour::for_ranks(quiz_tables::finishers(connection, id, server)?, false, true, month))
        }
    };
    let Some(mut deserved) = deserved else { return Ok(()) };
    let query = query("SELECT player, is_title, points FROM honours WHERE event = $1");
    let held: Vec<(i64, i64, i64)> = query.bind(event.number()).all(connection)?;
    let honour =
        |is_title: i64, points: i64| Honour { is_title: is_title != 0, points: points.try_into().unwrap_or(0), month };
    let mut held: BTreeMap<PlayerId, Honour> =
        held.into_iter().map(|(player, is_title, points)| (PlayerId(player), honour(is_title, points))).collect();
    // What a player both holds and deserves needs no change.
    let unchanged: Vec<_> = deserved.extract_if(.., |(player, honour)| held.get(&player.id) == Some(honour)).collect();
    for (player, _) in unchanged {
        held.remove(&player.id);
    }

    let players = held.keys().copied().chain(deserved.iter().map(|(player, _)| player.id));
    let mut ledger = Ledger::lock(connection, players.map(|player| (server, player)).collect())?;
    for (player, &honour) in &held {
        ledger.entry(server, &Player::new(player.0, "")).record.iter_mut().for_each(|record| record.take_back(honour));
    }
    for (player, honour) in &deserved {
        ledger.entry(server, player).record.iter_mut().for_each(|record| record.add_honour(*honour));
    }
    ledger.save(connection)?;

    let taken_back: Vec<_> = held.keys().map(|player| [event.number(), player.0]).collect();
    bulk::for_each(connection, "DELETE FROM honours", ["event", "player"], &taken_back)?;
    let row = |(player, honour): &(Player, Honour)| {
        [
            ("event", Cell::from(event.number())),
            ("player", player.id.0.into()),
            ("server", server.0.into()),
            ("is_title", honour.is_title.into()),
            ("points", i64::from(honour.points).into()),
        ]
    };
    bulk::insert(connection, "honours", &deserved.iter().map(row).collect::<Vec<_>>(), "")?;
    Ok(())
}

impl Store {
    pub(crate) async fn set_excluded(&self, server: ServerId, player: &Player, excluded: bool) -> Result<(), Fault> {
        let player = player.clone();
        let id = player.id;
        let exclude = move |transaction: &mut dyn Connection| {
            let mut ledger = Ledger::lock(transaction, vec![(server, id)])?;
            ledger.entry(server, &player).excluded = excluded;
            ledger.save(transaction)
        };
        self.writing.transact(exclude).await?;

        let query = query(
            "SELECT id AS event, 'arena' AS kind, honoured_in FROM entrants JOIN arenas ON id = arena
             WHERE player = $1 AND server = $2 AND honoured_in IS NOT NULL
             UNION ALL SELECT id, 'quiz', honoured_in FROM tries JOIN quizzes ON id = quiz
             WHERE player = $1 AND server = $2 AND honoured_in IS NOT NULL",
        );
        let events = self.readers.all(query.bind(id.0).bind(server.0)).await?;
        // Each has a transaction of its own, so that moves get their turn in between.
        for row in events {
            let month = Month(rows::count(&row, "honoured_in")?.cast_signed());
            self.writing.transact(move |transaction| award(transaction, posts::event(&row)?, server, month)).await?;
        }
        Ok(())
    }
}
