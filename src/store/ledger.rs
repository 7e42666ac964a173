//! The only way to change standings: lock some, edit them, save them. It keeps `rungs` in step.

use std::collections::BTreeMap;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::bulk::{self, Cell};
use super::{Fault, Store};
use crate::model::{Leaderboard, Player, PlayerId, Record, ServerId, Standing};

pub struct Ledger {
    standings: BTreeMap<(ServerId, PlayerId), Standing>,
    /// How the number of players on each rung changes.
    shifts: BTreeMap<(ServerId, Leaderboard, i64), i64>,
}

const BOARDS: [Leaderboard; 2] = [Leaderboard::Solo, Leaderboard::Duels];

pub fn rung_column(board: Leaderboard) -> &'static str {
    match board {
        Leaderboard::Solo => "solo_rung",
        Leaderboard::Duels => "duels_rung",
    }
}

pub fn decode(row: &AnyRow) -> Result<Standing, Fault> {
    Ok(Standing {
        server: ServerId(row.try_get("server")?),
        player: Player::new(row.try_get("player")?, row.try_get("name")?),
        excluded: row.try_get::<i64, _>("excluded")? != 0,
        record: serde_json::from_str(row.try_get("record")?)?,
    })
}

fn encode(standing: &Standing) -> Result<[Cell; 7], Fault> {
    Ok([
        standing.server.0.into(),
        standing.player.id.0.into(),
        standing.player.name.as_str().into(),
        standing.excluded.into(),
        serde_json::to_string(&standing.record)?.into(),
        standing.rung(Leaderboard::Solo).into(),
        standing.rung(Leaderboard::Duels).into(),
    ])
}

impl Ledger {
    /// Reads through an upsert, which locks each row, new or old, on both databases.
    pub async fn lock(connection: &mut AnyConnection, mut players: Vec<(ServerId, Player)>) -> Result<Self, Fault> {
        // Every process locks in the same order.
        players.sort_by_key(|(server, player)| (*server, player.id));
        players.dedup_by_key(|(server, player)| (*server, player.id));
        let blanks = players.into_iter().map(|(server, player)| encode(&Standing::blank(server, player)));
        let sql = "INSERT INTO standings VALUES {rows} ON CONFLICT (server, player) DO UPDATE SET name = standings.name RETURNING *";
        let mut ledger = Self { standings: BTreeMap::new(), shifts: BTreeMap::new() };
        for row in bulk::fetch(connection, sql, blanks.collect::<Result<_, _>>()?).await? {
            let standing = decode(&row)?;
            for board in BOARDS {
                ledger.shift(standing.server, board, row.try_get(rung_column(board))?, -1);
            }
            ledger.standings.insert((standing.server, standing.player.id), standing);
        }
        Ok(ledger)
    }

    pub fn entry(&mut self, server: ServerId, player: &Player) -> &mut Standing {
        self.standings.entry((server, player.id)).or_insert_with(|| Standing::blank(server, player.clone()))
    }

    /// Empties every record, and with `exclusions` lifts those too.
    pub fn clear(&mut self, exclusions: bool) {
        for standing in self.standings.values_mut() {
            standing.record = Record::default();
            standing.excluded &= !exclusions;
        }
    }

    fn shift(&mut self, server: ServerId, board: Leaderboard, rung: Option<i64>, by: i64) {
        if let Some(rung) = rung {
            *self.shifts.entry((server, board, rung)).or_default() += by;
        }
    }

    /// A standing with nothing in it is deleted.
    pub async fn save(mut self, connection: &mut AnyConnection) -> Result<(), Fault> {
        let (mut kept, mut gone) = (Vec::new(), Vec::new());
        for standing in std::mem::take(&mut self.standings).into_values() {
            for board in BOARDS {
                self.shift(standing.server, board, standing.rung(board), 1);
            }
            if standing.is_blank() {
                gone.push([standing.server.0, standing.player.id.0].map(Cell::from));
            } else {
                kept.push(encode(&standing)?);
            }
        }
        let update = "INSERT INTO standings VALUES {rows} ON CONFLICT (server, player) DO UPDATE
            SET excluded = excluded.excluded, record = excluded.record,
                solo_rung = excluded.solo_rung, duels_rung = excluded.duels_rung";
        bulk::execute(connection, update, kept).await?;
        bulk::delete(connection, "standings", "server, player", gone).await?;

        self.shifts.retain(|_, by| *by != 0);
        let cells = |((server, board, rung), by): ((ServerId, Leaderboard, i64), i64)| -> [Cell; 4] {
            [server.0.into(), <&str>::from(board).into(), rung.into(), by.into()]
        };
        let shift = "INSERT INTO rungs VALUES {rows} ON CONFLICT (server, board, rung) DO UPDATE
            SET players = rungs.players + excluded.players";
        bulk::execute(connection, shift, self.shifts.into_iter().map(cells).collect()).await?;
        Ok(())
    }
}

impl Store {
    pub(crate) async fn rename(&self, server: ServerId, player: &Player) -> Result<(), Fault> {
        let query = sqlx::query("UPDATE standings SET name = $3 WHERE server = $1 AND player = $2");
        query.bind(server.0).bind(player.id.0).bind(player.name.as_str()).execute(&self.writing.pool).await?;
        Ok(())
    }

    pub(crate) async fn set_excluded(&self, server: ServerId, player: &Player, excluded: bool) -> Result<(), Fault> {
        let mut transaction = self.writing.begin().await?;
        let mut ledger = Ledger::lock(&mut transaction, vec![(server, player.clone())]).await?;
        ledger.entry(server, player).excluded = excluded;
        ledger.save(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }
}
