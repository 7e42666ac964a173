//! What players say and see, through `Bot::handle` and the view.

mod arena;
mod arena_evenings;
mod clocks;
mod daily;
mod duels;
mod forgetting;
mod interleavings;
mod languages;
mod lessons;
mod limits;
mod mishaps;
mod moderation;
mod quizzes;
mod races;
mod schedules;
mod solo;
mod sprint;
mod standings;
mod teaching;
