//! What a player can ask for, and how slash commands, clicks and typed lines become that.

mod catalog;
mod control;
mod options;
mod piles;
mod typed;

pub use catalog::{CATALOG, Group, Kind, OptionSpec, Spec, parse_slash};
pub use control::{Action, Control, Target};
pub use options::Value;
pub use typed::{parse_line, tidy, yes_or_no};

use crate::model::{Leaderboard, Place, Player, RequestId, Setup, Side};
use crate::nim::{Attempt, Level, Variant};

/// Who asks for what, and where.
#[derive(Clone, Debug)]
pub struct Request {
    pub id: RequestId,
    pub place: Place,
    pub player: Player,
    /// Has Manage Server.
    pub is_moderator: bool,
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    Start { setup: Setup, level: Option<Level>, starter: Option<Side> },
    Draw(Attempt),
    Challenge { setup: Setup, opponent: Option<Player>, starter: Option<Side> },
    Board,
    Resign,
    Hint,
    Review,
    Rules(Option<Variant>),
    Daily,
    Leaderboard { board: Leaderboard, page: i64 },
    Stats(Option<Player>),
    Help,
    Forget,
    Void(Player),
    Exclude(Player),
    Include(Player),
    Reset,
    Click(Control),
}

impl Command {
    /// For logs and metrics.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Click(Control::Board { action, .. }) => action.into(),
            Self::Click(control) => control.into(),
            command => command.into(),
        }
    }

    pub(crate) fn needs_moderator(&self) -> bool {
        matches!(self, Self::Void(_) | Self::Exclude(_) | Self::Include(_) | Self::Reset | Self::Click(Control::Reset))
    }

    /// Whether the answer will be for the asker alone, refused or not.
    pub(crate) fn is_private(&self) -> bool {
        self.needs_moderator()
            || matches!(self, Self::Hint | Self::Review | Self::Rules(_) | Self::Daily | Self::Help | Self::Forget)
    }
}
