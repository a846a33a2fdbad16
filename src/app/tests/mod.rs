//! Whole games, played through the real scenes with no window.

mod budgets;
mod chips;
mod driver;
mod games;
mod monkey;
mod plays;
mod saving;
mod sharing;
mod tours;
