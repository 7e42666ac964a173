//! A player's record in one server, and what a result does to it.

use strum::VariantArray;

use super::{DuelRecord, Honour, Month};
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
    /// `room` is the variant in which the player has fewest points, unless they have every point.
    Solo { added: u32, total: u32, room: Option<Variant> },
    /// Each rating before and after.
    Duel { host: (i32, i32), rival: (i32, i32) },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub solo: SoloRecord,
    pub duels: DuelRecord,
    pub best_sprint: u32,
    pub sprints: Monthly,
    pub league: Monthly,
    pub arenas_won: u32,
}

impl Record {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn add_sprint(&mut self, month: Month, solved: u32) {
        self.best_sprint = self.best_sprint.max(solved);
        self.sprints.set(month, self.sprints.of(month).max(solved));
    }

    pub fn add_honour(&mut self, honour: Honour) {
        self.arenas_won += u32::from(honour.is_title);
        self.league.set(honour.month, self.league.of(honour.month) + honour.points);
    }

    pub fn take_back(&mut self, honour: Honour) {
        self.arenas_won = self.arenas_won.saturating_sub(honour.is_title.into());
        self.league.set(honour.month, self.league.of(honour.month).saturating_sub(honour.points));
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
        let mut points = 0;
        let mut places = COUNTED_WINS;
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

        // Of equals, it is the next after the one just played.
        let room = variant.following().min_by_key(|&other| self.points_in(other));
        let room = room.filter(|&other| self.points_in(other) < MOST_IN_A_VARIANT);
        let total = self.points();
        Award::Solo { added: total - before, total, room }
    }
}

/// A player's scores in the last two months in which they scored, newest first. The older may have won its month.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Monthly(pub Vec<(Month, u32)>);

impl Monthly {
    pub fn of(&self, month: Month) -> u32 {
        self.0.iter().find(|(scored_in, _)| *scored_in == month).map_or(0, |&(_, score)| score)
    }

    fn set(&mut self, month: Month, score: u32) {
        self.0.retain(|(scored_in, _)| *scored_in != month);
        self.0.extend((score > 0).then_some((month, score)));
        self.0.sort_by_key(|&(month, _)| std::cmp::Reverse(month));
        self.0.truncate(2);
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
        assert_eq!(award, Award::Solo { added: 4, total: 8, room: Some(Variant::Sticks) });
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
