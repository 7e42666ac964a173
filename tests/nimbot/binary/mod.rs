//! The real binary, against the fake Discord or through a pipe.

mod arena;
mod crowds;
mod events;
mod faults;
mod gateway;
mod hosts;
mod noise;
mod playing;
mod starting;
mod terminal;
mod tools;
