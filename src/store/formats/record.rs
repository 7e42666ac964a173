//! A player's record in one server.

use serde::{Deserialize, Serialize};
use skillratings::glicko2::Glicko2Rating;

use super::{Word, is_default};
use crate::model::{Day, DuelRecord, Month, Monthly, Record, Results, SoloRecord, Tally};
use crate::nim::{Level, Variant};

#[derive(Serialize, Deserialize)]
pub struct StoredRecord {
    solo: StoredSolo,
    duels: StoredDuels,
    #[serde(default, skip_serializing_if = "is_default")]
    best_sprint: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    sprint_months: StoredMonthly,
    #[serde(default, skip_serializing_if = "is_default")]
    league_months: StoredMonthly,
    #[serde(default, skip_serializing_if = "is_default")]
    arenas_won: u32,
}

/// The latest month with its score, then the month before that.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct StoredMonthly([Option<(i32, u32)>; 2]);

impl StoredMonthly {
    fn new(Monthly(scores): &Monthly) -> Self {
        Self([0, 1].map(|index| scores.get(index).map(|&(month, score)| (month.0, score))))
    }

    fn restore(self) -> Monthly {
        let mut scores: Vec<_> = self.0.into_iter().flatten().map(|(month, score)| (Month(month), score)).collect();
        scores.dedup_by_key(|&mut (month, _)| month);
        Monthly(scores)
    }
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
    pub fn new(Record { solo, duels, best_sprint, sprints, league, arenas_won }: Record) -> Self {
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
            best_sprint,
            sprint_months: StoredMonthly::new(&sprints),
            league_months: StoredMonthly::new(&league),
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
        let glicko = Glicko2Rating { rating, deviation, volatility };
        let last_day = last_day.filter(|_| !run.is_empty());
        Record {
            solo: SoloRecord { results: self.solo.run, tallies: self.solo.tallies.into_iter().map(tally).collect() },
            duels: DuelRecord { results: run, opponents, glicko, last_day },
            best_sprint: self.best_sprint,
            sprints: self.sprint_months.restore(),
            league: self.league_months.restore(),
            arenas_won: self.arenas_won,
        }
    }
}
