//! The ids of buttons and menus. An id holds all that a click needs, so it outlives a restart.
//! Ids that have been posted are a stored format: they must parse in every later release.

use std::fmt;

use strum::{EnumString, IntoStaticStr};

use crate::model::{
    ArenaId, Contest, Day, EventId, Game, GameId, Language, QuizId, Refusal, RunId, ScheduleId, SprintId,
};
use crate::nim::{Attempt, Guess, Lesson, Level, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case", prefix = "click_")]
pub enum Control {
    /// `moves` is how many had been made when the board was drawn.
    Board {
        game: Target,
        moves: usize,
        action: Action,
    },
    /// Brings the player's own board back, in a new message.
    ShowBoard,
    /// Ready has the same id.
    Accept(GameId),
    Decline(GameId),
    /// `step` is the run's when the board was drawn.
    Answer {
        run: RunId,
        step: u32,
        guess: Guess,
    },
    /// Opens a variant's lesson or, with `None`, goes on where the player stopped.
    Learn(Option<Variant>),
    /// Skip or Next, on the lesson's board of this step.
    Advance(u32),
    /// Starts the game that a lesson leads to.
    PlayAfter(Lesson),
    Manual,
    ShareSprint(SprintId),
    Arena(ArenaId, ArenaAction),
    Quiz(QuizId, QuizAction),
    Unschedule(ScheduleId),
    Play,
    Next {
        variant: Variant,
        level: Level,
        is_private: bool,
    },
    Daily,
    Sprint(Option<Variant>),
    Leaderboard(Contest, Paging),
    Results(EventId, Paging),
    /// `None`: automatic.
    Language(Option<Language>),
    Forget,
    Reset,
}

/// Which page of a table a button shows, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paging {
    /// The button is on a public message, so the page is a private copy.
    Open(i64),
    /// The button is on such a copy, which turns in place.
    Turn(i64),
}

impl Paging {
    pub(crate) fn number(self) -> i64 {
        let (Self::Open(number) | Self::Turn(number)) = self;
        number
    }

    fn parse(text: &str) -> Option<Self> {
        text.strip_prefix('>')
            .map_or_else(|| text.parse().map(Self::Open), |number| number.parse().map(Self::Turn))
            .ok()
    }
}

impl fmt::Display for Paging {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open(number) => write!(f, "{number}"),
            Self::Turn(number) => write!(f, ">{number}"),
        }
    }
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
    ShowMove,
    Rules,
    Resign,
    ConfirmResign,
    Rematch,
    Review,
    HowToWin,
    TryAgain,
    Share,
    /// Shows the board again.
    Open,
}

const ACTIONS: [(Action, &str); 11] = [
    (Action::Hint, "hint"),
    (Action::ShowMove, "show"),
    (Action::Rules, "rules"),
    (Action::Resign, "resign"),
    (Action::ConfirmResign, "confirm"),
    (Action::Rematch, "rematch"),
    (Action::Review, "review"),
    (Action::HowToWin, "how"),
    (Action::TryAgain, "retry"),
    (Action::Share, "share"),
    (Action::Open, "open"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ArenaAction {
    /// Play, on the arena's public message.
    Play,
    /// Play, on any other message.
    Join,
    /// Confirms that the player's solo game is to be dropped for the arena.
    Drop,
    /// Next game or Ready, on a seat.
    Queue,
    Leave,
    Refresh,
    End,
    ConfirmEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum QuizAction {
    Play,
    Close,
    ConfirmClose,
}

impl ArenaAction {
    /// Whether its button is on a seat or a question, which its answer then replaces.
    pub(crate) fn is_on_a_private_message(self) -> bool {
        match self {
            Self::Play | Self::Join | Self::End => false,
            Self::Drop | Self::Queue | Self::Leave | Self::Refresh | Self::ConfirmEnd => true,
        }
    }
}

impl Control {
    pub(crate) fn on(game: &Game, action: Action) -> Self {
        let target = game.purpose.daily().map_or(Target::Game(game.id), |daily| Target::Daily(daily.day));
        Self::Board { game: target, moves: game.moves().len(), action }
    }

    /// Reads a control's id. A menu has the id of its first entry, and `picked` replaces its last part.
    ///
    /// # Errors
    /// If this version of the bot makes no such control.
    pub fn parse(id: &str, picked: Option<&str>) -> Result<Self, Refusal> {
        let mut parts: Vec<&str> = id.splitn(5, ':').collect();
        if let (Some(last), Some(picked)) = (parts.last_mut(), picked) {
            *last = picked;
        }
        Self::read(&parts).ok_or(Refusal::UnknownControl)
    }

    fn read(parts: &[&str]) -> Option<Self> {
        let on_board = |game, moves: &str, action: &str| {
            let named = ACTIONS.iter().find(|(_, name)| *name == action).map(|&(action, _)| action);
            let action = named.or_else(|| Attempt::parse(action).map(Action::Take))?;
            Some(Self::Board { game, moves: moves.parse().ok()?, action })
        };
        let answer =
            |run, step: &str, guess| Some(Self::Answer { run, step: step.parse().ok()?, guess: Guess::parse(guess)? });
        Some(match *parts {
            ["game", id, moves, action] => on_board(Target::Game(GameId(id.parse().ok()?)), moves, action)?,
            ["daily", day, moves, action] => on_board(Target::Daily(Day(day.parse().ok()?)), moves, action)?,
            ["accept", id] => Self::Accept(GameId(id.parse().ok()?)),
            ["decline", id] => Self::Decline(GameId(id.parse().ok()?)),
            ["sprint", id, "share"] => Self::ShareSprint(SprintId(id.parse().ok()?)),
            ["sprint", id, step, guess] => answer(RunId::Sprint(SprintId(id.parse().ok()?)), step, guess)?,
            ["board"] => Self::ShowBoard,
            ["manual"] => Self::Manual,
            ["learn"] => Self::Learn(None),
            ["learn", variant] => Self::Learn(Some(variant.parse().ok()?)),
            ["lesson", "play", lesson] => Self::PlayAfter(lesson.parse().ok()?),
            ["lesson", step, "next"] => Self::Advance(step.parse().ok()?),
            ["lesson", step, guess] => answer(RunId::Lesson, step, guess)?,
            ["arena", id, "results", page] => {
                Self::Results(EventId::Arena(ArenaId(id.parse().ok()?)), Paging::parse(page)?)
            }
            ["arena", id, action] => Self::Arena(ArenaId(id.parse().ok()?), action.parse().ok()?),
            ["quiz", id, "results", page] => {
                Self::Results(EventId::Quiz(QuizId(id.parse().ok()?)), Paging::parse(page)?)
            }
            ["quiz", id, step, guess] => answer(RunId::Quiz(QuizId(id.parse().ok()?)), step, guess)?,
            ["quiz", id, action] => Self::Quiz(QuizId(id.parse().ok()?), action.parse().ok()?),
            ["unschedule", id] => Self::Unschedule(ScheduleId(id.parse().ok()?)),
            ["play"] => Self::Play,
            ["next", variant, level, is_private] => Self::Next {
                variant: variant.parse().ok()?,
                level: level.parse().ok()?,
                is_private: is_private.parse().ok()?,
            },
            ["daily"] => Self::Daily,
            ["sprint"] => Self::Sprint(None),
            ["sprint", variant] => Self::Sprint(Some(variant.parse().ok()?)),
            ["page", contest, page] => Self::Leaderboard(contest.parse().ok()?, Paging::parse(page)?),
            ["language", "automatic"] => Self::Language(None),
            ["language", tag] => Self::Language(Some(Language::find(tag)?)),
            ["forget"] => Self::Forget,
            ["reset"] => Self::Reset,
            _ => return None,
        })
    }

    /// The last part of the id, which tells the entries of one menu apart.
    #[must_use]
    pub fn menu_value(self) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Board { action: Action::Take(attempt), .. } => write!(f, "{attempt}"),
            Self::Answer { guess, .. } => write!(f, "{guess}"),
            Self::Board { action, .. } => {
                f.write_str(ACTIONS.iter().find(|known| known.0 == action).map_or("", |known| known.1))
            }
            Self::Language(language) => f.write_str(language.map_or("automatic", Language::tag)),
            _ => Ok(()),
        })
    }

    /// What presses it in the terminal, whatever the language. Moves are typed as numbers instead.
    pub(crate) fn word(self) -> Option<&'static str> {
        Some(match self {
            Self::Board { action, .. } => ACTIONS.iter().find(|known| known.0 == action)?.1,
            Self::ShareSprint(_) => "share",
            Self::Play | Self::PlayAfter(_) => "play",
            Self::Next { .. } | Self::Advance(_) => "next",
            Self::Learn(_) => "learn",
            Self::Answer { guess: Guess::NoMoveWins, .. } => "none",
            Self::Forget | Self::Reset => "confirm",
            _ => return None,
        })
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.menu_value();
        match *self {
            Self::Board { game: Target::Game(id), moves, .. } => write!(f, "game:{}:{moves}:{value}", id.0),
            Self::Board { game: Target::Daily(day), moves, .. } => write!(f, "daily:{}:{moves}:{value}", day.0),
            Self::Accept(id) => write!(f, "accept:{}", id.0),
            Self::Decline(id) => write!(f, "decline:{}", id.0),
            Self::Answer { run: RunId::Sprint(id), step, .. } => write!(f, "sprint:{}:{step}:{value}", id.0),
            Self::ShowBoard => f.write_str("board"),
            Self::Manual => f.write_str("manual"),
            Self::Learn(None) => f.write_str("learn"),
            Self::Learn(Some(variant)) => write!(f, "learn:{}", <&str>::from(variant)),
            Self::PlayAfter(lesson) => write!(f, "lesson:play:{}", <&str>::from(lesson)),
            Self::Advance(step) => write!(f, "lesson:{step}:next"),
            Self::Answer { run: RunId::Lesson, step, .. } => write!(f, "lesson:{step}:{value}"),
            Self::Results(EventId::Arena(id), page) => write!(f, "arena:{}:results:{page}", id.0),
            Self::ShareSprint(id) => write!(f, "sprint:{}:share", id.0),
            Self::Arena(id, action) => write!(f, "arena:{}:{}", id.0, <&str>::from(action)),
            Self::Results(EventId::Quiz(id), page) => write!(f, "quiz:{}:results:{page}", id.0),
            Self::Answer { run: RunId::Quiz(id), step, .. } => write!(f, "quiz:{}:{step}:{value}", id.0),
            Self::Quiz(id, action) => write!(f, "quiz:{}:{}", id.0, <&str>::from(action)),
            Self::Unschedule(id) => write!(f, "unschedule:{}", id.0),
            Self::Play => f.write_str("play"),
            Self::Next { variant, level, is_private } => {
                write!(f, "next:{}:{}:{is_private}", <&str>::from(variant), <&str>::from(level))
            }
            Self::Daily => f.write_str("daily"),
            Self::Sprint(None) => f.write_str("sprint"),
            Self::Sprint(Some(variant)) => write!(f, "sprint:{}", <&str>::from(variant)),
            Self::Leaderboard(contest, page) => write!(f, "page:{}:{page}", <&str>::from(contest)),
            Self::Language(_) => write!(f, "language:{value}"),
            Self::Forget => f.write_str("forget"),
            Self::Reset => f.write_str("reset"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nim::Source;

    fn take(count: i64, from: Source) -> Attempt {
        Attempt { count, from: Some(from) }
    }

    fn on_game(action: Action) -> Control {
        Control::Board { game: Target::Game(GameId(9)), moves: 2, action }
    }

    fn assert_ids(ids: &[(&str, Control)]) {
        for &(id, control) in ids {
            assert_eq!((Control::parse(id, None), control.to_string().as_str()), (Ok(control), id));
        }
    }

    #[test]
    fn the_ids_of_format_1_keep_their_meaning() {
        assert_ids(&[
            ("game:9:2:3", on_game(Action::Take(take(3, Source::Pile(0))))),
            ("game:9:2:1000@8", on_game(Action::Take(take(1000, Source::Pile(7))))),
            ("game:9:2:2@both", on_game(Action::Take(take(2, Source::Both)))),
            ("game:9:2:hint", on_game(Action::Hint)),
            ("game:9:2:rules", on_game(Action::Rules)),
            ("game:9:2:resign", on_game(Action::Resign)),
            ("game:9:2:rematch", on_game(Action::Rematch)),
            ("game:9:2:review", on_game(Action::Review)),
            (
                "daily:20820:0:rules",
                Control::Board { game: Target::Daily(Day(20_820)), moves: 0, action: Action::Rules },
            ),
            ("accept:9", Control::Accept(GameId(9))),
            ("decline:-9", Control::Decline(GameId(-9))),
            ("page:duels:7", Control::Leaderboard(Contest::Duels, Paging::Open(7))),
            ("forget", Control::Forget),
            ("reset", Control::Reset),
        ]);
    }

    #[test]
    fn the_ids_of_format_2_keep_their_meaning() {
        assert_ids(&[
            ("game:9:2:show", on_game(Action::ShowMove)),
            ("game:9:2:confirm", on_game(Action::ConfirmResign)),
            ("game:9:2:how", on_game(Action::HowToWin)),
            ("game:9:2:retry", on_game(Action::TryAgain)),
            ("game:9:2:share", on_game(Action::Share)),
            ("game:9:2:open", on_game(Action::Open)),
            (
                "sprint:9:4:2@3",
                Control::Answer {
                    run: RunId::Sprint(SprintId(9)),
                    step: 4,
                    guess: Guess::Take(take(2, Source::Pile(2))),
                },
            ),
            ("sprint:9:share", Control::ShareSprint(SprintId(9))),
            ("sprint", Control::Sprint(None)),
            ("sprint:wild", Control::Sprint(Some(Variant::Wild))),
            ("arena:9:queue", Control::Arena(ArenaId(9), ArenaAction::Queue)),
            (
                "next:sticks:smart:true",
                Control::Next { variant: Variant::Sticks, level: Level::Smart, is_private: true },
            ),
            ("play", Control::Play),
            ("daily", Control::Daily),
            ("language:pt-BR", Control::Language(Language::find("pt"))),
            ("language:automatic", Control::Language(None)),
        ]);
    }

    #[test]
    fn the_ids_of_format_3_keep_their_meaning() {
        let quiz = QuizId(9);
        assert_ids(&[
            ("board", Control::ShowBoard),
            ("manual", Control::Manual),
            ("learn", Control::Learn(None)),
            ("learn:wild", Control::Learn(Some(Variant::Wild))),
            ("lesson:4:next", Control::Advance(4)),
            ("lesson:4:=2", Control::Answer { run: RunId::Lesson, step: 4, guess: Guess::Value(2) }),
            ("lesson:play:mirror", Control::PlayAfter(Lesson::Mirror)),
            ("arena:9:confirmend", Control::Arena(ArenaId(9), ArenaAction::ConfirmEnd)),
            ("arena:9:results:1", Control::Results(EventId::Arena(ArenaId(9)), Paging::Open(1))),
            ("quiz:9:play", Control::Quiz(quiz, QuizAction::Play)),
            ("quiz:9:confirmclose", Control::Quiz(quiz, QuizAction::ConfirmClose)),
            ("quiz:9:3:none", Control::Answer { run: RunId::Quiz(quiz), step: 3, guess: Guess::NoMoveWins }),
            ("quiz:9:results:>2", Control::Results(EventId::Quiz(quiz), Paging::Turn(2))),
            ("page:league:>2", Control::Leaderboard(Contest::League, Paging::Turn(2))),
            ("unschedule:9", Control::Unschedule(ScheduleId(9))),
        ]);
    }

    #[test]
    fn a_menu_plays_the_entry_that_was_picked() {
        assert_eq!(Control::parse("game:9:2:26@2", Some("30@2")), Ok(on_game(Action::Take(take(30, Source::Pile(1))))));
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
