//! A position: which moves are legal in it, and what they lead to.

use super::variants::{classic, fibonacci, marbles, wythoff};
use super::{Attempt, Last, Piles, Rules, Source, Take, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub rules: Rules,
    pub piles: Piles,
    /// The size of the move that led here, on which Fibonacci's limit depends.
    pub previous: Option<u16>,
}

/// Why an attempt is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    WhichPile,
    NoSuchSource(Source),
    Empty(Source),
    TooFew { most: Take },
    TooMany { most: Take },
}

impl Position {
    pub fn opening(rules: Rules, piles: Piles) -> Self {
        Self { rules, piles, previous: None }
    }

    /// Whether the player to move loses against best play.
    pub fn is_lost(&self) -> bool {
        match self.rules.variant {
            Variant::Marbles => marbles::is_lost(self),
            Variant::Sticks | Variant::Classic => classic::is_lost(self),
            Variant::Wythoff => wythoff::is_lost(self),
            Variant::Fibonacci => fibonacci::is_lost(self),
        }
    }

    /// The largest take from one place; `None` if the variant has no such place.
    fn most(&self, from: Source) -> Option<u16> {
        match (self.rules.variant, from) {
            (_, Source::Pile(pile)) if pile >= self.piles.count() => None,
            (Variant::Wythoff, _) => Some(wythoff::most(self, from)),
            (_, Source::Both) => None,
            (Variant::Marbles, _) => Some(marbles::most(self)),
            (Variant::Sticks | Variant::Classic, Source::Pile(pile)) => Some(classic::most(self, pile)),
            (Variant::Fibonacci, _) => Some(fibonacci::most(self)),
        }
    }

    /// The largest legal take from each place that has one. Any smaller take is legal too.
    pub fn largest_takes(&self) -> impl Iterator<Item = Take> + Clone + '_ {
        let sources = (0..self.piles.count()).map(Source::Pile).chain([Source::Both]);
        sources.filter_map(|from| Some(Take { count: self.most(from).filter(|&most| most > 0)?, from }))
    }

    pub fn takes(&self) -> impl Iterator<Item = Take> + Clone + '_ {
        self.largest_takes().flat_map(Take::and_smaller)
    }

    pub fn is_over(&self) -> bool {
        self.largest_takes().next().is_none()
    }

    /// Whether the move that led here settled the game for whoever made it.
    pub fn is_checkmate(&self) -> bool {
        self.piles.total() == self.checkmate_total()
    }

    pub(super) fn checkmate_total(&self) -> u16 {
        u16::from(self.rules.last == Last::Loses)
    }

    pub fn check(&self, attempt: Attempt) -> Result<Take, Illegal> {
        let from = attempt.from.or_else(|| self.only_source()).ok_or(Illegal::WhichPile)?;
        let most = match self.most(from) {
            None => return Err(Illegal::NoSuchSource(from)),
            Some(0) => return Err(Illegal::Empty(from)),
            Some(count) => Take { count, from },
        };
        match u16::try_from(attempt.count) {
            Ok(count) if (1..=most.count).contains(&count) => Ok(Take { count, from }),
            _ if attempt.count < 1 => Err(Illegal::TooFew { most }),
            _ => Err(Illegal::TooMany { most }),
        }
    }

    fn only_source(&self) -> Option<Source> {
        let mut takes = self.largest_takes();
        takes.next().filter(|_| takes.next().is_none()).map(Take::source)
    }

    pub fn after(&self, take: Take) -> Self {
        let piles = self.piles_with(take, u16::saturating_sub);
        Self { rules: self.rules, piles, previous: Some(take.count) }
    }

    /// The piles as they stood before `take` led here.
    pub fn piles_before(&self, take: Take) -> Piles {
        self.piles_with(take, u16::saturating_add)
    }

    fn piles_with(&self, take: Take, change: impl Fn(u16, u16) -> u16) -> Piles {
        let mut piles = self.piles;
        for (pile, size) in (0..).zip(piles.iter_mut()) {
            if take.from.includes(pile) {
                *size = change(*size, take.count);
            }
        }
        piles
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nim::brute_force::{self, position};

    #[test]
    fn lost_positions_agree_with_a_search_of_the_game_tree() {
        let mut search = brute_force::Search::default();
        for position in brute_force::small_positions() {
            assert_eq!(position.is_lost(), !search.mover_wins(&position), "{position:?}");
        }
    }

    #[test]
    fn legal_moves_agree_with_the_rules_as_written() {
        for position in brute_force::small_positions() {
            let mut ours: Vec<_> = position.takes().map(|take| position.after(take).piles.to_vec()).collect();
            let mut written: Vec<_> =
                brute_force::successors(&position).iter().map(|next| next.piles.to_vec()).collect();
            ours.sort();
            written.sort();
            assert_eq!(ours, written, "{position:?}");
            for take in position.takes() {
                let attempt = Attempt::parse(&take.to_string()).unwrap();
                assert_eq!(position.check(attempt), Ok(take));
            }
        }
    }

    #[test]
    fn an_illegal_attempt_gets_its_reason() {
        let classic = position(Variant::Classic, &[3, 0, 5]);
        let check = |count, from| classic.check(Attempt { count, from });
        let first = Source::Pile(0);
        let most = Take { count: 3, from: first };
        assert_eq!(check(1, None), Err(Illegal::WhichPile));
        assert_eq!(check(0, Some(first)), Err(Illegal::TooFew { most }));
        assert_eq!(check(i64::MIN, Some(first)), Err(Illegal::TooFew { most }));
        assert_eq!(check(4, Some(first)), Err(Illegal::TooMany { most }));
        assert_eq!(check(65_537, Some(first)), Err(Illegal::TooMany { most }));
        assert_eq!(check(1, Some(Source::Pile(1))), Err(Illegal::Empty(Source::Pile(1))));
        assert_eq!(check(1, Some(Source::Pile(3))), Err(Illegal::NoSuchSource(Source::Pile(3))));
        assert_eq!(check(1, Some(Source::Both)), Err(Illegal::NoSuchSource(Source::Both)));
    }

    #[test]
    fn the_only_pile_left_need_not_be_named() {
        let take = position(Variant::Wythoff, &[0, 5]).check(Attempt { count: 2, from: None });
        assert_eq!(take, Ok(Take { count: 2, from: Source::Pile(1) }));
    }
}
