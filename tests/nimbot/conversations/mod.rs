//! What players say and see, through `Bot::handle` and the view.

mod clocks;
mod daily;
mod duels;
mod interleavings;
mod limits;
mod moderation;
mod solo;
mod standings;
mod teaching;
