//! Where a record puts a player on a leaderboard.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Player, Record, ServerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Leaderboard {
    Solo,
    Duels,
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

    pub fn is_blank(&self) -> bool {
        !self.excluded && self.record.solo.run.is_empty() && self.record.duels.run.is_empty()
    }

    /// A board's whole order as one number: higher is better, and equal is a full tie.
    /// `None`: not listed.
    pub fn rung(&self, board: Leaderboard) -> Option<i64> {
        let Record { solo, duels } = &self.record;
        let (run, major, minor) = match board {
            Leaderboard::Solo => (&solo.run, i64::from(solo.points()), i64::from(solo.run.best_streak)),
            Leaderboard::Duels => (&duels.run, duels.is_established().into(), duels.rating().max(0).into()),
        };
        let listed = !run.is_empty() && !self.excluded && self.server != ServerId::DIRECT;
        listed.then_some(major << 32 | minor)
    }
}

#[derive(Clone, Debug)]
pub struct Ranked {
    pub rank: i64,
    pub standing: Standing,
}

#[derive(Clone, Debug)]
pub struct Page {
    pub board: Leaderboard,
    /// Counted from 1.
    pub number: i64,
    pub last: i64,
    pub lines: Vec<Ranked>,
}

impl Page {
    pub const LENGTH: i64 = 10;
}
