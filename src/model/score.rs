//! A player's record in one server, and what a result does to it.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use strum::VariantArray;

use crate::nim::{Level, Variant};

/// Only this many wins in each variant score.
const COUNTED_WINS: u32 = 4;
pub const MOST_IN_A_VARIANT: u32 = COUNTED_WINS * worth(Level::Smart);
pub const MOST_POINTS: usize = MOST_IN_A_VARIANT as usize * Variant::VARIANTS.len();
/// A rating is provisional until its player has met this many opponents.
pub const ESTABLISHED_AFTER: u32 = 3;
/// For one pair of players in one server.
pub const RANKED_DUELS_A_DAY: i64 = 5;

/// The points for a win.
pub const fn worth(level: Level) -> u32 {
    match level {
        Level::Stupid => 1,
        Level::Average => 3,
        Level::Smart => 5,
    }
}

/// What a ranked result changed, as its last board tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    /// `room` is a variant that still has points to give.
    Solo { added: u32, total: u32, room: Option<Variant> },
    /// Each rating before and after.
    Duel { host: (i32, i32), rival: (i32, i32) },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub solo: SoloRecord,
    pub duels: DuelRecord,
}

/// Results in the order they came.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub won: u32,
    pub lost: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The latest results, oldest first; `true` is a win.
    pub form: Vec<bool>,
}

impl Run {
    const FORM_LENGTH: usize = 10;

    pub fn is_empty(&self) -> bool {
        self.won == 0 && self.lost == 0
    }

    fn add(&mut self, won: bool, keeps_streak: bool) {
        self.won += u32::from(won);
        self.lost += u32::from(!won);
        self.streak = if keeps_streak { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.form.push(won);
        self.form.drain(..self.form.len().saturating_sub(Self::FORM_LENGTH));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub variant: Variant,
    pub level: Level,
    pub won: u32,
    pub lost: u32,
    /// The wins without a hint.
    pub unaided: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoloRecord {
    pub run: Run,
    /// Sorted by variant, then level.
    pub tallies: Vec<Tally>,
}

impl SoloRecord {
    pub fn points(&self) -> u32 {
        Variant::VARIANTS.iter().map(|&variant| self.points_in(variant)).sum()
    }

    pub fn points_in(&self, variant: Variant) -> u32 {
        let (mut points, mut places) = (0, COUNTED_WINS);
        for tally in self.tallies.iter().rev().filter(|tally| tally.variant == variant) {
            let counted = tally.unaided.min(places);
            points += counted * worth(tally.level);
            places -= counted;
        }
        points
    }

    pub fn add(&mut self, variant: Variant, level: Level, won: bool, hinted: bool) -> Score {
        let before = self.points();
        let found = self.tallies.binary_search_by_key(&(variant, level), |tally| (tally.variant, tally.level));
        let index = found.unwrap_or_else(|index| {
            self.tallies.insert(index, Tally { variant, level, won: 0, lost: 0, unaided: 0 });
            index
        });
        let tally = &mut self.tallies[index];
        tally.won += u32::from(won);
        tally.lost += u32::from(!won);
        tally.unaided += u32::from(won && !hinted);
        self.run.add(won, won && !hinted);

        let has_room = |variant: &Variant| self.points_in(*variant) < MOST_IN_A_VARIANT;
        let room = [variant].iter().chain(Variant::VARIANTS).copied().find(has_room);
        let total = self.points();
        Score::Solo { added: total - before, total, room }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DuelRecord {
    pub run: Run,
    pub opponents: u32,
    rating: f64,
    deviation: f64,
    volatility: f64,
}

impl Default for DuelRecord {
    fn default() -> Self {
        let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
        Self { run: Run::default(), opponents: 0, rating, deviation, volatility }
    }
}

impl DuelRecord {
    #[expect(clippy::cast_possible_truncation, reason = "ratings are a few thousand at most")]
    pub fn rating(&self) -> i32 {
        self.rating.round() as i32
    }

    pub fn is_established(&self) -> bool {
        self.opponents >= ESTABLISHED_AFTER
    }

    /// Rates one duel, as a Glicko-2 period of its own. `self` is the host's record.
    pub fn add(&mut self, rival: &mut Self, host_won: bool, first_meeting: bool) -> Score {
        let outcome = if host_won { Outcomes::WIN } else { Outcomes::LOSS };
        let (ours, theirs) = glicko2(&self.glicko(), &rival.glicko(), &outcome, &Glicko2Config::new());
        Score::Duel {
            host: self.move_to(ours, host_won, first_meeting),
            rival: rival.move_to(theirs, !host_won, first_meeting),
        }
    }

    fn glicko(&self) -> Glicko2Rating {
        Glicko2Rating { rating: self.rating, deviation: self.deviation, volatility: self.volatility }
    }

    fn move_to(&mut self, new: Glicko2Rating, won: bool, first_meeting: bool) -> (i32, i32) {
        let before = self.rating();
        (self.rating, self.deviation, self.volatility) = (new.rating, new.deviation, new.volatility);
        self.opponents += u32::from(first_meeting);
        self.run.add(won, won);
        (before, self.rating())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win(record: &mut SoloRecord, variant: Variant, level: Level, times: usize) {
        for _ in 0..times {
            record.add(variant, level, true, false);
        }
    }

    #[test]
    fn a_better_win_displaces_the_worst_of_four() {
        let mut record = SoloRecord::default();
        win(&mut record, Variant::Marbles, Level::Stupid, 9);
        assert_eq!(record.points(), 4);
        let score = record.add(Variant::Marbles, Level::Smart, true, false);
        assert_eq!(score, Score::Solo { added: 4, total: 8, room: Some(Variant::Marbles) });
        win(&mut record, Variant::Marbles, Level::Average, 5);
        assert_eq!(record.points(), 5 + 3 * 3);
    }

    #[test]
    fn four_smart_wins_at_all_five_make_100() {
        let mut record = SoloRecord::default();
        for &variant in Variant::VARIANTS {
            win(&mut record, variant, Level::Smart, 4);
        }
        let score = record.add(Variant::Sticks, Level::Smart, false, false);
        assert_eq!(score, Score::Solo { added: 0, total: 100, room: None });
    }

    #[test]
    fn a_hinted_win_scores_nothing_and_ends_the_streak() {
        let mut record = SoloRecord::default();
        win(&mut record, Variant::Sticks, Level::Smart, 2);
        record.add(Variant::Sticks, Level::Smart, true, true);
        assert_eq!((record.points(), record.run.won, record.run.streak, record.run.best_streak), (10, 3, 0, 2));
    }

    #[test]
    fn a_first_duel_moves_both_ratings_by_162() {
        let score = DuelRecord::default().add(&mut DuelRecord::default(), false, true);
        assert_eq!(score, Score::Duel { host: (1500, 1338), rival: (1500, 1662) });
    }
}
