//! The games themselves: positions, legal moves, strategy, dealing and review. Pure.

#![expect(
    clippy::must_use_candidate,
    clippy::return_self_not_must_use,
    clippy::missing_errors_doc,
    reason = "the module is public only so that its examples run"
)]

mod choice;
mod daily;
mod deal;
mod dice;
mod fair;
mod lesson;
mod piles;
mod position;
mod question;
mod quiz;
mod race;
mod review;
mod rules;
mod sprint;
mod strategy;
mod take;
pub mod variants;

#[cfg(test)]
pub(crate) mod brute_force;

pub use choice::{Choice, Counts, Takes};
pub use daily::daily;
pub use deal::deal;
pub use dice::{Dice, PortableDice};
pub use lesson::Lesson;
pub use piles::Piles;
pub use position::{Illegal, Position};
pub use question::{Answer, Answered, Guess, Question, Unfit};
pub use quiz::{Difficulty, Syllabus, deal_quiz};
pub use race::deal_race;
pub use review::{Review, Step, Verdict};
pub use rules::{Last, Rules, Variant};
pub use sprint::deal_sprint;
pub use strategy::{Level, taught_take, winning_take};
pub use take::{Attempt, Source, Take};
