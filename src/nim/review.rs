//! Looks back over a finished game for the moves that threw a win away.

use super::{Position, Take};

/// One move of a game.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// Counted from 0, so the starter makes the even ones.
    pub index: usize,
    pub before: Position,
    pub take: Take,
    /// The mover could have won, and after this move cannot.
    pub threw_away: bool,
}

/// Why the loser lost.
#[derive(Clone, Copy, Debug)]
pub enum Verdict {
    /// Their last move that gave up a won game.
    ThrownAway(Step),
    /// They stopped here, while they could still win.
    StoppedAhead(Position),
    /// They never had a winning move.
    NeverWinnable,
}

pub struct Review {
    pub steps: Vec<Step>,
    end: Position,
}

impl Review {
    pub fn of(opening: Position, moves: &[Take]) -> Self {
        let mut end = opening;
        let mut lost = opening.is_lost();
        let steps = moves.iter().enumerate().map(|(index, &take)| {
            let before = end;
            let was_lost = lost;
            end = before.after(take);
            lost = end.is_lost();
            Step { index, before, take, threw_away: !was_lost && !lost }
        });
        Self { steps: steps.collect(), end }
    }

    /// Where trying again begins: the loser's last chance or, if they had none, the winner's first move.
    pub fn deciding_moment(&self, loser_started: bool) -> Option<Position> {
        match self.verdict(loser_started) {
            Verdict::ThrownAway(step) => Some(step.before),
            Verdict::StoppedAhead(position) => Some(position),
            Verdict::NeverWinnable => self.steps.iter().map(|step| step.before).find(|position| !position.is_lost()),
        }
    }

    pub fn verdict(&self, loser_started: bool) -> Verdict {
        let is_losers_move = |index: usize| index.is_multiple_of(2) == loser_started;
        if is_losers_move(self.steps.len()) != self.end.is_lost() {
            return Verdict::StoppedAhead(self.end);
        }
        self.steps
            .iter()
            .rfind(|step| step.threw_away && is_losers_move(step.index))
            .map_or(Verdict::NeverWinnable, |&step| Verdict::ThrownAway(step))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;
    use crate::nim::Level;
    use crate::nim::brute_force::{Search, small_positions};

    #[test]
    fn only_a_move_from_a_won_position_to_a_lost_one_is_blamed() {
        let mut search = Search::default();
        for position in small_positions() {
            for take in position.takes() {
                let threw_away = search.mover_wins(&position) && search.mover_wins(&position.after(take));
                assert_eq!(Review::of(position, &[take]).steps[0].threw_away, threw_away, "{position:?} {take}");
            }
        }
    }

    #[test]
    fn the_verdict_is_the_losers_last_chance() {
        let mut search = Search::default();
        let mut dice = SmallRng::seed_from_u64(6);
        for opening in small_positions() {
            let mut moves = Vec::new();
            let mut line = Vec::new();
            let mut end = opening;
            while let Some(take) = Level::Stupid.choose(&end, &mut dice) {
                moves.push(take);
                line.push(end);
                end = end.after(take);
            }
            let loser_started = moves.len().is_multiple_of(2) != search.mover_wins(&end);
            let last_chance = (0..line.len())
                .rfind(|&index| index.is_multiple_of(2) == loser_started && search.mover_wins(&line[index]));
            match Review::of(opening, &moves).verdict(loser_started) {
                Verdict::ThrownAway(step) => assert_eq!(Some(step.index), last_chance),
                Verdict::NeverWinnable => assert_eq!(last_chance, None),
                Verdict::StoppedAhead(_) => panic!("the game was played out: {opening:?}"),
            }
        }
    }
}
