//! How the computer plays, written once on each variant's legal moves and lost positions.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::variants::{classic, wild};
use super::{Dice, Position, Source, Take, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray, VariantNames)]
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
            Self::Average => win_in_one(position).or_else(|| {
                let take = dice.either(Self::Smart, Self::Stupid).choose(position, dice)?;
                avoiding_danger(position, take, dice)
            }),
            Self::Smart => winning_take(position).or_else(|| {
                let take = Self::Stupid.choose(position, dice)?;
                if position.rules.variant == Variant::Marbles {
                    Some(take)
                } else {
                    avoiding_danger(position, take, dice)
                }
            }),
        }
    }

    pub fn above(self) -> Option<Self> {
        <Self as VariantArray>::VARIANTS.iter().copied().find(|&level| level > self)
    }
}

/// A move that wins against best play: the one that ends the game, or else the first.
pub fn winning_take(position: &Position) -> Option<Take> {
    if position.is_lost() {
        return None;
    }
    win_in_one(position).or_else(|| position.winning_takes().next())
}

/// The winning move that the lessons' methods find. One that raises a pile's remainder or value can win too.
pub fn taught_take(position: &Position) -> Option<Take> {
    let values = if position.rules.variant == Variant::Wild { wild::values } else { classic::values };
    let lowers = |take| values(&position.after(take)).total() < values(position).total();
    let best = winning_take(position)?;
    if lowers(best) || position.after(best).is_checkmate() {
        return Some(best);
    }
    position.winning_takes().find(|&take| lowers(take)).or(Some(best))
}

fn win_in_one(position: &Position) -> Option<Take> {
    let wins = |take: &Take| position.after(*take).is_checkmate();
    let Some(total) = position.checkmate_total() else { return position.takes().find(wins) };
    // Only one count can leave that total, which spares a search of up to 8,000 moves.
    let surplus = position.piles.total().checked_sub(total)?;
    let count = |from| if from == Source::Both { surplus / 2 } else { surplus };
    position.choices().filter_map(|choice| choice.take(count(choice.from))).find(wins)
}

/// `take` if it is safe, or else a random one of the least dangerous moves.
fn avoiding_danger(position: &Position, take: Take, dice: &mut dyn Dice) -> Option<Take> {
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
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;
    use crate::nim::brute_force::{Search, position, small_positions, successors};

    fn can_mate(position: &Position) -> bool {
        successors(position).iter().any(Position::is_checkmate)
    }

    fn is_safe(next: &Position) -> bool {
        !can_mate(next) && !next.is_over()
    }

    fn count(level: Level, position: &Position, dice: &mut SmallRng) -> u16 {
        level.choose(position, dice).unwrap().count
    }

    #[test]
    fn smart_keeps_every_won_game_won() {
        let mut search = Search::default();
        let mut dice = SmallRng::seed_from_u64(1);
        for position in small_positions().filter(|position| !position.is_over()) {
            let take = Level::Smart.choose(&position, &mut dice).unwrap();
            if search.mover_wins(&position) {
                assert!(!search.mover_wins(&position.after(take)), "{position:?}");
            } else if position.rules.variant != Variant::Marbles && successors(&position).iter().any(is_safe) {
                assert!(is_safe(&position.after(take)), "{position:?}");
            }
        }
    }

    #[test]
    fn smart_varies_its_replies_when_lost() {
        let mut dice = SmallRng::seed_from_u64(1);
        for (variant, pile, expected) in [(Variant::Sticks, 20, 3), (Variant::Fibonacci, 21, 6)] {
            let replies: HashSet<u16> =
                (0..200).map(|_| count(Level::Smart, &position(variant, &[pile]), &mut dice)).collect();
            assert_eq!(replies, (1..=expected).collect());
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
        let position = position(Variant::Marbles, &[98]);
        let mut dice = SmallRng::seed_from_u64(3);
        let best = (0..2000).filter(|_| count(Level::Average, &position, &mut dice) == 35).count();
        assert!((940..1100).contains(&best), "{best}");
    }

    #[test]
    fn average_never_misses_a_win_in_one_nor_hands_one_over_needlessly() {
        let mut dice = SmallRng::seed_from_u64(4);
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
