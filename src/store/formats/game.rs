//! Games, dailies and challenges.

use std::fmt::Write;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::question::{answers_text, read_question};
use super::{StoredRules, Word, inner, is_default, piles, takes};
use crate::model::{
    ArenaId, Award, Challenge, Daily, Day, End, Ending, Game, GameId, Language, Place, Player, Practice, Presence,
    Purpose, Rival, Setup, Side, Stakes, Terms, Timestamp, Turn,
};
use crate::nim::{Attempt, Level, Position, Rules, Variant};
use crate::store::Fault;

#[derive(Serialize, Deserialize)]
struct StoredSetup {
    rules: StoredRules,
    piles: Option<Vec<u16>>,
    /// `None`: ranked.
    practice: Option<Word<Practice>>,
    #[serde(default, skip_serializing_if = "is_default")]
    previous: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    is_blitz: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    is_private: bool,
}

impl StoredSetup {
    fn new(Setup { rules, piles, previous, is_blitz, is_private, .. }: Setup, stakes: Stakes) -> Self {
        let practice = if let Stakes::Practice(reason) = stakes { Some(Word(reason)) } else { None };
        Self {
            rules: StoredRules::new(rules),
            piles: piles.map(|piles| piles.to_vec()),
            practice,
            previous,
            is_blitz,
            is_private,
        }
    }

    fn restore(&self) -> Result<(Setup, Stakes), Fault> {
        let practice = inner(self.practice);
        let setup = Setup {
            rules: self.rules.restore()?,
            piles: self.piles.as_deref().map(piles).transpose()?,
            previous: self.previous,
            is_practice: practice == Some(Practice::Chosen),
            is_blitz: self.is_blitz,
            is_private: self.is_private,
        };
        Ok((setup, practice.map_or(Stakes::Ranked, Stakes::Practice)))
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    setup: StoredSetup,
    opening: Vec<u16>,
    /// The takes that wild was dealt.
    #[serde(default, skip_serializing_if = "is_default")]
    takes: Vec<u16>,
    starter: Option<Word<Side>>,
    level: Option<Word<Level>>,
    hinted: bool,
    end: Option<StoredEnd>,
    #[serde(default)]
    language: Word<Language>,
    #[serde(default, skip_serializing_if = "is_default")]
    turn_millis: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    remind_at: Option<i64>,
    #[serde(default, skip_serializing_if = "is_default")]
    arena: Option<i64>,
    #[serde(default, skip_serializing_if = "is_default")]
    is_shared: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    is_race: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    offered: String,
    #[serde(default, skip_serializing_if = "is_default")]
    renewals: u8,
}

#[derive(Serialize, Deserialize)]
struct StoredEnd {
    how: Word<Ending>,
    winner: Option<Word<Side>>,
    score: Option<StoredAward>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredAward {
    Solo { added: u32, total: u32, room: Option<Word<Variant>> },
    Duel { host: (i32, i32), rival: (i32, i32) },
}

/// What a game's row holds beside its details.
pub struct GameColumns<'a> {
    pub id: GameId,
    pub place: Place,
    pub host: Player,
    pub rival: Player,
    /// The day and the streak before it.
    pub daily: Option<(Day, u32)>,
    pub moves: &'a str,
    pub deadline: Option<Timestamp>,
    pub finished_at: Option<Timestamp>,
}

impl StoredGame {
    pub fn new(game: &Game) -> Self {
        let award = |award| match award {
            Award::Solo { added, total, room } => StoredAward::Solo { added, total, room: room.map(Word) },
            Award::Duel { host, rival } => StoredAward::Duel { host, rival },
        };
        Self {
            setup: StoredSetup::new(game.setup, game.stakes),
            opening: game.opening().piles.to_vec(),
            takes: game.opening().rules.takes.to_vec(),
            starter: game.starter.map(Word),
            level: game.level().map(Word),
            hinted: game.hinted,
            end: game.end.map(|end| StoredEnd {
                how: Word(end.how),
                winner: end.winner.map(Word),
                score: end.award.map(award),
            }),
            language: Word(game.language),
            turn_millis: game.turn.and_then(|turn| turn.limit?.as_millis().try_into().ok()),
            remind_at: game.turn.and_then(|turn| Some(turn.remind_at?.0)),
            arena: game.purpose.arena().map(|arena| arena.0),
            is_race: game.is_race,
            offered: answers_text(&game.offered),
            renewals: game.turn.map_or(0, |turn| turn.renewals),
            is_shared: game.purpose.daily().is_some_and(|daily| daily.is_shared),
        }
    }

    /// Checks every move on the way.
    pub fn restore(self, columns: GameColumns) -> Result<Game, Fault> {
        let GameColumns { id, place, host, rival, daily, moves, deadline, finished_at } = columns;
        let (setup, stakes) = self.setup.restore()?;
        let purpose = match (daily, self.arena) {
            (Some((day, streak_before)), _) => Purpose::Daily(Daily { day, streak_before, is_shared: self.is_shared }),
            (_, Some(arena)) => Purpose::Arena(ArenaId(arena)),
            _ => Purpose::Casual,
        };
        let rival = inner(self.level).map_or(Rival::Human(rival), Rival::Computer);
        let terms = Terms { id, place, host, rival, purpose, setup, stakes, language: self.language.0 };
        let rules = Rules { takes: takes(&self.takes)?, ..setup.rules };
        let opening = Position { rules, piles: piles(&self.opening)?, previous: setup.previous };
        let mut game = match inner(self.starter) {
            None => Game::race(terms, read_question(opening, &self.offered, id.0)?),
            starter => Game::new(terms, starter, opening),
        };
        game.is_race |= self.is_race;
        for word in moves.split_ascii_whitespace() {
            Attempt::parse(word)
                .and_then(|attempt| game.replay(attempt).ok())
                .ok_or(Fault::Damaged("an illegal move"))?;
        }
        let award = |stored| match stored {
            StoredAward::Solo { added, total, room } => Award::Solo { added, total, room: inner(room) },
            StoredAward::Duel { host, rival } => Award::Duel { host, rival },
        };
        game.end = match (self.end, finished_at) {
            (Some(end), Some(at)) => {
                Some(End { at, how: end.how.0, winner: inner(end.winner), award: end.score.map(award) })
            }
            (None, None) if !game.position().is_over() => None,
            _ => return Err(Fault::Damaged("an end that does not fit")),
        };
        game.hinted = self.hinted;
        game.turn = deadline.map(|deadline| Turn {
            deadline,
            limit: self.turn_millis.map(Duration::from_millis),
            remind_at: self.remind_at.map(Timestamp),
            renewals: self.renewals,
        });
        Ok(game)
    }
}

/// Writes a list such as `3 5@2 1@both`.
pub fn moves_text(game: &Game) -> String {
    let mut text = String::new();
    for take in game.moves() {
        _ = write!(text, "{take} ");
    }
    text.pop();
    text
}

#[derive(Serialize, Deserialize)]
pub struct StoredChallenge {
    setup: StoredSetup,
    starter: Option<Word<Side>>,
    is_rematch: bool,
    #[serde(default)]
    language: Word<Language>,
    #[serde(default)]
    challenger_language: Word<Language>,
    #[serde(default)]
    presence: Option<(Word<Side>, i64)>,
    #[serde(default)]
    calls: u32,
}

impl StoredChallenge {
    pub fn new(challenge: &Challenge) -> Self {
        Self {
            setup: StoredSetup::new(challenge.setup, challenge.stakes),
            starter: challenge.starter.map(Word),
            is_rematch: challenge.is_rematch,
            language: Word(challenge.language),
            challenger_language: Word(challenge.challenger_language),
            presence: Some((Word(challenge.presence.side), challenge.presence.at.0)),
            calls: challenge.calls,
        }
    }

    pub fn restore(
        self,
        id: GameId,
        place: Place,
        (challenger, opponent): (Player, Option<Player>),
        deadline: Option<Timestamp>,
    ) -> Result<Challenge, Fault> {
        let (setup, stakes) = self.setup.restore()?;
        let (Word(side), at) = self.presence.unwrap_or((Word(Side::Host), 0));
        Ok(Challenge {
            id,
            place,
            challenger,
            challenger_language: self.challenger_language.0,
            opponent,
            setup,
            // Format 1 ranked duels at sticks.
            stakes: if stakes.is_ranked() { Stakes::of_duel(&setup) } else { stakes },
            starter: inner(self.starter),
            is_rematch: self.is_rematch,
            language: self.language.0,
            deadline,
            presence: Presence { side, at: Timestamp(at) },
            calls: self.calls,
        })
    }
}
