//! Whole games, played through the real scenes with no window.

mod driver;
mod plays;
mod tours;
