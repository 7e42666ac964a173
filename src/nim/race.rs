//! Deals a race, in which whoever sees the winning move first should win, and nobody else.

use super::deal::{Deck, TIMED_WILD, is_plain_sailing, wins_at_most_one_in};
use super::fair::{Kind, deal_question};
use super::variants::fibonacci;
use super::{Dice, Position, Question, Rules, Source, Take, Variant, deal};

/// Half-learnt strategies, which should open a race no more often than shortcuts do.
const RULES_OF_THUMB: [fn(&Position, Take) -> bool; 2] = [cuts_the_largest_to_the_others_gap, |position, take| {
    position.rules.variant == Variant::Fibonacci && fibonacci::NUMBERS.contains(&position.after(take).piles.total())
}];

pub fn deal_race(variant: Variant, dice: &mut dyn Dice) -> Question {
    let rules = Rules::standard(variant);
    let deck = match variant {
        Variant::Classic => Deck::new(rules, 3, 3..=15),
        Variant::Fibonacci => Deck::new(rules, 1, 20..=100),
        Variant::Wild => Deck::new(rules, 2, TIMED_WILD),
        Variant::Marbles | Variant::Sticks | Variant::Wythoff => Deck::usual(rules),
    };
    let allows_rules_of_thumb = dice.roll(3) == 0;
    let yields_to_a_rule_of_thumb = |position: &Position| {
        position.winning_takes().any(|take| RULES_OF_THUMB.iter().any(|finds| finds(position, take)))
    };
    let suits = |position: &Position| {
        position.piles.all_differ()
            && !is_plain_sailing(position)
            && wins_at_most_one_in(4, position)
            && (allows_rules_of_thumb || !yields_to_a_rule_of_thumb(position))
    };
    deal_question(Kind::Race, |dice| deck.draw(dice), suits, dice)
        .unwrap_or_else(|| Question::of_moves(deal(rules, None, true, dice), dice))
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
    use crate::nim::fair::assert_no_shortcut;

    const RACES: usize = 600;

    #[test]
    fn no_shortcut_opens_correctly_in_over_two_races_of_five() {
        let mut dice = SmallRng::seed_from_u64(8);
        let mut search = Search::default();
        for variant in Variant::RACED {
            let races: Vec<Question> = (0..RACES).map(|_| deal_race(variant, &mut dice)).collect();
            assert_no_shortcut(&races, &variant);
            let mut opened = [0; RULES_OF_THUMB.len()];
            for race @ Question { position, offered } in &races {
                let winning: Vec<Take> =
                    position.takes().filter(|&take| !search.mover_wins(&position.after(take))).collect();
                assert!((1..=position.take_count() / 4).contains(&winning.len()), "{position:?}");
                assert!((1..=offered.len() / 4).contains(&race.right_answers().count()), "{race:?}");
                assert!(position.piles.all_differ() && offered.len() <= 12, "{race:?}");
                assert!(variant != Variant::Wild || position.piles.largest() <= 12, "{position:?}");
                for (opened, finds) in opened.iter_mut().zip(RULES_OF_THUMB) {
                    *opened += usize::from(winning.iter().any(|&take| finds(position, take)));
                }
            }
            assert!(opened.iter().all(|opened| 5 * opened <= 2 * RACES), "{variant:?}: {opened:?}");
        }
    }
}
