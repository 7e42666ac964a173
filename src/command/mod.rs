//! What a player can ask for, and how slash commands, clicks and typed lines become that.

mod catalog;
mod control;
mod events;
mod numbers;
mod options;
mod spec;
mod text;
mod times;
mod typed;

pub use catalog::{CATALOG, find_spec, parse_slash};
pub use control::{Action, ArenaAction, Control, Paging, QuizAction, Target};
pub use events::DAYS;
pub use options::Value;
pub use spec::{Group, Kind, OptionSpec};
pub use text::{tidy, yes_or_no};
pub use typed::parse_line;

use std::time::Duration;

use crate::model::{Contest, Language, Place, Player, QuizPlan, RequestId, SchedulePlan, Setup, Side, Topic};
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
    /// Whether the player has the Manage Server permission.
    pub is_moderator: bool,
    pub reach: Reach,
    pub powers: Powers,
    pub command: Command,
}

/// What the bot may do in the request's channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Powers {
    /// Whether it may post with nobody asking.
    pub may_post: bool,
    pub may_attach: bool,
    pub may_ping_any_role: bool,
}

/// Who else would see a public reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Everyone,
    /// It is the bot's own DM.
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
    /// With no variant, it is mixed.
    Arena {
        variant: Option<Variant>,
        length: Duration,
    },
    Leaderboard {
        contest: Contest,
        page: i64,
    },
    Stats(Option<Player>),
    Learn(Topic),
    Quiz(QuizPlan),
    /// With no plan, it lists the server's schedules.
    Schedule(Option<Box<SchedulePlan>>),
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
    /// The name under which logs and metrics count it.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Click(Control::Board { action, .. }) => action.into(),
            Self::Click(control) => control.into(),
            command => command.into(),
        }
    }

    pub(crate) fn needs_moderator(&self) -> bool {
        let is_click = matches!(self, Self::Click(Control::Reset | Control::Language(_) | Control::Unschedule(_)));
        is_click
            || matches!(
                self,
                Self::Void(_) | Self::Exclude(_) | Self::Include(_) | Self::Reset | Self::Language | Self::Schedule(_)
            )
    }

    /// Whether it is a move in the player's game in this channel, as opposed to their daily.
    pub(crate) fn is_a_move(&self) -> bool {
        matches!(
            self,
            Self::Draw(_) | Self::Click(Control::Board { game: Target::Game(_), action: Action::Take(_), .. })
        )
    }

    /// Whether its answer, unless it is refused, is the asker's own board or seat.
    pub(crate) fn shows_own_board(&self) -> bool {
        use ArenaAction::{Drop, Join, Play, Queue};
        let is_click = matches!(self, Self::Click(Control::Accept(_) | Control::Arena(_, Play | Join | Drop | Queue)));
        is_click || self.is_a_move() || matches!(self, Self::Start { .. })
    }

    /// Whether the answer is sure to be for the asker alone, refused or not.
    pub(crate) fn is_private(&self) -> bool {
        match self {
            Self::Learn(_)
            | Self::Hint
            | Self::Review
            | Self::Rules(_)
            | Self::Daily
            | Self::Sprint(_)
            | Self::Help
            | Self::Forget => true,
            Self::Start { setup, .. } => setup.is_private,
            _ => self.needs_moderator(),
        }
    }
}
