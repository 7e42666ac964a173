//! Leaderboards, and where a record puts a player on them.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Month, Monthly, Name, Player, Record, ServerId};

/// The kind of a leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Contest {
    Solo,
    Duels,
    Sprint,
    League,
}

impl Contest {
    pub const ALL: [Self; 4] = [Self::Solo, Self::Duels, Self::Sprint, Self::League];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leaderboard {
    pub server: ServerId,
    pub contest: Contest,
    /// `None`: it never starts afresh.
    pub period: Option<Month>,
}

impl Leaderboard {
    /// The one that runs in this month.
    pub fn of(server: ServerId, contest: Contest, month: Month) -> Self {
        let period = match contest {
            Contest::Solo | Contest::Duels => None,
            Contest::Sprint | Contest::League => Some(month),
        };
        Self { server, contest, period }
    }

    pub fn previous(self) -> Option<Self> {
        Some(Self { period: Some(self.period?.previous()), ..self })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub server: ServerId,
    pub player: Player,
    pub excluded: bool,
    /// Whether they have gone too long without a ranked duel to be on its leaderboard.
    pub is_away: bool,
    /// `None`: what is stored cannot be read.
    pub record: Option<Record>,
}

impl Standing {
    pub fn blank(server: ServerId, player: Player) -> Self {
        Self { server, player, excluded: false, is_away: false, record: Some(Record::default()) }
    }

    pub fn has_no_record(&self) -> bool {
        self.record.as_ref().is_some_and(Record::is_empty)
    }

    pub fn may_be_listed_in(&self, contest: Contest) -> bool {
        !(self.excluded || self.server == ServerId::DIRECT || contest == Contest::Duels && self.is_away)
    }

    /// Every leaderboard that lists them. A score is a whole order as one number: higher is better, and equal is a tie.
    pub fn scores(&self) -> Vec<(Leaderboard, i64)> {
        let Some(Record { solo, duels, sprints, league, .. }) = &self.record else { return Vec::new() };
        let by_month =
            |monthly: &Monthly| monthly.0.iter().map(|&(month, score)| (Some(month), score.into())).collect();
        let for_ever = |score: Option<i64>| Vec::from_iter(score.map(|score| (None, score)));
        let of_contest = |contest| {
            let scores = match contest {
                Contest::Solo => for_ever((!solo.results.is_empty()).then(|| solo.points().into())),
                // Established ratings come before all provisional ones.
                Contest::Duels => for_ever(
                    duels.last_day.map(|_| i64::from(duels.is_established()) << 32 | i64::from(duels.rating().max(0))),
                ),
                Contest::Sprint => by_month(sprints),
                Contest::League => by_month(league),
            };
            scores.into_iter().map(move |(period, score)| (Leaderboard { server: self.server, contest, period }, score))
        };
        Contest::ALL.into_iter().filter(|&contest| self.may_be_listed_in(contest)).flat_map(of_contest).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Ranked<T> {
    pub rank: i64,
    pub holder: T,
}

/// Ten lines of a table.
#[derive(Clone, Debug)]
pub struct Page<T> {
    /// Pages are counted from 1.
    pub number: i64,
    pub last: i64,
    pub lines: Vec<Ranked<T>>,
    /// The reader's own line, if it is on another page.
    pub own: Option<Ranked<T>>,
}

impl<T> Page<T> {
    pub const LENGTH: i64 = 10;

    /// A page of a table this long, with no lines yet. A number past either end gives that end.
    pub fn blank(number: i64, length: i64) -> Self {
        let last = ((length + Self::LENGTH - 1) / Self::LENGTH).max(1);
        Self { number: number.clamp(1, last), last, lines: Vec::new(), own: None }
    }

    /// How many lines the earlier pages have.
    pub fn skipped(&self) -> i64 {
        (self.number - 1) * Self::LENGTH
    }

    /// Adds the page's lines, each with its score. `above` counts those who are strictly ahead of the first.
    pub fn fill(&mut self, above: i64, lines: impl IntoIterator<Item = (i64, Option<T>)>) {
        let mut previous = None;
        for (position, (score, holder)) in (self.skipped() + 1..).zip(lines) {
            let rank = previous.map_or(above + 1, |(rank, tied)| if tied == score { rank } else { position });
            previous = Some((rank, score));
            self.lines.extend(holder.map(|holder| Ranked { rank, holder }));
        }
    }
}

/// Those who share first place in a table.
#[derive(Clone, Debug)]
pub struct Winners {
    /// As many of them as there is room for.
    pub names: Vec<Name>,
    pub count: i64,
    pub score: i64,
}
