//! An offer of a duel.

use super::{
    GameId, Language, Place, Player, PlayerId, Purpose, Refusal, Rival, Setup, Side, Stakes, Terms, Timestamp,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub id: GameId,
    pub place: Place,
    /// The host of the duel.
    pub challenger: Player,
    pub challenger_language: Language,
    /// `None`: anyone may accept.
    pub opponent: Option<Player>,
    pub setup: Setup,
    pub stakes: Stakes,
    /// Who starts a practice duel. `None`: a coin decides.
    pub starter: Option<Side>,
    pub is_rematch: bool,
    pub language: Language,
    pub deadline: Option<Timestamp>,
    pub presence: Presence,
    /// How many messages have called a player to be ready. 0 until it is accepted.
    pub calls: u32,
}

/// Which of the two acted last, and when. A race begins when the other acts soon after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Presence {
    pub side: Side,
    pub at: Timestamp,
}

impl Challenge {
    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        if self.challenger.id == player {
            return Some(Side::Host);
        }
        self.opponent.as_ref().filter(|opponent| opponent.id == player).map(|_| Side::Rival)
    }

    pub fn names(&self, player: PlayerId) -> bool {
        self.side_of(player).is_some()
    }

    pub fn player(&self, side: Side) -> Option<&Player> {
        if side == Side::Host { Some(&self.challenger) } else { self.opponent.as_ref() }
    }

    /// Whose answer it is waiting for, if it names them.
    pub fn awaited(&self) -> Option<&Player> {
        self.player(self.presence.side.other())
    }

    /// Whether two players are offering each other a rematch.
    pub fn crosses(&self, other: &Self) -> bool {
        let is_to = |one: &Self, to: &Self| one.is_rematch && one.names(to.challenger.id);
        self.challenger.id != other.challenger.id && is_to(self, other) && is_to(other, self)
    }

    /// The side of a player who taps Accept or Ready. The first to accept becomes the opponent.
    pub fn admit(&mut self, player: &Player) -> Result<Side, Refusal> {
        match self.side_of(player.id) {
            Some(Side::Host) if self.calls == 0 => Err(Refusal::OwnChallenge),
            Some(Side::Host) => Ok(Side::Host),
            None if self.opponent.is_some() => Err(Refusal::NotYourChallenge),
            _ => {
                self.opponent = Some(player.clone());
                Ok(Side::Rival)
            }
        }
    }

    /// `None` until there is an opponent.
    pub fn terms(&self) -> Option<Terms> {
        let Self { id, place, setup, stakes, language, .. } = *self;
        let host = self.challenger.clone();
        let rival = Rival::Human(self.opponent.clone()?);
        Some(Terms { id, place, host, rival, purpose: Purpose::Casual, setup, stakes, language })
    }
}
