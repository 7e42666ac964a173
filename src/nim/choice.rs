//! The numbers that may be taken from one place.

use std::ops::Deref;

use tinyvec::ArrayVec;

use super::{Piles, Source, Take};

/// Wild's allowed takes, in rising order. Empty in every other variant, and until they are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Takes(ArrayVec<[u16; Self::MOST]>);

impl Takes {
    pub const MOST: usize = 12;

    /// `None` past the limits, or if a number is repeated.
    pub fn new(given: &[u16]) -> Option<Self> {
        let mut takes = ArrayVec::try_from(given).ok()?;
        takes.sort_unstable();
        let are_in_range = given.iter().all(|take| (1..=Piles::LARGEST).contains(take));
        (are_in_range && takes.is_sorted_by(|smaller, larger| smaller < larger)).then_some(Self(takes))
    }

    /// Those that a pile of this size has enough for.
    pub fn fitting(mut self, size: u16) -> Self {
        self.0.truncate(self.partition_point(|&take| take <= size));
        self
    }
}

impl Deref for Takes {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counts {
    /// From 1.
    UpTo(u16),
    Listed(Takes),
}

/// All legal moves from one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub from: Source,
    pub counts: Counts,
}

impl Choice {
    /// How many moves this is.
    pub fn size(self) -> usize {
        match self.counts {
            Counts::UpTo(most) => most.into(),
            Counts::Listed(takes) => takes.len(),
        }
    }

    pub fn most(self) -> u16 {
        match self.counts {
            Counts::UpTo(most) => most,
            Counts::Listed(takes) => takes.last().copied().unwrap_or(0),
        }
    }

    /// `None` if that many may not be taken.
    pub fn take(self, count: u16) -> Option<Take> {
        let is_legal = match self.counts {
            Counts::UpTo(most) => (1..=most).contains(&count),
            Counts::Listed(takes) => takes.contains(&count),
        };
        is_legal.then_some(Take { count, from: self.from })
    }

    /// Smallest first.
    pub fn takes(self) -> impl Iterator<Item = Take> + Clone {
        (0..u16::try_from(self.size()).unwrap_or(0)).map(move |index| {
            let count = match &self.counts {
                Counts::UpTo(_) => index + 1,
                Counts::Listed(takes) => takes[usize::from(index)],
            };
            Take { count, from: self.from }
        })
    }
}
