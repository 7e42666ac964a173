//! Where a record puts a player on a leaderboard.

use std::ops::RangeInclusive;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Day, Month, MonthBest, Player, Record, ServerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Leaderboard {
    Solo,
    Duels,
    Sprint,
}

impl Leaderboard {
    pub const ALL: [Self; 3] = [Self::Solo, Self::Duels, Self::Sprint];

    /// The scores that it lists. Each month's sprints have a range of their own, so it starts afresh.
    pub fn scores(self, month: Month) -> RangeInclusive<i64> {
        match self {
            Self::Solo | Self::Duels => 0..=i64::MAX,
            Self::Sprint => {
                sprint_score(MonthBest { month, solved: 0 })..=sprint_score(MonthBest { month, solved: u32::MAX })
            }
        }
    }
}

fn score(major: i64, minor: u32) -> i64 {
    major << 32 | i64::from(minor)
}

fn sprint_score(best: MonthBest) -> i64 {
    score(best.month.0.into(), best.solved)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub server: ServerId,
    pub player: Player,
    pub excluded: bool,
    pub record: Record,
}

impl Standing {
    pub fn blank(server: ServerId, player: Player) -> Self {
        Self { server, player, excluded: false, record: Record::default() }
    }

    fn is_listed(&self) -> bool {
        !self.excluded && self.server != ServerId::DIRECT
    }

    /// A leaderboard's whole order as one number: higher is better, and equal is a full tie.
    /// `None`: not listed.
    pub fn score(&self, leaderboard: Leaderboard, today: Day) -> Option<i64> {
        let Record { solo, duels, sprints, .. } = &self.record;
        match leaderboard {
            _ if !self.is_listed() => None,
            Leaderboard::Solo => (!solo.results.is_empty()).then(|| solo.points().into()),
            Leaderboard::Duels => duels
                .is_active(today)
                .then(|| score(duels.is_established().into(), duels.rating().try_into().unwrap_or(0))),
            Leaderboard::Sprint => sprints.latest.map(sprint_score),
        }
    }

    pub fn earlier_sprint_score(&self) -> Option<i64> {
        self.record.sprints.earlier.filter(|_| self.is_listed()).map(sprint_score)
    }
}

#[derive(Clone, Debug)]
pub struct Ranked<T> {
    pub rank: i64,
    pub holder: T,
}

#[derive(Clone, Debug)]
pub struct Page {
    pub leaderboard: Leaderboard,
    /// Counted from 1.
    pub number: i64,
    pub last: i64,
    pub lines: Vec<Ranked<Standing>>,
}

impl Page {
    pub const LENGTH: i64 = 10;
}
