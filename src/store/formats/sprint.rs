//! A run of the sprint.

use serde::{Deserialize, Serialize};

use super::question::{StoredPosition, answers_text, read_question};
use super::{Word, inner};
use crate::model::{Language, Miss, Month, Player, PlayerId, ServerId, Sprint, SprintId, Timestamp};
use crate::nim::Variant;
use crate::store::Fault;

#[derive(Serialize, Deserialize)]
pub struct StoredSprint {
    /// This must stay the first field, by which a server's sprints are found and erased.
    server: i64,
    name: String,
    language: Word<Language>,
    drill: Option<Word<Variant>>,
    month: i32,
    to_beat: Option<u32>,
    position: StoredPosition,
    #[serde(default)]
    offered: String,
    solved: u32,
    misses: Vec<StoredMiss>,
    seen: Vec<u32>,
    is_over: bool,
    is_shared: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredMiss {
    position: StoredPosition,
    take: String,
    solved: u32,
}

impl StoredSprint {
    pub fn new(sprint: &Sprint) -> Self {
        let miss = |Miss { answered, solved }: &Miss| StoredMiss {
            position: StoredPosition::new(&answered.position),
            take: answers_text(&[answered.answer]),
            solved: *solved,
        };
        Self {
            server: sprint.server.0,
            name: sprint.player.name.as_str().to_owned(),
            language: Word(sprint.language),
            drill: sprint.drill.map(Word),
            month: sprint.month.0,
            to_beat: sprint.to_beat,
            position: StoredPosition::new(&sprint.question.position),
            offered: answers_text(&sprint.question.offered),
            solved: sprint.solved,
            misses: sprint.misses.iter().map(miss).collect(),
            seen: sprint.seen.clone(),
            is_over: sprint.is_over,
            is_shared: sprint.is_shared,
        }
    }

    pub fn restore(self, id: SprintId, player: PlayerId, ends_at: Timestamp) -> Result<Sprint, Fault> {
        let miss =
            |stored: &StoredMiss| Ok(Miss { answered: stored.position.answered(&stored.take)?, solved: stored.solved });
        Ok(Sprint {
            id,
            server: ServerId(self.server),
            player: Player::new(player.0, &self.name),
            language: self.language.0,
            drill: inner(self.drill),
            month: Month(self.month),
            to_beat: self.to_beat,
            ends_at,
            question: read_question(self.position.restore()?, &self.offered, id.0)?,
            solved: self.solved,
            misses: self.misses.iter().map(miss).collect::<Result<_, Fault>>()?,
            seen: self.seen,
            is_over: self.is_over,
            is_shared: self.is_shared,
        })
    }
}
