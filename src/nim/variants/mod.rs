//! What each variant supplies: its largest legal take (`most`) and its lost positions (`is_lost`).
//!
//! The other public functions are the steps of `is_lost`, which hints spell out.

pub mod classic;
pub mod fibonacci;
pub mod marbles;
pub mod wythoff;
