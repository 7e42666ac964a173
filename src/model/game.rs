//! One game, from the deal to the result.

use super::{
    ArenaId, Award, Daily, GameId, Language, Place, Player, PlayerId, Refusal, Setup, Stakes, Timestamp, Turn,
};
use crate::nim::{Attempt, Dice, Level, Position, Review, Take};

/// The host started the game or made the challenge; the rival is the computer or whoever accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Host,
    Rival,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Rival,
            Self::Rival => Self::Host,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rival {
    Computer(Level),
    Human(Player),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Casual,
    Daily(Daily),
    Arena(ArenaId),
}

impl Purpose {
    pub fn daily(self) -> Option<Daily> {
        if let Self::Daily(daily) = self { Some(daily) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    PlayedOut,
    Resigned,
    TimedOut,
    Voided,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct End {
    pub at: Timestamp,
    pub how: Ending,
    /// `None`: no result.
    pub winner: Option<Side>,
    /// Filled in by the transaction that records a ranked result.
    pub award: Option<Award>,
}

/// All that is settled before the deal.
pub struct Terms {
    pub id: GameId,
    pub place: Place,
    pub host: Player,
    pub rival: Rival,
    pub purpose: Purpose,
    pub setup: Setup,
    pub stakes: Stakes,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    pub place: Place,
    pub host: Player,
    pub rival: Rival,
    pub purpose: Purpose,
    pub setup: Setup,
    pub stakes: Stakes,
    /// Of its board, whoever clicks.
    pub language: Language,
    /// `None`: a race that nobody has opened.
    pub starter: Option<Side>,
    pub hinted: bool,
    /// `None` once it is over, and where there is no clock.
    pub turn: Option<Turn>,
    pub end: Option<End>,
    opening: Position,
    moves: Vec<Take>,
    position: Position,
}

impl Game {
    /// A game before its first move.
    pub fn new(terms: Terms, starter: Option<Side>, opening: Position) -> Self {
        let Terms { id, place, host, rival, purpose, setup, stakes, language } = terms;
        let (hinted, turn, end, moves, position) = (false, None, None, Vec::new(), opening);
        Self {
            id,
            place,
            host,
            rival,
            purpose,
            setup,
            stakes,
            language,
            starter,
            hinted,
            turn,
            end,
            opening,
            moves,
            position,
        }
    }

    pub fn opening(&self) -> Position {
        self.opening
    }

    pub fn moves(&self) -> &[Take] {
        &self.moves
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Who made, or is to make, the move with this index.
    pub fn side_at(&self, index: usize) -> Option<Side> {
        self.starter.map(|starter| if index.is_multiple_of(2) { starter } else { starter.other() })
    }

    /// `None` while either may open.
    pub fn mover(&self) -> Option<Side> {
        self.side_at(self.moves.len())
    }

    pub fn winner(&self) -> Option<Side> {
        self.end?.winner
    }

    pub fn level(&self) -> Option<Level> {
        match self.rival {
            Rival::Computer(level) => Some(level),
            Rival::Human(_) => None,
        }
    }

    pub fn is_duel(&self) -> bool {
        self.level().is_none()
    }

    pub fn is_private(&self) -> bool {
        self.setup.is_private || self.purpose != Purpose::Casual
    }

    /// `None` for the computer.
    pub fn player(&self, side: Side) -> Option<&Player> {
        match (side, &self.rival) {
            (Side::Host, _) => Some(&self.host),
            (Side::Rival, Rival::Human(player)) => Some(player),
            (Side::Rival, Rival::Computer(_)) => None,
        }
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        [Side::Host, Side::Rival].into_iter().filter_map(|side| self.player(side))
    }

    pub fn side_of(&self, id: PlayerId) -> Option<Side> {
        [Side::Host, Side::Rival].into_iter().find(|&side| self.player(side).is_some_and(|player| player.id == id))
    }

    pub fn require_side(&self, id: PlayerId) -> Result<Side, Refusal> {
        self.side_of(id).ok_or(Refusal::NotYourGame)
    }

    /// The side of a player who is acting now, whose name is refreshed on the way.
    pub fn identify(&mut self, player: &Player) -> Result<Side, Refusal> {
        let side = self.require_side(player.id)?;
        match side {
            Side::Host => self.host.clone_from(player),
            Side::Rival => self.rival = Rival::Human(player.clone()),
        }
        Ok(side)
    }

    /// For a daily, which is stored without a name.
    pub fn hosted_by(self, player: &Player) -> Self {
        Self { host: player.clone(), ..self }
    }

    pub fn allows_hints(&self) -> bool {
        let is_contest = self.is_duel() && self.stakes.is_ranked() || self.starter.is_none();
        self.purpose == Purpose::Casual && !is_contest
    }

    /// Whether resigning would cost more than the game itself.
    pub fn has_something_at_stake(&self) -> bool {
        self.stakes.is_ranked() || self.purpose != Purpose::Casual
    }

    pub fn require_turn(&self, side: Side) -> Result<(), Refusal> {
        match self.mover().filter(|&mover| mover != side).and_then(|mover| self.player(mover)) {
            Some(mover) => Err(Refusal::NotYourTurn { mover: mover.name.clone() }),
            None => Ok(()),
        }
    }

    /// A player's move, then the computer's.
    pub fn play(&mut self, side: Side, attempt: Attempt, dice: &mut dyn Dice, now: Timestamp) -> Result<(), Refusal> {
        self.require_turn(side)?;
        self.replay(attempt)?;
        self.starter.get_or_insert(side);
        self.end_if_over(now);
        self.let_computer_move(dice, now);
        Ok(())
    }

    /// One move and nothing else, as when a stored game is read back.
    pub fn replay(&mut self, attempt: Attempt) -> Result<(), Refusal> {
        let take = self.position.check(attempt).map_err(|why| Refusal::Illegal(why, self.position))?;
        self.push(take);
        Ok(())
    }

    /// A loss, except in a casual solo game in which the player never moved.
    pub fn forfeit(&mut self, side: Side, how: Ending, now: Timestamp) {
        self.finish(how, (!self.would_be_dropped_by(side)).then_some(side.other()), now);
    }

    pub fn would_be_dropped_by(&self, side: Side) -> bool {
        let never_moved = self.moves.len() <= usize::from(self.starter != Some(side));
        never_moved && !self.is_duel() && self.purpose == Purpose::Casual
    }

    /// Nobody loses if the players were cut off, and so may not have seen whose turn it was.
    pub fn run_out_of_time(&mut self, now: Timestamp, were_cut_off: bool) {
        match self.mover().filter(|_| !were_cut_off) {
            Some(mover) => self.forfeit(mover, Ending::TimedOut, now),
            None => self.finish(Ending::TimedOut, None, now),
        }
    }

    pub fn void(&mut self, now: Timestamp) {
        self.finish(Ending::Voided, None, now);
    }

    /// The review, and whether the loser started. Whoever resigns an unopened race could have.
    pub fn review(&self) -> (Review, bool) {
        (Review::of(self.opening, &self.moves), self.starter.is_none() || self.starter != self.winner())
    }

    pub(super) fn let_computer_move(&mut self, dice: &mut dyn Dice, now: Timestamp) {
        if self.mover() == Some(Side::Rival)
            && let Some(take) = self.level().and_then(|level| level.choose(&self.position, dice))
        {
            self.push(take);
            self.end_if_over(now);
        }
    }

    fn push(&mut self, take: Take) {
        self.moves.push(take);
        self.position = self.position.after(take);
    }

    fn end_if_over(&mut self, now: Timestamp) {
        if self.position.is_over() {
            let winner = self.mover().map(|mover| if self.position.is_lost() { mover.other() } else { mover });
            self.finish(Ending::PlayedOut, winner, now);
        }
    }

    fn finish(&mut self, how: Ending, winner: Option<Side>, at: Timestamp) {
        self.end = Some(End { at, how, winner, award: None });
        self.turn = None;
    }
}
