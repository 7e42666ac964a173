//! One run of the sprint: find the winning move, again and again, against the clock.

use std::sync::Arc;

use super::{
    Dealer, Language, Month, Player, PlayerSession, PlayerWrite, Run, RunId, ServerId, SprintId, Standing, Timestamp,
};
use crate::nim::{self, Answered, Position, Question, Variant};

const LIVES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Miss {
    pub answered: Answered,
    /// How many positions had been solved by then.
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
    pub question: Question,
    pub solved: u32,
    pub misses: Vec<Miss>,
    /// The fingerprint of every position so far.
    pub seen: Vec<u32>,
    pub is_over: bool,
    pub is_shared: bool,
}

impl Sprint {
    pub fn begin(standing: &Standing, language: Language, drill: Option<Variant>, dealer: &mut Dealer) -> Self {
        let month = dealer.now.day().month();
        let question = nim::deal_sprint(drill, 0, |_| true, dealer.dice);
        let record = standing.record.as_ref().filter(|_| drill.is_none() && !standing.excluded);
        Self {
            id: SprintId(dealer.new_id()),
            server: standing.server,
            player: standing.player.clone(),
            language,
            drill,
            month,
            to_beat: record.map(|record| record.sprints.of(month)),
            ends_at: dealer.now.steady + dealer.limits.sprint,
            seen: vec![question.position.fingerprint()],
            question,
            solved: 0,
            misses: Vec::new(),
            is_over: false,
            is_shared: false,
        }
    }

    fn missed(&self) -> u32 {
        self.misses.len().try_into().unwrap_or(LIVES)
    }

    pub fn lives(&self) -> u32 {
        LIVES.saturating_sub(self.missed())
    }

    /// The last answer, if it was wrong.
    pub fn latest_miss(&self) -> Option<&Answered> {
        self.misses.last().filter(|miss| miss.solved == self.solved).map(|miss| &miss.answered)
    }

    /// Whether the last answer raised a score that counts.
    pub fn has_just_scored(&self) -> bool {
        self.to_beat.is_some() && !self.is_over && self.solved > 0 && self.latest_miss().is_none()
    }

    pub fn is_best_of_the_month(&self) -> bool {
        self.to_beat.is_some_and(|to_beat| self.solved > to_beat)
    }
}

impl Run for Sprint {
    fn id(&self) -> RunId {
        RunId::Sprint(self.id)
    }

    fn held_in(session: &PlayerSession) -> impl Iterator<Item = &Self> {
        session.sprints.iter().map(Arc::as_ref)
    }

    fn into_write(self) -> PlayerWrite {
        PlayerWrite::Sprint(self.into())
    }

    fn question(&self) -> Option<&Question> {
        (!self.is_over).then_some(&self.question)
    }

    fn step(&self) -> u32 {
        self.solved + self.missed()
    }

    fn go_on(&mut self, answered: Answered, dealer: &mut Dealer) {
        if dealer.now.steady >= self.ends_at {
            self.is_over = true;
        } else if answered.is_right() {
            self.solved += 1;
        } else {
            self.misses.push(Miss { answered, solved: self.solved });
            self.is_over = self.lives() == 0;
        }
        if !self.is_over {
            let is_new = |position: &Position| !self.seen.contains(&position.fingerprint());
            self.question = nim::deal_sprint(self.drill, self.solved, is_new, dealer.dice);
            self.seen.push(self.question.position.fingerprint());
        }
    }
}
