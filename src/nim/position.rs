//! A position: which moves are legal in it, and what they lead to.

use super::variants::{classic, fibonacci, marbles, wild, wythoff};
use super::{Attempt, Choice, Counts, Last, Piles, Rules, Source, Take, Variant};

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
    /// The place is empty, or holds less than any allowed take.
    NothingFits(Source),
    TooFew(Choice),
    TooMany(Choice),
    NotListed(Choice),
}

impl Position {
    pub fn opening(rules: Rules, piles: Piles) -> Self {
        Self { rules, piles, previous: None }
    }

    /// Whether the player to move loses against best play.
    ///
    /// ```
    /// use nimbot::nim::{Piles, Position, Rules, Variant};
    ///
    /// let classic = |sizes| Position::opening(Rules::standard(Variant::Classic), Piles::new(sizes).unwrap());
    /// assert!(classic(&[1, 2, 3]).is_lost());
    /// assert!(!classic(&[3, 5, 7]).is_lost());
    /// ```
    pub fn is_lost(&self) -> bool {
        match self.rules.variant {
            Variant::Marbles => marbles::is_lost(self),
            Variant::Sticks | Variant::Classic => classic::is_lost(self),
            Variant::Wythoff => wythoff::is_lost(self),
            Variant::Fibonacci => fibonacci::is_lost(self),
            Variant::Wild => wild::is_lost(self),
        }
    }

    /// What may be taken from one place; `None` if the variant has no such place.
    fn choice(&self, from: Source) -> Option<Choice> {
        let counts: Counts = match (self.rules.variant, from) {
            (_, Source::Pile(pile)) if pile >= self.piles.count() => return None,
            (Variant::Wythoff, _) => wythoff::counts(self, from),
            (_, Source::Both) => return None,
            (Variant::Marbles, _) => marbles::counts(self),
            (Variant::Sticks | Variant::Classic, Source::Pile(pile)) => classic::counts(self, pile),
            (Variant::Fibonacci, _) => fibonacci::counts(self),
            (Variant::Wild, Source::Pile(pile)) => wild::counts(self, pile),
        };
        Some(Choice { from, counts })
    }

    /// The legal moves, by each place that has any.
    pub fn choices(&self) -> impl Iterator<Item = Choice> + Clone + '_ {
        let sources = (0..self.piles.count()).map(Source::Pile).chain([Source::Both]);
        sources.filter_map(|from| self.choice(from).filter(|choice| choice.size() > 0))
    }

    /// `None` unless all legal moves take from one place.
    pub fn only_choice(&self) -> Option<Choice> {
        let mut choices = self.choices();
        choices.next().filter(|_| choices.next().is_none())
    }

    pub fn takes(&self) -> impl Iterator<Item = Take> + Clone + '_ {
        self.choices().flat_map(Choice::takes)
    }

    pub fn take_count(&self) -> usize {
        self.choices().map(Choice::size).sum()
    }

    pub fn is_winning(&self, take: Take) -> bool {
        self.after(take).is_lost()
    }

    /// The moves that win against best play.
    ///
    /// ```
    /// use nimbot::nim::{Piles, Position, Rules, Variant};
    ///
    /// let marbles = Position::opening(Rules::standard(Variant::Marbles), Piles::equal(1, 78));
    /// assert!(marbles.winning_takes().map(|take| take.count()).eq([15]));
    /// ```
    pub fn winning_takes(&self) -> impl Iterator<Item = Take> + Clone + '_ {
        self.takes().filter(|&take| self.is_winning(take))
    }

    /// A number that is equal for the same piles in another order, and stays the same in every release.
    pub fn fingerprint(&self) -> u32 {
        let Rules { variant, max_take, last, takes } = self.rules;
        let mut piles = self.piles;
        piles.sort_unstable();
        let limits = [max_take.unwrap_or(0), self.previous.unwrap_or(0), u16::from(last == Last::Loses)];
        let name = <&str>::from(variant).bytes().map(u16::from);
        // This is FNV-1a, since the standard library's hasher may change with Rust.
        let step = |hash: u32, number: u16| (hash ^ u32::from(number)).wrapping_mul(0x0100_0193);
        name.chain(limits).chain(takes.iter().copied()).chain([0]).chain(piles.iter().copied()).fold(0x811c_9dc5, step)
    }

    pub fn is_over(&self) -> bool {
        self.choices().next().is_none()
    }

    /// Whether the move that led here settled the game for whoever made it.
    pub fn is_checkmate(&self) -> bool {
        self.checkmate_total().map_or_else(|| self.is_over(), |total| self.piles.total() == total)
    }

    /// What a winner leaves. `None` in wild, which can end with any number left.
    pub(super) fn checkmate_total(&self) -> Option<u16> {
        (self.rules.variant != Variant::Wild).then_some(u16::from(self.rules.last == Last::Loses))
    }

    /// Turns what a player asked for into a legal move, or says why it is none.
    ///
    /// ```
    /// use nimbot::nim::{Attempt, Illegal, Piles, Position, Rules, Variant};
    ///
    /// let sticks = Position::opening(Rules::standard(Variant::Sticks), Piles::equal(1, 21));
    /// let take = sticks.check(Attempt { count: 3, from: None }).unwrap();
    /// assert_eq!(sticks.after(take).piles.total(), 18);
    /// assert!(matches!(sticks.check(Attempt { count: 4, from: None }), Err(Illegal::TooMany(_))));
    /// ```
    pub fn check(&self, attempt: Attempt) -> Result<Take, Illegal> {
        let choice = match attempt.from {
            Some(from) => self.choice(from).ok_or(Illegal::NoSuchSource(from))?,
            None => self.only_choice().ok_or(Illegal::WhichPile)?,
        };
        match u16::try_from(attempt.count).ok().and_then(|count| choice.take(count)) {
            Some(take) => Ok(take),
            None if choice.size() == 0 => Err(Illegal::NothingFits(choice.from)),
            None if matches!(choice.counts, Counts::Listed(_)) => Err(Illegal::NotListed(choice)),
            None if attempt.count < 1 => Err(Illegal::TooFew(choice)),
            None => Err(Illegal::TooMany(choice)),
        }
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
        let choice = classic.choices().next().unwrap();
        assert_eq!(check(1, None), Err(Illegal::WhichPile));
        assert_eq!(check(0, Some(first)), Err(Illegal::TooFew(choice)));
        assert_eq!(check(i64::MIN, Some(first)), Err(Illegal::TooFew(choice)));
        assert_eq!(check(4, Some(first)), Err(Illegal::TooMany(choice)));
        assert_eq!(check(65_537, Some(first)), Err(Illegal::TooMany(choice)));
        assert_eq!(check(1, Some(Source::Pile(1))), Err(Illegal::NothingFits(Source::Pile(1))));
        assert_eq!(check(1, Some(Source::Pile(3))), Err(Illegal::NoSuchSource(Source::Pile(3))));
        assert_eq!(check(1, Some(Source::Both)), Err(Illegal::NoSuchSource(Source::Both)));
    }

    #[test]
    fn the_only_pile_left_need_not_be_named() {
        let take = position(Variant::Wythoff, &[0, 5]).check(Attempt { count: 2, from: None });
        assert_eq!(take, Ok(Take { count: 2, from: Source::Pile(1) }));
    }
}
