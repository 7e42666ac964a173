//! An arena and its entrants.

use serde::{Deserialize, Serialize};

use super::schedule::StoredOccasion;
use super::{Word, inner, is_default};
use crate::model::{Activity, Arena, ArenaId, Entrant, GameId, Language, Phase, Place, Player, PlayerId, Timestamp};
use crate::nim::Variant;

#[derive(Serialize, Deserialize)]
pub struct StoredArena {
    variant: Option<Word<Variant>>,
    language: Word<Language>,
    ends_at: i64,
    phase: Word<Phase>,
    revision: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    occasion: Option<StoredOccasion>,
}

impl StoredArena {
    pub fn new(arena: &Arena) -> Self {
        Self {
            variant: arena.variant.map(Word),
            language: Word(arena.language),
            ends_at: arena.ends_at.0,
            phase: Word(arena.phase),
            revision: arena.revision,
            occasion: arena.occasion.map(StoredOccasion::new),
        }
    }

    pub fn restore(self, id: ArenaId, place: Place, opener: Option<PlayerId>) -> Arena {
        Arena {
            opener,
            occasion: self.occasion.map(StoredOccasion::restore),
            phase: self.phase.0,
            revision: self.revision,
            ..Arena::new(id, place, inner(self.variant), self.language.0, Timestamp(self.ends_at))
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredEntrant {
    language: Word<Language>,
    number: u32,
    activity: StoredActivity,
    won: u32,
    lost: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    lost_to: Vec<u32>,
    last_game: Option<(u32, i64)>,
    #[serde(default, skip_serializing_if = "is_default")]
    was_reminded: bool,
    revision: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredActivity {
    Resting,
    Waiting { since: i64, acted_at: i64 },
    Called { since: i64, at: i64 },
    Playing(i64),
}

impl StoredEntrant {
    pub fn new(entrant: &Entrant) -> Self {
        let activity = match entrant.activity {
            Activity::Resting => StoredActivity::Resting,
            Activity::Waiting { since, acted_at } => StoredActivity::Waiting { since: since.0, acted_at: acted_at.0 },
            Activity::Called { since, at } => StoredActivity::Called { since: since.0, at: at.0 },
            Activity::Playing(game) => StoredActivity::Playing(game.0),
        };
        Self {
            language: Word(entrant.language),
            number: entrant.number,
            activity,
            won: entrant.won,
            lost: entrant.lost,
            lost_to: entrant.lost_to.clone(),
            last_game: entrant.last_game.map(|(opponent, ended)| (opponent, ended.0)),
            was_reminded: entrant.was_reminded,
            revision: entrant.revision,
        }
    }

    pub fn restore(self, player: Player, is_excluded: bool) -> Entrant {
        let activity = match self.activity {
            StoredActivity::Resting => Activity::Resting,
            StoredActivity::Waiting { since, acted_at } => {
                Activity::Waiting { since: Timestamp(since), acted_at: Timestamp(acted_at) }
            }
            StoredActivity::Called { since, at } => Activity::Called { since: Timestamp(since), at: Timestamp(at) },
            StoredActivity::Playing(game) => Activity::Playing(GameId(game)),
        };
        Entrant {
            player,
            language: self.language.0,
            number: self.number,
            activity,
            won: self.won,
            lost: self.lost,
            lost_to: self.lost_to,
            last_game: self.last_game.map(|(opponent, ended)| (opponent, Timestamp(ended))),
            is_excluded,
            was_reminded: self.was_reminded,
            revision: self.revision,
        }
    }
}
