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
mod rating;
mod record;
mod refusal;
mod run;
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
pub use event::{Announcement, EventId, Honour, Part, Post};
pub use game::{End, Ending, Game, Purpose, Rival, Settlement, Side, Terms};
pub use ids::{
    ArenaId, ChannelId, GameId, MessageId, NewIds, Place, PlayerId, RequestId, ScheduleId, ServerId, SessionId, Shards,
    SprintId,
};
pub use incident::{Cause, Incident, Sight, TurnId};
pub use language::Language;
pub use limits::{Limits, Turn};
pub use notice::{Closing, Notice};
pub use pings::Pings;
pub use player::{Name, Player};
pub use rating::{ABSENT_AFTER_DAYS, DuelRecord};
pub use record::{Award, MOST_IN_A_VARIANT, MOST_POINTS, Monthly, Record, Results, SoloRecord, Tally};
pub use refusal::{Expected, Refusal};
pub use run::{Run, RunId};
pub use session::{
    Alarm, ChannelDraft, ChannelSession, ChannelWrite, Draft, PlayerDraft, PlayerSession, PlayerWrite, Session, Write,
};
pub use setup::{Setup, Wishes};
pub use sprint::{Miss, Sprint};
pub use stakes::{Practice, RANKED_DUELS_A_DAY, Stakes};
pub use standing::{Contest, Leaderboard, Page, Ranked, Standing, Winners};
pub use time::{Day, Month, Now, Timestamp};
pub use uptime::{Ruling, Service, Uptime};
