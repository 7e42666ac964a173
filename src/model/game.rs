//! One game, from the deal to the result.

use serde::{Deserialize, Serialize};

use super::{Day, GameId, Place, Player, PlayerId, Practice, Refusal, Score, Setup, Timer, Timestamp};
use crate::nim::{self, Attempt, Dice, Level, Piles, Position, Take, Variant};

/// The host started the game or made the challenge; the rival is the computer or whoever accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
    pub score: Option<Score>,
}

/// What makes a game a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: Day,
    /// Days solved in a row before this one.
    pub streak_before: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    pub place: Place,
    pub host: Player,
    pub rival: Rival,
    pub setup: Setup,
    pub starter: Side,
    pub hinted: bool,
    pub deadline: Option<Timestamp>,
    pub end: Option<End>,
    pub daily: Option<Daily>,
    opening: Piles,
    moves: Vec<Take>,
    position: Position,
}

impl Game {
    /// A game before its first move.
    pub fn new(
        id: GameId,
        place: Place,
        (host, rival): (Player, Rival),
        setup: Setup,
        starter: Side,
        opening: Piles,
    ) -> Self {
        Self {
            id,
            place,
            host,
            rival,
            setup,
            starter,
            hinted: false,
            deadline: None,
            end: None,
            daily: None,
            opening,
            moves: Vec::new(),
            position: Position::opening(setup.rules, opening),
        }
    }

    /// Picks who starts, deals, and lets the computer open if it is to.
    pub fn begin(
        id: GameId,
        place: Place,
        players: (Player, Rival),
        mut setup: Setup,
        starter: Option<Side>,
        dice: &mut dyn Dice,
        now: Timestamp,
    ) -> Self {
        let solo = matches!(players.1, Rival::Computer(_));
        let starter = match starter {
            Some(side) => side,
            None if solo && setup.rules.variant == Variant::Sticks => Side::Host,
            None => dice.either(Side::Host, Side::Rival),
        };
        let starter_wins = !solo || starter == Side::Host;
        let opening = setup.piles.unwrap_or_else(|| nim::deal(setup.rules, starter_wins, dice));
        if solo && Position::opening(setup.rules, opening).is_lost() == starter_wins {
            setup.make_practice(Practice::Unwinnable);
        }
        let mut game = Self::new(id, place, players, setup, starter, opening);
        game.let_computer_move(dice, now);
        game
    }

    pub fn opening(&self) -> Position {
        Position::opening(self.setup.rules, self.opening)
    }

    pub fn moves(&self) -> &[Take] {
        &self.moves
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Who made, or is to make, the move with this index.
    pub fn side_at(&self, index: usize) -> Side {
        if index.is_multiple_of(2) { self.starter } else { self.starter.other() }
    }

    pub fn mover(&self) -> Side {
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

    pub fn timer(&self) -> Timer {
        if self.is_duel() { Timer::DuelTurn } else { Timer::SoloTurn }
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
    pub fn seat(&mut self, player: &Player) -> Result<Side, Refusal> {
        let side = self.require_side(player.id)?;
        match side {
            Side::Host => self.host.clone_from(player),
            Side::Rival => self.rival = Rival::Human(player.clone()),
        }
        Ok(side)
    }

    /// Days solved in a row, counting this one if it is.
    pub fn daily_streak(&self) -> u32 {
        match (self.daily, self.end) {
            (Some(daily), None) => daily.streak_before,
            (Some(daily), Some(end)) if end.winner == Some(Side::Host) => daily.streak_before.saturating_add(1),
            _ => 0,
        }
    }

    pub fn allows_hints(&self) -> Result<(), Refusal> {
        if self.daily.is_some() {
            Err(Refusal::NoHintInDaily)
        } else if self.is_duel() && self.setup.is_ranked() {
            Err(Refusal::NoHintInRankedDuel)
        } else {
            Ok(())
        }
    }

    pub fn require_turn(&self, side: Side) -> Result<(), Refusal> {
        match self.player(self.mover()) {
            Some(mover) if self.mover() != side => Err(Refusal::NotYourTurn { mover: mover.name.clone() }),
            _ => Ok(()),
        }
    }

    /// A player's move, then the computer's.
    pub fn play(&mut self, side: Side, attempt: Attempt, dice: &mut dyn Dice, now: Timestamp) -> Result<(), Refusal> {
        self.require_turn(side)?;
        self.replay(attempt)?;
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

    /// A loss, except in a solo game in which the player never moved. A daily is one try regardless.
    pub fn forfeit(&mut self, side: Side, how: Ending, now: Timestamp) {
        let never_moved = self.moves.len() <= usize::from(self.starter != side);
        let dropped = never_moved && !self.is_duel() && self.daily.is_none();
        self.finish(how, (!dropped).then_some(side.other()), now);
    }

    pub fn void(&mut self, now: Timestamp) {
        self.finish(Ending::Voided, None, now);
    }

    fn let_computer_move(&mut self, dice: &mut dyn Dice, now: Timestamp) {
        if self.mover() == Side::Rival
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
            let winner = if self.position.is_lost() { self.mover().other() } else { self.mover() };
            self.finish(Ending::PlayedOut, Some(winner), now);
        }
    }

    fn finish(&mut self, how: Ending, winner: Option<Side>, at: Timestamp) {
        self.end = Some(End { at, how, winner, score: None });
        self.deadline = None;
    }
}
