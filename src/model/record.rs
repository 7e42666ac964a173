//! A player's record in one server, and what a result does to it.

use strum::VariantArray;

use super::{DuelRecord, Month};
use crate::nim::{Level, Variant};

/// Only this many wins in each variant score.
const COUNTED_WINS: u32 = 4;
pub const MOST_IN_A_VARIANT: u32 = COUNTED_WINS * worth(Level::Smart);
pub const MOST_POINTS: usize = MOST_IN_A_VARIANT as usize * Variant::VARIANTS.len();

/// The points for a win.
const fn worth(level: Level) -> u32 {
    match level {
        Level::Stupid => 1,
        Level::Average => 3,
        Level::Smart => 5,
    }
}

/// What a ranked result changed, as its last board tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    /// `room` is a variant that still has points to give.
    Solo { added: u32, total: u32, room: Option<Variant> },
    /// Each rating before and after.
    Duel { host: (i32, i32), rival: (i32, i32) },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub solo: SoloRecord,
    pub duels: DuelRecord,
    pub sprints: SprintRecord,
    pub arenas_won: u32,
}

impl Record {
    pub fn is_empty(&self) -> bool {
        self.solo.results.is_empty() && self.duels.results.is_empty() && self.sprints.best == 0 && self.arenas_won == 0
    }
}

/// Results in the order they came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub won: u32,
    pub lost: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The latest results, oldest first; `true` is a win.
    pub form: Vec<bool>,
}

impl Results {
    const FORM_LENGTH: usize = 10;

    pub fn is_empty(&self) -> bool {
        self.won == 0 && self.lost == 0
    }

    pub(super) fn add(&mut self, won: bool, keeps_streak: bool) {
        self.won += u32::from(won);
        self.lost += u32::from(!won);
        self.streak = if keeps_streak { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.form.push(won);
        self.form.drain(..self.form.len().saturating_sub(Self::FORM_LENGTH));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub variant: Variant,
    pub level: Level,
    pub won: u32,
    pub lost: u32,
    /// The wins without a hint.
    pub unaided: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SoloRecord {
    pub results: Results,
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

    /// The variants in which the player has beaten smart without a hint.
    pub fn mastered(&self) -> impl Iterator<Item = Variant> {
        self.tallies.iter().filter(|tally| tally.level == Level::Smart && tally.unaided > 0).map(|tally| tally.variant)
    }

    pub fn add(&mut self, variant: Variant, level: Level, won: bool, hinted: bool) -> Award {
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
        self.results.add(won, won && !hinted);

        let has_room = |variant: &Variant| self.points_in(*variant) < MOST_IN_A_VARIANT;
        let room = [variant].iter().chain(Variant::VARIANTS).copied().find(has_room);
        let total = self.points();
        Award::Solo { added: total - before, total, room }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MonthBest {
    pub month: Month,
    pub solved: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SprintRecord {
    pub best: u32,
    /// Of the last month in which the player scored.
    pub latest: Option<MonthBest>,
    /// Of the one before that, which may have made them last month's winner.
    pub earlier: Option<MonthBest>,
}

impl SprintRecord {
    pub fn best_in(&self, month: Month) -> u32 {
        [self.latest, self.earlier].into_iter().flatten().find(|best| best.month == month).map_or(0, |best| best.solved)
    }

    pub fn add(&mut self, month: Month, solved: u32) {
        self.best = self.best.max(solved);
        let best = Some(MonthBest { month, solved: solved.max(self.best_in(month)) });
        match self.latest {
            Some(latest) if latest.month == month => self.latest = best,
            latest => (self.latest, self.earlier) = (best, latest),
        }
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
        let award = record.add(Variant::Marbles, Level::Smart, true, false);
        assert_eq!(award, Award::Solo { added: 4, total: 8, room: Some(Variant::Marbles) });
        win(&mut record, Variant::Marbles, Level::Average, 5);
        assert_eq!(record.points(), 5 + 3 * 3);
    }

    #[test]
    fn four_smart_wins_at_all_six_make_120() {
        let mut record = SoloRecord::default();
        for &variant in Variant::VARIANTS {
            win(&mut record, variant, Level::Smart, 4);
        }
        let award = record.add(Variant::Sticks, Level::Smart, false, false);
        assert_eq!(award, Award::Solo { added: 0, total: 120, room: None });
    }

    #[test]
    fn a_hinted_win_scores_nothing_and_ends_the_streak() {
        let mut record = SoloRecord::default();
        win(&mut record, Variant::Sticks, Level::Smart, 2);
        record.add(Variant::Sticks, Level::Smart, true, true);
        assert_eq!(
            (record.points(), record.results.won, record.results.streak, record.results.best_streak),
            (10, 3, 0, 2)
        );
    }
}
