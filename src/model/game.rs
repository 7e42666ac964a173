//! One game, from the deal to the result.

use super::{
    Arena, ArenaId, Award, Daily, GameId, Language, Place, Player, PlayerId, Refusal, Setup, Stakes, Timestamp, Turn,
};
use crate::nim::{Answer, Attempt, Dice, Level, Position, Question, Review, Take};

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
        match self {
            Self::Daily(daily) => Some(daily),
            Self::Casual | Self::Arena(_) => None,
        }
    }

    pub fn arena(self) -> Option<ArenaId> {
        match self {
            Self::Arena(arena) => Some(arena),
            Self::Casual | Self::Daily(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    PlayedOut,
    Resigned,
    TimedOut,
    Voided,
    /// The player gave a solo game up, with no result, to join an arena.
    Dropped,
    /// The player to move could not be reached, or never saw the race.
    Unreachable,
    /// An arena stopped it, and gave it to whoever could force the win.
    Judged,
}

/// What the transaction that stores a game decides about it, since only that sees the players' records.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settlement {
    pub game: GameId,
    pub stakes: Stakes,
    pub award: Option<Award>,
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
    /// The language of its board, whoever clicks.
    pub language: Language,
    /// `None`: a race that nobody has opened.
    pub starter: Option<Side>,
    pub is_race: bool,
    /// The moves that a race offers as its opening. Empty once that has been made.
    pub offered: Vec<Answer>,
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
            is_race: false,
            offered: Vec::new(),
            hinted: false,
            turn: None,
            end: None,
            opening,
            moves: Vec::new(),
            position: opening,
        }
    }

    pub fn race(terms: Terms, Question { position, offered }: Question) -> Self {
        Self { is_race: true, offered, ..Self::new(terms, None, position) }
    }

    /// Does nothing if the settlement is another game's.
    pub fn settle(&mut self, Settlement { game, stakes, award }: Settlement) {
        if game == self.id {
            self.stakes = stakes;
            self.end = self.end.map(|end| End { award, ..end });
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
        match self.purpose {
            Purpose::Casual => self.setup.is_private,
            Purpose::Daily(_) | Purpose::Arena(_) => true,
        }
    }

    /// Whether its result goes into its players' records. Losing a private game leaves no trace.
    pub fn counts(&self) -> bool {
        self.stakes.is_ranked() && self.winner().is_some_and(|winner| winner == Side::Host || !self.setup.is_private)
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

    /// A daily is stored without its player's name, which this puts back.
    pub fn hosted_by(self, player: &Player) -> Self {
        Self { host: player.clone(), ..self }
    }

    pub fn allows_hints(&self) -> bool {
        match self.purpose {
            Purpose::Casual => !(self.is_duel() && self.stakes.is_ranked() || self.starter.is_none()),
            Purpose::Daily(_) | Purpose::Arena(_) => false,
        }
    }

    /// Whether resigning would cost more than the game itself.
    pub fn has_something_at_stake(&self) -> bool {
        match self.purpose {
            Purpose::Casual => self.stakes.is_ranked(),
            Purpose::Daily(_) | Purpose::Arena(_) => true,
        }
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
        self.offered = Vec::new();
        self.end_if_over(now);
        if self.end.is_none() && self.purpose.arena().is_some() && self.moves.len() >= Arena::MOST_MOVES {
            self.judge(now);
        }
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
        match self.purpose {
            Purpose::Casual => never_moved && !self.is_duel(),
            Purpose::Daily(_) | Purpose::Arena(_) => false,
        }
    }

    pub fn run_out_of_time(&mut self, now: Timestamp) {
        match self.mover() {
            Some(mover) => self.forfeit(mover, Ending::TimedOut, now),
            None => self.call_off(Ending::TimedOut, now),
        }
    }

    /// Ends it with no result.
    pub fn call_off(&mut self, how: Ending, now: Timestamp) {
        self.finish(how, None, now);
    }

    /// Ends it in favour of whoever could force the win. An unopened race has no result.
    pub fn judge(&mut self, now: Timestamp) {
        self.finish(Ending::Judged, self.side_ahead(), now);
    }

    /// The side that wins from here with best play. `None` while either may open.
    pub fn side_ahead(&self) -> Option<Side> {
        self.mover().map(|mover| if self.position.is_lost() { mover.other() } else { mover })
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
            self.finish(Ending::PlayedOut, self.side_ahead(), now);
        }
    }

    fn finish(&mut self, how: Ending, winner: Option<Side>, at: Timestamp) {
        self.end = Some(End { at, how, winner, award: None });
        self.turn = None;
    }
}
