//! The games themselves: positions, legal moves, strategy, dealing and review. Pure.

mod choice;
mod daily;
mod deal;
mod dice;
mod piles;
mod position;
mod race;
mod review;
mod rules;
mod sprint;
mod strategy;
mod take;
pub mod variants;

#[cfg(test)]
pub mod brute_force;

pub use choice::{Choice, Counts, Takes};
pub use daily::daily;
pub use deal::deal;
pub use dice::Dice;
pub use piles::Piles;
pub use position::{Illegal, Position};
pub use race::deal_race;
pub use review::{Review, Step, Verdict};
pub use rules::{Last, Rules, Variant};
pub use sprint::deal_sprint;
pub use strategy::{Level, winning_take};
pub use take::{Attempt, Source, Take};
