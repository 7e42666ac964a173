//! One run of the sprint: find the winning move, again and again, against the clock.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Dealer, Language, Month, Player, Refusal, ServerId, SprintId, Standing, Timestamp};
use crate::nim::{self, Attempt, Position, Take, Variant};

const LIVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Miss {
    pub position: Position,
    pub take: Take,
    /// The count of solved positions at the time.
    pub solved: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sprint {
    pub id: SprintId,
    pub server: ServerId,
    pub player: Player,
    pub language: Language,
    pub drill: Option<Variant>,
    pub month: Month,
    /// The player's best of the month before this run. `None` if the run counts for nothing.
    pub to_beat: Option<u32>,
    pub ends_at: Timestamp,
    pub position: Position,
    pub solved: u32,
    pub misses: Vec<Miss>,
    /// A fingerprint of every position so far.
    pub seen: Vec<u32>,
    pub is_over: bool,
    pub is_shared: bool,
}

impl Sprint {
    pub fn begin(standing: &Standing, language: Language, drill: Option<Variant>, dealer: &mut Dealer) -> Self {
        let (month, position) = (dealer.now.day().month(), nim::deal_sprint(drill, 0, |_| true, dealer.dice));
        Self {
            id: SprintId(dealer.new_id()),
            server: standing.server,
            player: standing.player.clone(),
            language,
            drill,
            month,
            to_beat: (drill.is_none() && !standing.excluded).then(|| standing.record.sprints.best_in(month)),
            ends_at: dealer.now.steady + dealer.limits.sprint,
            position,
            solved: 0,
            misses: Vec::new(),
            seen: vec![fingerprint(&position)],
            is_over: false,
            is_shared: false,
        }
    }

    pub fn lives(&self) -> usize {
        LIVES.saturating_sub(self.misses.len())
    }

    pub fn answers(&self) -> usize {
        self.solved as usize + self.misses.len()
    }

    /// The last answer, if it was wrong.
    pub fn latest_miss(&self) -> Option<&Miss> {
        self.misses.last().filter(|miss| miss.solved == self.solved)
    }

    pub fn is_best_of_the_month(&self) -> bool {
        self.to_beat.is_some_and(|to_beat| self.solved > to_beat)
    }

    pub fn stop_if_late(&mut self, now: Timestamp) {
        self.is_over |= now >= self.ends_at;
    }

    pub fn answer(&mut self, attempt: Attempt, dealer: &mut Dealer) -> Result<(), Refusal> {
        let take = self.position.check(attempt).map_err(|why| Refusal::Illegal(why, self.position))?;
        if self.position.is_winning(take) {
            self.solved += 1;
        } else {
            self.misses.push(Miss { position: self.position, take, solved: self.solved });
        }
        self.is_over = self.lives() == 0;
        if !self.is_over {
            let is_new = |position: &Position| !self.seen.contains(&fingerprint(position));
            self.position = nim::deal_sprint(self.drill, self.solved, is_new, dealer.dice);
            self.seen.push(fingerprint(&self.position));
        }
        Ok(())
    }
}

/// The same piles in another order are the same position.
fn fingerprint(position: &Position) -> u32 {
    let (mut sorted, mut hasher) = (*position, DefaultHasher::new());
    sorted.piles.sort_unstable();
    sorted.hash(&mut hasher);
    u32::try_from(hasher.finish() >> 32).unwrap_or(0)
}
