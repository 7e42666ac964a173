//! What each variant supplies: its legal takes (`counts`) and its lost positions (`is_lost`).
//!
//! The other public functions are the steps of `is_lost`, which hints spell out.

pub mod classic;
pub mod fibonacci;
pub mod marbles;
pub mod wild;
pub mod wythoff;
