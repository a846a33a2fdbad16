//! Whole games, played through the real scenes with no window.

pub mod chips;
pub mod driver;
mod games;
pub mod monkey;
mod plays;
mod saving;
mod sharing;
mod tours;
