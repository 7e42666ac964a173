//! What makes a game the daily puzzle.

use super::{Day, Game, GameId, Language, Place, Player, Practice, Purpose, Rival, Setup, Side, Stakes, Terms};
use crate::nim::{self, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: Day,
    /// Days solved in a row before this one.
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

    /// Days solved in a row up to and including this game's. 0 unless it is a daily that has been won.
    pub fn streak_through(game: &Game) -> u32 {
        match (game.purpose, game.winner()) {
            (Purpose::Daily(daily), Some(Side::Host)) => daily.streak_before.saturating_add(1),
            _ => 0,
        }
    }

    /// From a player's latest dailies. A streak lives on until a puzzle is lost or can no longer be solved.
    pub fn streak(latest: &[Game], today: Day) -> u32 {
        let of_day = |day| latest.iter().find(|game| game.id == Self::id(day));
        let finished_today = of_day(today).filter(|game| game.end.is_some());
        match finished_today.or(of_day(today.previous())) {
            Some(game @ Game { end: None, .. }) => game.purpose.daily().map_or(0, |daily| daily.streak_before),
            finished => finished.map_or(0, Self::streak_through),
        }
    }
}
