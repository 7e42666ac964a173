//! The ids of buttons and menus. An id holds all that a click needs, so it outlives a restart.

use std::fmt;

use strum::IntoStaticStr;

use crate::model::{Day, Game, GameId, Leaderboard, Refusal};
use crate::nim::Attempt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case", prefix = "click_")]
pub enum Control {
    /// `moves` is how many had been made when the board was drawn.
    Board {
        game: Target,
        moves: usize,
        action: Action,
    },
    Accept(GameId),
    Decline(GameId),
    Page {
        board: Leaderboard,
        page: i64,
    },
    Forget,
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Game(GameId),
    /// A daily's board is private, so whoever clicks it owns it.
    Daily(Day),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case", prefix = "click_")]
pub enum Action {
    Take(Attempt),
    Hint,
    Rules,
    Resign,
    Rematch,
    Review,
}

impl Control {
    pub(crate) fn on(game: &Game, action: Action) -> Self {
        let target = game.daily.map_or(Target::Game(game.id), |daily| Target::Daily(daily.day));
        Self::Board { game: target, moves: game.moves().len(), action }
    }

    /// Reads a control's id. A menu has the id of its first entry, and `picked` replaces that move.
    ///
    /// # Errors
    /// If this version of the bot makes no such control.
    pub fn parse(id: &str, picked: Option<&str>) -> Result<Self, Refusal> {
        Self::read(id, picked).ok_or(Refusal::UnknownControl)
    }

    fn read(id: &str, picked: Option<&str>) -> Option<Self> {
        let parts: Vec<&str> = id.splitn(5, ':').collect();
        let (game, moves, action) = match parts[..] {
            ["accept", id] => return id.parse().ok().map(GameId).map(Self::Accept),
            ["decline", id] => return id.parse().ok().map(GameId).map(Self::Decline),
            ["page", board, page] => return Some(Self::Page { board: board.parse().ok()?, page: page.parse().ok()? }),
            ["forget"] => return Some(Self::Forget),
            ["reset"] => return Some(Self::Reset),
            ["game", id, moves, action] => (Target::Game(GameId(id.parse().ok()?)), moves, action),
            ["daily", day, moves, action] => (Target::Daily(Day(day.parse().ok()?)), moves, action),
            _ => return None,
        };
        let action = match action {
            "hint" => Action::Hint,
            "rules" => Action::Rules,
            "resign" => Action::Resign,
            "rematch" => Action::Rematch,
            "review" => Action::Review,
            take => Action::Take(Attempt::parse(picked.unwrap_or(take))?),
        };
        Some(Self::Board { game, moves: moves.parse().ok()?, action })
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board { game: Target::Game(id), moves, action } => write!(f, "game:{}:{moves}:{action}", id.0),
            Self::Board { game: Target::Daily(day), moves, action } => write!(f, "daily:{}:{moves}:{action}", day.0),
            Self::Accept(id) => write!(f, "accept:{}", id.0),
            Self::Decline(id) => write!(f, "decline:{}", id.0),
            Self::Page { board, page } => write!(f, "page:{}:{page}", <&str>::from(board)),
            Self::Forget => f.write_str("forget"),
            Self::Reset => f.write_str("reset"),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(attempt) => attempt.fmt(f),
            Self::Hint => f.write_str("hint"),
            Self::Rules => f.write_str("rules"),
            Self::Resign => f.write_str("resign"),
            Self::Rematch => f.write_str("rematch"),
            Self::Review => f.write_str("review"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nim::Source;

    fn take(count: i64, from: Source) -> Action {
        Action::Take(Attempt { count, from: Some(from) })
    }

    #[test]
    fn every_control_reads_back_and_fits_100_characters() {
        let (id, board) = (GameId(i64::MIN), Leaderboard::Duels);
        let mut controls = vec![
            Control::Accept(id),
            Control::Decline(id),
            Control::Page { board, page: 7 },
            Control::Forget,
            Control::Reset,
        ];
        let takes = [take(3, Source::Pile(0)), take(1000, Source::Pile(7)), take(2, Source::Both)];
        for action in
            takes.into_iter().chain([Action::Hint, Action::Rules, Action::Resign, Action::Rematch, Action::Review])
        {
            controls.extend([Target::Game(id), Target::Daily(Day(20_820))].map(|game| Control::Board {
                game,
                moves: 8000,
                action,
            }));
        }
        for control in controls {
            assert_eq!(Control::parse(&control.to_string(), None), Ok(control));
            assert!(control.to_string().len() <= 100);
        }
    }

    #[test]
    fn a_menu_plays_the_entry_that_was_picked() {
        let expected = Control::Board { game: Target::Game(GameId(9)), moves: 2, action: take(30, Source::Pile(1)) };
        assert_eq!(Control::parse("game:9:2:26@2", Some("30@2")), Ok(expected));
    }

    #[test]
    fn other_ids_are_refused() {
        for id in
            ["", "game", "game:x:0:1", "game:1:-1:1", "game:1:0:1@0", "game:1:0:1:2", "page:best:1", "daily:-1:0:1"]
        {
            assert_eq!(Control::parse(id, None), Err(Refusal::UnknownControl), "{id}");
        }
    }
}
