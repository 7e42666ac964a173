//! What can go wrong between the bot and a player, and whose clocks each thing touches.

use super::{ChannelId, GameId, Place, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    Restart,
    Gateway,
    Database,
    /// Probes have confirmed that Discord's API is down.
    Api,
    /// The whole bot had no room or no time for a request.
    Overload,
    CrowdedChannel,
    /// A request was slow to arrive, or slow to be carried out.
    LateRequest,
    LostAnswer,
    FailedRequest,
    /// The message that tells a player of their turn was late, or never got through.
    UnshownTurn,
    /// The player sent more requests at once than one person may.
    OwnFlood,
    /// Discord refused an answer for good, as when somebody has deleted its message or locked its thread.
    RefusedAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// Every turn on the shard begins again, however often this happens.
    Outage,
    /// The turn of the one player concerned begins again, twice at most. After that their game has no result.
    Mishap,
    /// A player can bring this about, and could otherwise dodge a loss.
    Nothing,
}

impl Cause {
    /// The whole policy. Nothing else decides whose clocks an incident touches.
    pub(super) fn effect(self) -> Effect {
        match self {
            Self::Restart | Self::Gateway | Self::Database | Self::Api | Self::Overload => Effect::Outage,
            Self::CrowdedChannel | Self::LateRequest | Self::LostAnswer | Self::FailedRequest | Self::UnshownTurn => {
                Effect::Mishap
            }
            Self::OwnFlood | Self::RefusedAnswer => Effect::Nothing,
        }
    }
}

/// Something that went wrong with one request.
#[derive(Clone, Copy, Debug)]
pub struct Incident {
    pub cause: Cause,
    pub place: Place,
    /// `None` if the request was not for a game, so that it kept nobody from moving or from seeing their turn.
    pub player: Option<PlayerId>,
}

/// One player's turn in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnId {
    pub channel: ChannelId,
    pub player: PlayerId,
    pub game: GameId,
    /// How many moves were made before it.
    pub moves: usize,
    /// In a race that nobody has opened, it is both players' turn.
    pub is_race: bool,
}

/// How far the news of a turn has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    OnItsWay,
    Shown,
    /// The board cannot be edited, and the player has been pinged instead.
    Called,
    /// The turn is over, or somebody has deleted its board.
    Moot,
}
