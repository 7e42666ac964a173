//! A player's record in one server.

use serde::{Deserialize, Serialize};
use skillratings::glicko2::Glicko2Rating;

use super::{Word, is_default};
use crate::model::{Day, DuelRecord, Month, MonthBest, Record, Results, SoloRecord, SprintRecord, Tally};
use crate::nim::{Level, Variant};

#[derive(Serialize, Deserialize)]
pub struct StoredRecord {
    solo: StoredSolo,
    duels: StoredDuels,
    #[serde(default, skip_serializing_if = "is_default")]
    best_sprint: u32,
    /// The latest month and its best, then the month before that.
    #[serde(default, skip_serializing_if = "is_default")]
    sprint_months: [Option<(i32, u32)>; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    arenas_won: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Results")]
struct StoredResults {
    won: u32,
    lost: u32,
    streak: u32,
    best_streak: u32,
    form: Vec<bool>,
}

#[derive(Serialize, Deserialize)]
struct StoredSolo {
    #[serde(with = "StoredResults")]
    run: Results,
    tallies: Vec<StoredTally>,
}

#[derive(Serialize, Deserialize)]
struct StoredTally {
    variant: Word<Variant>,
    level: Word<Level>,
    won: u32,
    lost: u32,
    unaided: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredDuels {
    #[serde(with = "StoredResults")]
    run: Results,
    rating: f64,
    deviation: f64,
    volatility: f64,
}

impl StoredRecord {
    pub fn new(Record { solo, duels, sprints, arenas_won }: Record) -> Self {
        let tally = |Tally { variant, level, won, lost, unaided }| StoredTally {
            variant: Word(variant),
            level: Word(level),
            won,
            lost,
            unaided,
        };
        let Glicko2Rating { rating, deviation, volatility } = duels.glicko;
        Self {
            solo: StoredSolo { run: solo.results, tallies: solo.tallies.into_iter().map(tally).collect() },
            duels: StoredDuels { run: duels.results, rating, deviation, volatility },
            best_sprint: sprints.best,
            sprint_months: [sprints.latest, sprints.earlier].map(|best| best.map(|best| (best.month.0, best.solved))),
            arenas_won,
        }
    }

    /// The count of opponents and the day of the last duel have columns of their own.
    pub fn restore(self, opponents: u32, last_day: Option<Day>) -> Record {
        let tally = |StoredTally { variant: Word(variant), level: Word(level), won, lost, unaided }| Tally {
            variant,
            level,
            won,
            lost,
            unaided,
        };
        let StoredDuels { run, rating, deviation, volatility } = self.duels;
        let (glicko, last_day) =
            (Glicko2Rating { rating, deviation, volatility }, last_day.filter(|_| !run.is_empty()));
        let [latest, earlier] =
            self.sprint_months.map(|best| best.map(|(month, solved)| MonthBest { month: Month(month), solved }));
        Record {
            solo: SoloRecord { results: self.solo.run, tallies: self.solo.tallies.into_iter().map(tally).collect() },
            duels: DuelRecord { results: run, opponents, glicko, last_day },
            sprints: SprintRecord { best: self.best_sprint, latest, earlier },
            arenas_won: self.arenas_won,
        }
    }
}
