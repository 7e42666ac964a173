//! The games themselves: positions, legal moves, strategy, dealing and review. Pure.

mod deal;
mod dice;
mod piles;
mod position;
mod review;
mod rules;
mod strategy;
mod take;
pub mod variants;

#[cfg(test)]
pub mod brute_force;

pub use deal::{daily, deal};
pub use dice::Dice;
pub use piles::Piles;
pub use position::{Illegal, Position};
pub use review::{Review, Step, Verdict};
pub use rules::{Last, Rules, Variant};
pub use strategy::{Level, winning_take};
pub use take::{Attempt, Source, Take};
