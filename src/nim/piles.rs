//! The piles on the table.

use std::ops::{Deref, DerefMut};

/// One to eight pile sizes, held inline so that trying a move allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piles {
    sizes: [u16; Self::MOST],
    len: u8,
}

impl Piles {
    pub const MOST: usize = 8;
    pub const LARGEST: u16 = 1000;

    /// `None` past the limits.
    pub fn new(given: &[u16]) -> Option<Self> {
        let mut sizes = [0; Self::MOST];
        sizes.get_mut(..given.len())?.copy_from_slice(given);
        let len = u8::try_from(given.len()).ok()?;
        (len > 0 && given.iter().all(|&size| size <= Self::LARGEST)).then_some(Self { sizes, len })
    }

    /// `count` piles of one size, cut down to the limits.
    pub fn equal(count: u8, size: u16) -> Self {
        let mut piles = Self { sizes: [0; Self::MOST], len: 0 };
        for slot in piles.sizes.iter_mut().take(count.max(1).into()) {
            *slot = size.min(Self::LARGEST);
            piles.len += 1;
        }
        piles
    }

    /// A pile that does not exist is empty.
    pub fn size(&self, pile: u8) -> u16 {
        self.get(usize::from(pile)).copied().unwrap_or(0)
    }

    pub fn count(&self) -> u8 {
        self.len
    }

    pub fn total(&self) -> u16 {
        self.iter().sum()
    }

    /// The sizes of the piles that are not empty, smallest first.
    pub fn in_order(&self) -> Vec<u16> {
        let mut sizes: Vec<u16> = self.iter().copied().filter(|&size| size > 0).collect();
        sizes.sort_unstable();
        sizes
    }

    pub fn all_differ(&self) -> bool {
        self.iter().enumerate().all(|(index, size)| !self[..index].contains(size))
    }

    pub fn largest(&self) -> u16 {
        self.iter().copied().max().unwrap_or(0)
    }
}

impl Deref for Piles {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.sizes[..self.len.into()]
    }
}

impl DerefMut for Piles {
    fn deref_mut(&mut self) -> &mut [u16] {
        &mut self.sizes[..self.len.into()]
    }
}
