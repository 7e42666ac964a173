//! An arena and its entrants.

use serde::{Deserialize, Serialize};

use super::{Word, inner};
use crate::model::{Activity, Arena, ArenaId, Entrant, GameId, Language, Phase, Place, Player, PlayerId, Timestamp};
use crate::nim::Variant;

#[derive(Serialize, Deserialize)]
pub struct StoredArena {
    variant: Option<Word<Variant>>,
    language: Word<Language>,
    ends_at: i64,
    phase: Word<Phase>,
    revision: u32,
}

impl StoredArena {
    pub fn new(&Arena { variant, language, ends_at, phase, revision, .. }: &Arena) -> Self {
        Self { variant: variant.map(Word), language: Word(language), ends_at: ends_at.0, phase: Word(phase), revision }
    }

    pub fn restore(self, id: ArenaId, place: Place, opener: Option<PlayerId>, entrants: Vec<Entrant>) -> Arena {
        let Self { variant, language: Word(language), ends_at, phase: Word(phase), revision } = self;
        Arena {
            id,
            place,
            opener,
            variant: inner(variant),
            language,
            ends_at: Timestamp(ends_at),
            phase,
            revision,
            entrants,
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
    last_game: Option<(u32, i64)>,
    is_excluded: bool,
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
    pub fn new(
        &Entrant { language, number, activity, won, lost, last_game, is_excluded, revision, .. }: &Entrant,
    ) -> Self {
        let activity = match activity {
            Activity::Resting => StoredActivity::Resting,
            Activity::Waiting { since, acted_at } => StoredActivity::Waiting { since: since.0, acted_at: acted_at.0 },
            Activity::Called { since, at } => StoredActivity::Called { since: since.0, at: at.0 },
            Activity::Playing(game) => StoredActivity::Playing(game.0),
        };
        let last_game = last_game.map(|(opponent, ended)| (opponent, ended.0));
        Self { language: Word(language), number, activity, won, lost, last_game, is_excluded, revision }
    }

    pub fn restore(self, player: Player) -> Entrant {
        let Self { language: Word(language), number, activity, won, lost, last_game, is_excluded, revision } = self;
        let activity = match activity {
            StoredActivity::Resting => Activity::Resting,
            StoredActivity::Waiting { since, acted_at } => {
                Activity::Waiting { since: Timestamp(since), acted_at: Timestamp(acted_at) }
            }
            StoredActivity::Called { since, at } => Activity::Called { since: Timestamp(since), at: Timestamp(at) },
            StoredActivity::Playing(game) => Activity::Playing(GameId(game)),
        };
        let last_game = last_game.map(|(opponent, ended)| (opponent, Timestamp(ended)));
        Entrant { player, language, number, activity, won, lost, last_game, is_excluded, revision }
    }
}
