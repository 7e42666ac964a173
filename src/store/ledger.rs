//! The only way to change standings: lock some, edit them, save them. It keeps `score_counts` in step.

use std::collections::BTreeMap;

use sqlx::AnyConnection;
use sqlx::any::AnyRow;

use super::bulk::{self, Cell};
use super::formats::Spelling;
use super::formats::record::StoredRecord;
use super::{Fault, Store, rows};
use crate::model::{Day, Leaderboard, Player, PlayerId, ServerId, Standing};

pub struct Ledger {
    standings: BTreeMap<(ServerId, PlayerId), Standing>,
    /// How the number of players with each score changes.
    shifts: BTreeMap<(ServerId, Leaderboard, i64), i64>,
}

pub fn score_column(leaderboard: Leaderboard) -> &'static str {
    match leaderboard {
        Leaderboard::Solo => "solo_score",
        Leaderboard::Duels => "duels_score",
        Leaderboard::Sprint => "sprint_score",
    }
}

/// A damaged record reads as an empty one, or its player could never finish a game or be forgotten.
pub fn decode(row: &AnyRow) -> Result<Standing, Fault> {
    let record = || {
        let last_day = rows::count(row, "dueled_on").ok().map(Day);
        Ok(rows::json::<StoredRecord>(row, "record")?.restore(rows::count(row, "opponents")?, last_day))
    };
    Ok(Standing {
        server: ServerId(rows::get(row, "server")?),
        player: Player::new(rows::get(row, "player")?, rows::get(row, "name").unwrap_or_default()),
        excluded: rows::get(row, "excluded").is_ok_and(|excluded: i64| excluded != 0),
        record: rows::sound("standings", record()).unwrap_or_default(),
    })
}

/// The key comes first. Without a record there is no use for a name.
fn encode(standing: Standing, today: Day) -> Result<[(&'static str, Cell); 11], Fault> {
    let score = |leaderboard| (score_column(leaderboard), standing.score(leaderboard, today).into());
    Ok([
        ("server", standing.server.0.into()),
        ("player", standing.player.id.0.into()),
        ("name", if standing.record.is_empty() { "" } else { standing.player.name.as_str() }.into()),
        ("excluded", standing.excluded.into()),
        score(Leaderboard::Solo),
        score(Leaderboard::Duels),
        score(Leaderboard::Sprint),
        ("earlier_sprint_score", standing.earlier_sprint_score().into()),
        ("opponents", i64::from(standing.record.duels.opponents).into()),
        ("dueled_on", standing.record.duels.last_day.map(|day| i64::from(day.0)).into()),
        ("record", serde_json::to_string(&StoredRecord::new(standing.record))?.into()),
    ])
}

impl Ledger {
    /// Reads through an upsert, which locks each row, new or old, on both databases.
    pub async fn lock(connection: &mut AnyConnection, mut players: Vec<(ServerId, Player)>) -> Result<Self, Fault> {
        // Every process locks in the same order.
        players.sort_by_key(|(server, player)| (*server, player.id));
        players.dedup_by_key(|(server, player)| (*server, player.id));
        let blanks = players.into_iter().map(|(server, player)| encode(Standing::blank(server, player), Day(0)));
        let blanks: Vec<_> = blanks.collect::<Result<_, _>>()?;
        let on_conflict = "ON CONFLICT (server, player) DO UPDATE SET name = standings.name RETURNING *";
        let mut ledger = Self { standings: BTreeMap::new(), shifts: BTreeMap::new() };
        for row in bulk::insert_returning(connection, "standings", &blanks, on_conflict).await? {
            let standing = decode(&row)?;
            for leaderboard in Leaderboard::ALL {
                ledger.shift(
                    standing.server,
                    leaderboard,
                    rows::get(&row, score_column(leaderboard)).unwrap_or(None),
                    -1,
                );
            }
            ledger.standings.insert((standing.server, standing.player.id), standing);
        }
        Ok(ledger)
    }

    /// For rows of a server and a player's id.
    pub async fn lock_ids(connection: &mut AnyConnection, ids: &[(i64, i64)]) -> Result<Self, Fault> {
        Self::lock(connection, ids.iter().map(|&(server, id)| (ServerId(server), Player::new(id, ""))).collect()).await
    }

    /// A name that is stored stands, since it may be newer than the one in a long game.
    pub fn entry(&mut self, server: ServerId, player: &Player) -> &mut Standing {
        let standing =
            self.standings.entry((server, player.id)).or_insert_with(|| Standing::blank(server, player.clone()));
        if standing.player.name.is_blank() {
            standing.player = player.clone();
        }
        standing
    }

    pub fn entries(&mut self) -> impl Iterator<Item = &mut Standing> {
        self.standings.values_mut()
    }

    fn shift(&mut self, server: ServerId, leaderboard: Leaderboard, score: Option<i64>, by: i64) {
        if let Some(score) = score {
            *self.shifts.entry((server, leaderboard, score)).or_default() += by;
        }
    }

    /// A standing with nothing in it is deleted.
    pub async fn save(mut self, connection: &mut AnyConnection, today: Day) -> Result<(), Fault> {
        let (mut kept, mut gone) = (Vec::new(), Vec::new());
        for standing in std::mem::take(&mut self.standings).into_values() {
            for leaderboard in Leaderboard::ALL {
                self.shift(standing.server, leaderboard, standing.score(leaderboard, today), 1);
            }
            if standing.record.is_empty() && !standing.excluded {
                gone.push([standing.server.0, standing.player.id.0]);
            } else {
                kept.push(encode(standing, today)?);
            }
        }
        if let Some([_, _, changing @ ..]) = kept.first() {
            let on_conflict = bulk::overwriting("server, player", &changing.each_ref().map(|&(column, _)| column));
            bulk::insert(connection, "standings", &kept, &on_conflict).await?;
        }
        bulk::for_each(connection, "DELETE FROM standings", ["server", "player"], &gone).await?;

        let cells = |((server, leaderboard, score), by): ((ServerId, Leaderboard, i64), i64)| {
            let leaderboard = Cell::from(leaderboard.spell());
            [("server", server.0.into()), ("leaderboard", leaderboard), ("score", score.into()), ("players", by.into())]
        };
        let shifts: Vec<_> = self.shifts.into_iter().filter(|&(_, by)| by != 0).map(cells).collect();
        let on_conflict =
            "ON CONFLICT (server, leaderboard, score) DO UPDATE SET players = score_counts.players + excluded.players";
        bulk::insert(connection, "score_counts", &shifts, on_conflict).await?;
        Ok(())
    }
}

impl Store {
    pub(crate) async fn set_excluded(
        &self,
        server: ServerId,
        player: &Player,
        excluded: bool,
        today: Day,
    ) -> Result<(), Fault> {
        let mut transaction = self.writing.begin().await?;
        let mut ledger = Ledger::lock(&mut transaction, vec![(server, player.clone())]).await?;
        ledger.entry(server, player).excluded = excluded;
        ledger.save(&mut transaction, today).await?;
        Ok(transaction.commit().await?)
    }
}
