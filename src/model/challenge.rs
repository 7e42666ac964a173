//! An offer of a duel.

use super::{Game, GameId, Place, Player, PlayerId, Refusal, Rival, Setup, Side, Timestamp};
use crate::nim::Dice;

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub id: GameId,
    pub place: Place,
    pub challenger: Player,
    /// `None`: anyone may accept.
    pub opponent: Option<Player>,
    pub setup: Setup,
    /// `None`: a coin decides. The challenger is the host.
    pub starter: Option<Side>,
    pub is_rematch: bool,
    pub deadline: Option<Timestamp>,
}

impl Challenge {
    pub fn names(&self, player: PlayerId) -> bool {
        self.challenger.id == player || self.opponent.as_ref().is_some_and(|opponent| opponent.id == player)
    }

    /// Whether two players are offering each other a rematch.
    pub fn crosses(&self, other: &Self) -> bool {
        let is_to = |one: &Self, to: &Self| one.is_rematch && one.names(to.challenger.id);
        self.challenger.id != other.challenger.id && is_to(self, other) && is_to(other, self)
    }

    pub fn accept(&self, player: &Player, dice: &mut dyn Dice, now: Timestamp) -> Result<Game, Refusal> {
        if player.id == self.challenger.id {
            return Err(Refusal::OwnChallenge);
        }
        if self.opponent.is_some() && !self.names(player.id) {
            return Err(Refusal::NotYourChallenge);
        }
        let players = (self.challenger.clone(), Rival::Human(player.clone()));
        Ok(Game::begin(self.id, self.place, players, self.setup, self.starter, dice, now))
    }
}
