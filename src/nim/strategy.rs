//! How the computer plays, written once on each variant's legal moves and lost positions.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{Dice, Position, Source, Take, Variant};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Stupid,
    Average,
    Smart,
}

impl Level {
    /// `None` when the game is over.
    pub fn choose(self, position: &Position, dice: &mut dyn Dice) -> Option<Take> {
        match self {
            Self::Stupid => dice.pick(position.takes()),
            Self::Average => win_in_one(position).or_else(|| average(position, dice)),
            Self::Smart => winning_take(position).or_else(|| stall(position, dice)),
        }
    }
}

/// A move that wins against best play: the one that ends the game, or else the first.
pub fn winning_take(position: &Position) -> Option<Take> {
    if position.is_lost() {
        return None;
    }
    win_in_one(position).or_else(|| position.takes().find(|&take| position.after(take).is_lost()))
}

fn win_in_one(position: &Position) -> Option<Take> {
    let surplus = position.piles.total().checked_sub(position.checkmate_total())?;
    position.largest_takes().find_map(|most| {
        let count = if most.from == Source::Both { surplus / 2 } else { surplus };
        let take = Take { count, ..most };
        ((1..=most.count).contains(&count) && position.after(take).is_checkmate()).then_some(take)
    })
}

/// A long game gives the opponent the most chances to slip.
fn stall(position: &Position, dice: &mut dyn Dice) -> Option<Take> {
    if position.rules.variant == Variant::Marbles {
        return dice.pick(position.takes());
    }
    let fullest = position.largest_takes().min_by_key(|most| std::cmp::Reverse(most.count))?;
    Some(Take { count: 1, ..fullest })
}

fn average(position: &Position, dice: &mut dyn Dice) -> Option<Take> {
    let take = dice.either(Level::Smart, Level::Stupid).choose(position, dice)?;
    if danger(position, take) == Danger::None {
        return Some(take);
    }
    let least = position.takes().map(|take| danger(position, take)).min()?;
    dice.pick(position.takes().filter(|&take| danger(position, take) == least))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Danger {
    None,
    HandsOverAWin,
    LosesAtOnce,
}

fn danger(position: &Position, take: Take) -> Danger {
    let next = position.after(take);
    if win_in_one(&next).is_some() {
        Danger::HandsOverAWin
    } else if next.is_over() && !next.is_lost() {
        Danger::LosesAtOnce
    } else {
        Danger::None
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;
    use crate::nim::brute_force::{Search, position, small_positions, successors};

    fn count(level: Level, position: &Position, dice: &mut SmallRng) -> u16 {
        level.choose(position, dice).unwrap().count
    }

    #[test]
    fn smart_keeps_every_won_game_won() {
        let (mut search, mut dice) = (Search::default(), SmallRng::seed_from_u64(1));
        for position in small_positions().filter(|position| !position.is_over()) {
            let take = Level::Smart.choose(&position, &mut dice).unwrap();
            if search.mover_wins(&position) {
                assert!(!search.mover_wins(&position.after(take)), "{position:?}");
            } else if position.rules.variant != Variant::Marbles {
                assert_eq!(take.count, 1, "{position:?}");
            }
        }
    }

    #[test]
    fn smart_takes_15_from_78() {
        let mut dice = SmallRng::seed_from_u64(1);
        assert_eq!(count(Level::Smart, &position(Variant::Marbles, &[78]), &mut dice), 15);
    }

    #[test]
    fn stupid_is_uniform_and_so_is_smart_when_lost_at_marbles() {
        let mut dice = SmallRng::seed_from_u64(2);
        for level in [Level::Stupid, Level::Smart] {
            let mut seen = [0; 7];
            for _ in 0..7000 {
                seen[usize::from(count(level, &position(Variant::Marbles, &[15]), &mut dice)) - 1] += 1;
            }
            assert!(seen.iter().all(|times| (880..1120).contains(times)), "{seen:?}");
        }
    }

    #[test]
    fn average_plays_smart_half_the_time() {
        let (position, mut dice) = (position(Variant::Marbles, &[98]), SmallRng::seed_from_u64(3));
        let best = (0..2000).filter(|_| count(Level::Average, &position, &mut dice) == 35).count();
        assert!((940..1100).contains(&best), "{best}");
    }

    #[test]
    fn average_never_misses_a_win_in_one_nor_hands_one_over_needlessly() {
        let mut dice = SmallRng::seed_from_u64(4);
        let can_mate = |position: &Position| successors(position).iter().any(Position::is_checkmate);
        let is_safe = |next: &Position| !can_mate(next) && !next.is_over();
        for position in small_positions().filter(|position| !position.is_over()) {
            let next = position.after(Level::Average.choose(&position, &mut dice).unwrap());
            if can_mate(&position) {
                assert!(next.is_checkmate(), "{position:?}");
            } else if successors(&position).iter().any(is_safe) {
                assert!(is_safe(&next), "{position:?}");
            }
        }
    }
}
