//! What makes a game the daily puzzle.

use std::time::Duration;

use super::{
    Day, Game, GameId, Language, Place, Player, Practice, Purpose, Rival, Setup, Side, Stakes, Terms, Timestamp,
};
use crate::nim::{self, Level};

/// Two days, so that one puzzle on each local day keeps a streak in any time zone.
const STREAK_LASTS: Duration = Duration::from_hours(48);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: Day,
    /// The player's streak just before they finished this one.
    pub streak_before: u32,
    pub is_shared: bool,
}

impl Daily {
    pub fn id(day: Day) -> GameId {
        GameId(day.0.into())
    }

    pub fn begin(self, player: Player, language: Language) -> Game {
        let puzzle = nim::daily(self.day.0);
        let terms = Terms {
            id: Self::id(self.day),
            place: Place::NOWHERE,
            host: player,
            rival: Rival::Computer(Level::Smart),
            purpose: Purpose::Daily(self),
            setup: Setup::at(puzzle),
            stakes: Stakes::Practice(Practice::Chosen),
            language,
        };
        Game::new(terms, Some(Side::Host), puzzle)
    }

    /// One begun before midnight can be finished the next day.
    pub fn is_open(self, today: Day) -> bool {
        today <= self.day.next()
    }

    /// The streak that this game made. It is 0 unless the game is a daily that has been won.
    pub fn streak_through(game: &Game) -> u32 {
        let solved = game.purpose.daily().filter(|_| game.winner() == Some(Side::Host));
        solved.map_or(0, |daily| daily.streak_before.saturating_add(1))
    }

    /// A player's streak, given their latest dailies. It lives on until a puzzle is lost, or none is solved for two days.
    pub fn streak<'a>(latest: impl IntoIterator<Item = &'a Game>, now: Timestamp) -> u32 {
        let finished = latest.into_iter().filter_map(|game| Some((game.end?.at, Self::streak_through(game))));
        finished.max().filter(|&(at, _)| now < at + STREAK_LASTS).map_or(0, |(_, streak)| streak)
    }
}
