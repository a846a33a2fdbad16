//! Whole games, played through the real scenes with no window.

mod cascades;
pub mod chips;
mod clues;
pub mod driver;
pub mod expedition;
mod first_fight;
mod five;
pub mod forge;
mod games;
mod hints;
mod host;
mod languages;
mod mastery;
pub mod monkey;
mod newcomer;
mod places;
mod plays;
mod reloading;
mod saving;
mod sharing;
mod spectacle;
mod stray;
mod today;
mod tours;
mod wanted;
mod workshop;
mod zoom;

/// What nearly every test of a screen needs.
pub mod prelude {
    pub use super::driver::*;
    pub use super::wanted::Wanted::{self, Confirm, FirstCard, Hint, Redo, Undo};
    pub use crate::logic::gems::modes::{blitz, classic, daily, quest, zen};
    pub use crate::logic::grid::pos;
    pub use crate::save::Save;
    pub use crate::scenes::Action::{self, Back, Close};
    pub use crate::scenes::Route;
    pub use crate::scenes::messages::*;
    pub use crate::text::Text;
}
