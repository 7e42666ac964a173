//! What a player can ask for, and how slash commands, clicks and typed lines become that.

mod catalog;
mod control;
mod numbers;
mod options;
mod spec;
mod text;
mod typed;

pub use catalog::{CATALOG, find_spec, parse_slash};
pub use control::{Action, ArenaAction, Control, Target};
pub use options::Value;
pub use spec::{Group, Kind, OptionSpec};
pub use text::{tidy, yes_or_no};
pub use typed::parse_line;

use std::time::Duration;

use crate::model::{Language, Leaderboard, Place, Player, RequestId, Setup, Side};
use crate::nim::{Attempt, Level, Variant};

/// Who asks for what, and where.
#[derive(Clone, Debug)]
pub struct Request {
    /// `None` where no request can arrive twice.
    pub id: Option<RequestId>,
    pub place: Place,
    pub player: Player,
    pub language: Language,
    /// What the server's own profile says, as opposed to its moderators' setting.
    pub server_language: Language,
    /// Has Manage Server.
    pub is_moderator: bool,
    pub reach: Reach,
    pub command: Command,
}

/// Who else would see a public reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Everyone,
    /// The bot's own DM.
    NobodyElse,
    /// Discord would show it to its sender alone.
    Hidden,
}

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    Start {
        setup: Setup,
        level: Option<Level>,
        starter: Option<Side>,
    },
    Draw(Attempt),
    Challenge {
        setup: Setup,
        opponent: Option<Player>,
        starter: Option<Side>,
    },
    Board,
    Resign,
    Hint,
    Review,
    Rules(Option<Variant>),
    Daily,
    Sprint(Option<Variant>),
    /// No variant: mixed.
    Arena {
        variant: Option<Variant>,
        length: Duration,
    },
    Leaderboard {
        leaderboard: Leaderboard,
        page: i64,
    },
    Stats(Option<Player>),
    Help,
    Forget,
    Void(Player),
    Exclude(Player),
    Include(Player),
    Reset,
    Language,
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
        let is_click = matches!(self, Self::Click(Control::Reset | Control::Language(_)));
        is_click || matches!(self, Self::Void(_) | Self::Exclude(_) | Self::Include(_) | Self::Reset | Self::Language)
    }

    /// Whether the answer is sure to be for the asker alone, refused or not.
    pub(crate) fn is_private(&self) -> bool {
        match self {
            Self::Hint | Self::Review | Self::Rules(_) | Self::Daily | Self::Sprint(_) | Self::Help | Self::Forget => {
                true
            }
            Self::Start { setup, .. } => setup.is_private,
            _ => self.needs_moderator(),
        }
    }
}
