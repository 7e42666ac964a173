//! A player's Glicko-2 rating in one server.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::{Award, Day, Results};

/// A rating is provisional until its player has met this many opponents.
const ESTABLISHED_AFTER: u32 = 3;
/// After this many days without a ranked duel, a player leaves the leaderboard.
pub const ABSENT_AFTER_DAYS: u32 = 60;
/// Rating periods in 100,000 days, as on Lichess.
const PERIODS: u64 = 21_436;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DuelRecord {
    pub results: Results,
    /// How many people they have met, not counting those who have since been forgotten.
    pub opponents: u32,
    pub glicko: Glicko2Rating,
    pub last_day: Option<Day>,
}

impl DuelRecord {
    #[expect(clippy::cast_possible_truncation, reason = "ratings are a few thousand at most")]
    pub fn rating(&self) -> i32 {
        self.glicko.rating.round() as i32
    }

    pub fn is_established(&self) -> bool {
        self.opponents >= ESTABLISHED_AFTER
    }

    /// Rates one duel, as a Glicko-2 period of its own. `self` is the host's record.
    pub fn add(&mut self, rival: &mut Self, host_won: bool, first_meeting: bool, today: Day) -> Award {
        let outcome = if host_won { Outcomes::WIN } else { Outcomes::LOSS };
        let (ours, theirs) = glicko2(&self.aged(today), &rival.aged(today), &outcome, &Glicko2Config::new());
        let move_to = |record: &mut Self, glicko, won| {
            let before = record.rating();
            record.glicko = glicko;
            record.last_day = Some(today);
            record.opponents += u32::from(first_meeting);
            record.results.add(won, won);
            (before, record.rating())
        };
        Award::Duel { host: move_to(self, ours, host_won), rival: move_to(rival, theirs, !host_won) }
    }

    /// A rating grows less certain with each period spent idle.
    fn aged(&self, today: Day) -> Glicko2Rating {
        let period = |day: Day| u64::from(day.0) * PERIODS / 100_000;
        let mut glicko = self.glicko;
        for _ in period(self.last_day.unwrap_or(today))..period(today) {
            glicko = decay_deviation(&glicko);
        }
        glicko
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_duel_moves_both_ratings_by_162() {
        let award = DuelRecord::default().add(&mut DuelRecord::default(), false, true, Day(1));
        assert_eq!(award, Award::Duel { host: (1500, 1338), rival: (1500, 1662) });
    }

    #[test]
    fn a_year_away_takes_a_deviation_of_60_to_110() {
        let glicko = Glicko2Rating { deviation: 60.0, ..Glicko2Rating::new() };
        let record = DuelRecord { glicko, last_day: Some(Day(1000)), ..DuelRecord::default() };
        let deviations = [1000, 1365, 90_000].map(|day| format!("{:.0}", record.aged(Day(day)).deviation));
        assert_eq!(deviations, ["60", "110", "350"]);
    }
}
