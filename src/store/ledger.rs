//! The only way to change standings: lock some, edit them, save them. It keeps the leaderboards in step.

use std::collections::BTreeMap;

use super::formats::record::StoredRecord;
use super::leaderboards::{self, Listings};
use super::sql::{Cell, Connection, Row, query};
use super::{Fault, bulk, rows};
use crate::model::{Day, Player, PlayerId, ServerId, Standing};

pub struct Ledger(BTreeMap<(ServerId, PlayerId), Entry>);

struct Entry {
    stored: Standing,
    edited: Standing,
}

pub fn decode(row: &Row) -> Result<Standing, Fault> {
    let record = || {
        let last_day = rows::count(row, "dueled_on").ok().map(Day);
        Ok(rows::json::<StoredRecord>(row, "record")?.restore(rows::count(row, "opponents")?, last_day))
    };
    Ok(Standing {
        server: ServerId(rows::get(row, "server")?),
        player: Player::new(rows::get(row, "player")?, rows::get(row, "name").unwrap_or_default()),
        excluded: rows::flag(row, "excluded"),
        is_away: rows::flag(row, "is_away"),
        record: rows::sound("standings", record()),
    })
}

/// The key comes first. A standing with no record has no use for a name.
fn encode(standing: Standing) -> Result<[(&'static str, Cell); 8], Fault> {
    let record = standing.record.unwrap_or_default();
    Ok([
        ("server", standing.server.0.into()),
        ("player", standing.player.id.0.into()),
        ("name", if record.is_empty() { "" } else { standing.player.name.as_str() }.into()),
        ("excluded", standing.excluded.into()),
        ("is_away", standing.is_away.into()),
        ("opponents", i64::from(record.duels.opponents).into()),
        ("dueled_on", record.duels.last_day.map(|day| i64::from(day.0)).into()),
        ("record", serde_json::to_string(&StoredRecord::new(record))?.into()),
    ])
}

impl Ledger {
    /// Reads through an upsert, which locks each row, new or old, on both databases.
    pub fn lock(connection: &mut dyn Connection, mut keys: Vec<(ServerId, PlayerId)>) -> Result<Self, Fault> {
        // Every process locks in the same order.
        keys.sort_unstable();
        keys.dedup();
        let blanks =
            keys.into_iter().map(|(server, player)| encode(Standing::blank(server, Player::new(player.0, ""))));
        let blanks: Vec<_> = blanks.collect::<Result<_, _>>()?;
        let on_conflict = "ON CONFLICT (server, player) DO UPDATE SET name = standings.name RETURNING *";
        let mut locked = Vec::new();
        bulk::insert_returning(connection, "standings", &blanks, on_conflict, &mut |row| locked.push(row))?;
        let mut entries = BTreeMap::new();
        for row in locked {
            let stored = decode(&row)?;
            entries.insert((stored.server, stored.player.id), Entry { edited: stored.clone(), stored });
        }
        Ok(Self(entries))
    }

    /// Locks the standings named by a query's rows of a server and a player.
    pub fn lock_rows(connection: &mut dyn Connection, keys: &[(i64, i64)]) -> Result<Self, Fault> {
        Self::lock(connection, keys.iter().map(|&(server, id)| (ServerId(server), PlayerId(id))).collect())
    }

    /// A name that is stored stands, since it may be newer than the one in a long game.
    pub fn entry(&mut self, server: ServerId, player: &Player) -> &mut Standing {
        let blank = || Standing::blank(server, player.clone());
        let entry = self.0.entry((server, player.id)).or_insert_with(|| Entry { stored: blank(), edited: blank() });
        if entry.edited.player.name.is_blank() {
            entry.edited.player = player.clone();
        }
        &mut entry.edited
    }

    pub fn entries(&mut self) -> impl Iterator<Item = &mut Standing> {
        self.0.values_mut().map(|entry| &mut entry.edited)
    }

    /// A standing with nothing in it is deleted, and a record that cannot be read is left as it is.
    pub fn save(self, connection: &mut dyn Connection) -> Result<(), Fault> {
        let mut listings = Listings::default();
        let mut kept = Vec::new();
        let mut gone = Vec::new();
        for ((server, player), Entry { stored, edited }) in self.0 {
            let listed = match stored.record {
                Some(_) => stored.scores(),
                None => leaderboards::scores_of(connection, server, player)?,
            };
            let to_list = match edited.record {
                Some(_) => edited.scores(),
                None => listed.iter().copied().filter(|(board, _)| edited.may_be_listed_in(board.contest)).collect(),
            };
            listings.change(player, &listed, &to_list);
            if edited.has_no_record() && !edited.excluded {
                gone.push([server.0, player.0]);
            } else if edited.record.is_none() {
                let query = query("UPDATE standings SET excluded = $3, is_away = $4 WHERE server = $1 AND player = $2");
                let query = query.bind(server.0).bind(player.0).bind(i64::from(edited.excluded));
                query.bind(i64::from(edited.is_away)).execute(connection)?;
            } else if edited != stored {
                kept.push(encode(edited)?);
            }
        }
        bulk::upsert(connection, "standings", 2, &kept)?;
        bulk::for_each(connection, "DELETE FROM standings", ["server", "player"], &gone)?;
        listings.save(connection)
    }
}
