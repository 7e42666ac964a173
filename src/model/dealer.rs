//! Begins games and turns, with the time, the dice and the limits at hand.

use super::{
    Game, GameId, Language, Limits, NewIds, Now, Place, Player, Purpose, Rival, ServerId, Setup, Side, Stakes, Terms,
    Timestamp,
};
use crate::nim::{self, Dice, Level, Position, Variant};

pub struct Dealer<'a> {
    pub now: Now,
    pub limits: &'a Limits,
    pub dice: &'a mut dyn Dice,
    pub ids: &'a mut NewIds,
}

impl Dealer<'_> {
    pub fn new_id(&mut self) -> i64 {
        self.ids.make(self.now.steady)
    }

    /// A game against the computer, which has opened if it starts. Coins decide what is left open.
    pub fn solo_game(
        &mut self,
        place: Place,
        (host, language): (Player, Language),
        setup: Setup,
        level: Option<Level>,
        starter: Option<Side>,
    ) -> Game {
        let rival = Rival::Computer(level.unwrap_or_else(|| self.dice.either(Level::Stupid, Level::Smart)));
        let starter = match starter {
            Some(side) => side,
            None if setup.rules.variant == Variant::Sticks => Side::Host,
            None => self.dice.either(Side::Host, Side::Rival),
        };
        let opening = self.opening(&setup, starter == Side::Host);
        let id = GameId(self.new_id());
        let stakes = Stakes::of_solo_game(&setup, &opening, starter);
        let terms = Terms { id, place, host, rival, purpose: Purpose::Casual, setup, stakes, language };
        let mut game = Game::new(terms, Some(starter), opening);
        game.let_computer_move(self.dice, self.now.steady);
        self.start_turn(&mut game);
        game
    }

    /// A ranked duel is a race. In any other `starter` starts, or else a coin decides.
    pub fn duel(&mut self, terms: Terms, starter: Option<Side>) -> Game {
        let mut game = if terms.stakes.is_ranked() {
            let question = nim::deal_race(terms.setup.rules.variant, self.dice);
            Game::race(terms, question)
        } else {
            let starter = starter.unwrap_or_else(|| self.dice.either(Side::Host, Side::Rival));
            let opening = self.opening(&terms.setup, true);
            Game::new(terms, Some(starter), opening)
        };
        self.start_turn(&mut game);
        game
    }

    fn opening(&mut self, setup: &Setup, starter_wins: bool) -> Position {
        Position { previous: setup.previous, ..nim::deal(setup.rules, setup.piles, starter_wins, self.dice) }
    }

    pub fn start_turn(&self, game: &mut Game) {
        if game.end.is_none() && game.purpose.daily().is_none() && has_clocks(game.place) {
            game.turn = Some(self.limits.new_turn(game, self.now.steady));
        }
    }

    pub fn challenge_deadline(&self, place: Place) -> Option<Timestamp> {
        has_clocks(place).then(|| self.now.steady + self.limits.challenge)
    }

    pub fn is_present(&self, acted_at: Timestamp) -> bool {
        self.now.steady <= acted_at + self.limits.presence
    }
}

fn has_clocks(place: Place) -> bool {
    place.server != ServerId::TERMINAL
}
