//! What the bot has to say, as data. The view finds the words.

use std::sync::Arc;

use super::Settings;
use crate::command::Paging;
use crate::model::{
    Arena, ArenaId, Challenge, Closing, Contest, Course, Day, Game, Language, Leaderboard, Line, Month, Name, Notice,
    Page, Player, Quiz, QuizId, QuizLine, QuizSummary, Refusal, Report, Schedule, Seat, Sprint, Standing, Timestamp,
    Try, Winners,
};
use crate::nim::{Position, Variant};

#[derive(Debug)]
pub struct Response {
    pub reply: Reply,
    pub notices: Vec<Notice>,
    /// Whether this request changed something, which no other process can then have done with it.
    pub has_acted: bool,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Board(Game, Placement),
    /// The day is an earlier one whose puzzle can still be finished.
    Daily(Game, Option<Day>),
    Sprint(Sprint, Placement),
    Lesson(Box<Course>, Placement),
    ConfirmResign(Game),
    Resigned,
    SharedDaily(Game, Language),
    SharedSprint(Sprint, Language),

    Nudge(Game),
    Hint(Game),
    Review(Game),
    HowToWin(Game),
    RulesOfGame(Game),
    RulesOfPosition(Position),
    RulesOf(Variant),

    Challenge {
        challenge: Challenge,
        may_ping: bool,
    },
    /// The other player must show that they are there.
    Called {
        challenge: Challenge,
        may_ping: bool,
    },
    StillWaiting(Challenge),
    Accepted(Game),
    Closed(Challenge, Closing),
    /// The clicked challenge closed some time ago.
    ChallengeGone,

    ArenaOpened(Arena),
    /// It goes privately to someone who cannot open another, or has come too late.
    ArenaAsItStands(Arena, Placement),
    ArenaResults {
        arena: Arena,
        page: Page<Line>,
        paging: Paging,
    },
    ConfirmEndArena(ArenaId),
    ArenaEnding,
    ConfirmDropGame(ArenaId),

    Seat(Box<Seat>, Placement),
    QuizSet(QuizSummary),
    Try(Try, Placement),
    QuizResults(Arc<QuizResults>, Paging),
    /// All that anybody but its setter may know of a private quiz: their own mark, if they have one.
    PrivateQuizResult(Option<QuizLine>),
    TooLateForQuiz(Arc<Quiz>),
    /// It lists the setter's open quizzes, since their posts may be gone.
    TooManyQuizzes(Vec<Arc<Quiz>>),
    ConfirmCloseQuiz(QuizId),
    QuizClosed,
    Scheduled {
        schedule: Schedule,
        is_replacement: bool,
        cannot_ping: bool,
    },
    Schedules(Vec<Arc<Schedule>>, Placement),
    /// It is public unless a button asked for it.
    Leaderboard(Box<Table>, Option<Paging>),
    Stats(Box<Stats>, Language),
    Help,
    /// The part of help that is a tap further: commands, scoring and limits.
    Manual(Settings),

    ConfirmForget,
    Forgotten,
    ConfirmReset,
    Reset,
    Voided {
        player: Player,
        games: usize,
        stopped_a_sprint: bool,
    },
    Excluded(Player),
    Included(Player),
    /// It holds the server's setting.
    Languages(Option<Language>),
    LanguageSet(Option<Language>),

    Refused(Refusal),
    /// This process has seen the request before, and answers that first sighting.
    Repeated,
    /// Another process has carried the request out, and answers it.
    ActedElsewhere,
}

/// Where a board or a seat goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Placement {
    New,
    /// In a new message, after a click on the public message of its event.
    Beside,
    /// In place of the message that was clicked.
    InPlace,
    /// In place, saying that this player's tap made no move.
    Outdated(Name),
    /// In place, saying that this player opened the race first.
    Overtaken(Name),
}

/// A page of a leaderboard.
#[derive(Clone, Debug)]
pub struct Table {
    pub leaderboard: Leaderboard,
    pub page: Page<Standing>,
    pub last_month: Option<Winners>,
    /// When the league's next event opens, on the wall clock.
    pub next_event: Option<Timestamp>,
    /// The language that it has if it is public.
    pub language: Language,
}

#[derive(Clone, Debug)]
pub struct Stats {
    pub standing: Standing,
    pub month: Month,
    /// The player's rank in each contest that lists them.
    pub ranks: Vec<(Contest, i64)>,
    pub lessons_passed: usize,
    pub daily_streak: u32,
    pub best_daily_streak: i64,
}

#[derive(Debug)]
pub struct QuizResults {
    pub quiz: Arc<Quiz>,
    pub page: Page<QuizLine>,
    /// `None` on a page that has been turned to, and until somebody has answered.
    pub report: Option<Report>,
    pub may_read_the_report: bool,
    pub may_attach: bool,
    /// Whether the reader has a try under way that is not ranked, since they have read the report.
    pub has_cost_a_rank: bool,
}

impl Reply {
    /// The game whose state or deadline this shows.
    pub fn game_mut(&mut self) -> Option<&mut Game> {
        match self {
            Self::Board(game, _) | Self::Daily(game, _) | Self::Accepted(game) | Self::RulesOfGame(game) => Some(game),
            Self::Seat(seat, _) => seat.game.as_mut(),
            _ => None,
        }
    }
}
