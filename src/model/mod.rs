//! What the bot knows about, and its policies: games, runs, stakes, clocks, records and events. Pure.

mod arena;
mod challenge;
mod course;
mod daily;
mod dealer;
mod event;
mod game;
mod ids;
mod incident;
mod language;
mod limits;
mod mishaps;
mod notice;
mod pings;
mod player;
mod quiz;
mod quiz_results;
mod quiz_try;
mod rating;
mod record;
mod recurrence;
mod refusal;
mod run;
mod schedule;
mod session;
mod setup;
mod sprint;
mod stakes;
mod standing;
mod time;
mod uptime;

pub use arena::{Activity, Arena, Entrant, Line, Phase, Seat};
pub use challenge::{Challenge, Presence};
pub use course::{Course, Stage, TO_PASS, Topic};
pub use daily::Daily;
pub use dealer::Dealer;
pub use event::{Event, EventId, Honour, Part, Post};
pub use game::{End, Ending, Game, Purpose, Rival, Settlement, Side, Terms};
pub use ids::{
    ArenaId, ChannelId, GameId, MessageId, NewIds, Place, PlayerId, QuizId, RequestId, RoleId, ScheduleId, ServerId,
    SessionId, Shards, SprintId,
};
pub use incident::{Cause, Incident, Sight, TurnId};
pub use language::Language;
pub use limits::{Limits, Turn};
pub use notice::{Closing, Notice};
pub use pings::Pings;
pub use player::{Name, Player};
pub use quiz::{Quiz, QuizPlan};
pub use quiz_results::{Finding, QuizLine, QuizSummary, Report};
pub use quiz_try::{Mark, Try};
pub use rating::{ABSENT_AFTER_DAYS, DuelRecord};
pub use record::{Award, MOST_IN_A_VARIANT, MOST_POINTS, Monthly, Record, Results, SoloRecord, Tally};
pub use recurrence::{Recurrence, Zone};
pub use refusal::{Expected, Refusal};
pub use run::{Run, RunId};
pub use schedule::{Fixture, Occasion, Role, Schedule, SchedulePlan};
pub use session::{
    Alarm, ChannelDraft, ChannelSession, ChannelWrite, Draft, PlayerDraft, PlayerSession, PlayerWrite, Session, Write,
};
pub use setup::{Setup, Wishes};
pub use sprint::{Miss, Sprint};
pub use stakes::{Practice, RANKED_DUELS_A_DAY, Stakes};
pub use standing::{Contest, Leaderboard, Page, Ranked, Standing, Winners};
pub use time::{Day, Month, Now, Timestamp};
pub use uptime::{Ruling, Service, Uptime};
