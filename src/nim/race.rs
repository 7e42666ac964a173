//! Deals a race, in which whoever sees the winning move first should win, and nobody else.

use super::deal::{Deck, can_end_at_once, find, invites_mirroring, wins_at_most_one_in};
use super::variants::fibonacci;
use super::{Dice, Position, Rules, Source, Take, Variant, deal};

/// Moves that a player can spot without knowing the strategy.
const SHORTCUTS: [fn(&Position, Take) -> bool; 6] = [
    |_, take| take.count == 1,
    |position, take| position.choices().any(|choice| choice.take(choice.most()) == Some(take)),
    |position, take| !position.after(take).piles.all_differ(),
    |position, take| position.after(take).piles.contains(&0),
    cuts_the_largest_to_the_others_gap,
    |position, take| {
        position.rules.variant == Variant::Fibonacci && fibonacci::NUMBERS.contains(&position.after(take).piles.total())
    },
];

pub fn deal_race(variant: Variant, dice: &mut dyn Dice) -> Position {
    let mut deck = Deck::usual(Rules::standard(variant));
    match variant {
        Variant::Classic => deck.sizes = 3..=15,
        Variant::Fibonacci => deck.sizes = 20..=100,
        _ => {}
    }
    // Were shortcuts never to win, ruling them out would be a shortcut too.
    let allows_shortcuts = dice.roll(3) == 0;
    let has_shortcut = |position: &Position| {
        position.takes().any(|take| position.is_winning(take) && SHORTCUTS.iter().any(|finds| finds(position, take)))
    };
    let suits = |position: &Position| {
        position.piles.all_differ()
            && !can_end_at_once(position)
            && !invites_mirroring(position)
            && wins_at_most_one_in(4, position)
            && (allows_shortcuts || !has_shortcut(position))
    };
    find(|| deck.draw(dice), suits).unwrap_or_else(|| deal(deck.rules, None, true, dice))
}

fn cuts_the_largest_to_the_others_gap(position: &Position, take: Take) -> bool {
    let mut sorted = position.piles;
    sorted.sort_unstable();
    match (&sorted[..], take.from) {
        (&[small, middle, large], Source::Pile(pile)) => {
            position.piles.size(pile) == large && large - take.count == middle - small
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;
    use crate::nim::brute_force::Search;

    const RACES: usize = 500;

    #[test]
    fn no_shortcut_opens_correctly_in_over_two_races_of_five() {
        let (mut dice, mut search) = (SmallRng::seed_from_u64(8), Search::default());
        for variant in Variant::RACED {
            let mut opened = [0; SHORTCUTS.len()];
            for position in (0..RACES).map(|_| deal_race(variant, &mut dice)) {
                let winning: Vec<Take> =
                    position.takes().filter(|&take| !search.mover_wins(&position.after(take))).collect();
                // So a random take opens correctly in a quarter at most.
                assert!((1..=position.takes().count() / 4).contains(&winning.len()), "{position:?}");
                assert!(position.piles.all_differ() && position.take_count() <= 100, "{position:?}");
                for (opened, finds) in opened.iter_mut().zip(SHORTCUTS) {
                    *opened += usize::from(winning.iter().any(|&take| finds(&position, take)));
                }
            }
            assert!(opened.iter().all(|opened| 5 * opened <= 2 * RACES), "{variant:?}: {opened:?}");
        }
    }
}
