//! What the bot knows about: players, games, challenges, scores and mistakes. Pure.

mod challenge;
mod game;
mod ids;
mod player;
mod refusal;
mod score;
mod session;
mod setup;
mod standing;
mod time;

pub use challenge::Challenge;
pub use game::{Daily, End, Ending, Game, Rival, Side};
pub use ids::{ChannelId, GameId, Place, PlayerId, RequestId, ServerId, Shards};
pub use player::{Name, Player};
pub use refusal::{Expected, Refusal};
pub use score::{
    ESTABLISHED_AFTER, MOST_IN_A_VARIANT, MOST_POINTS, RANKED_DUELS_A_DAY, Record, Run, Score, SoloRecord, worth,
};
pub use session::{Change, Session};
pub use setup::{Practice, Setup, Wishes};
pub use standing::{Leaderboard, Page, Ranked, Standing};
pub use time::{Day, Timer, Timestamp};
