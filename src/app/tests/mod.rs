//! Whole games, played through the real scenes with no window.

mod cascades;
pub mod chips;
mod clues;
pub mod driver;
pub mod expedition;
mod five;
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
    pub use super::wanted::Wanted::FirstCard;
    pub use crate::logic::gems::modes::{blitz, classic, daily, quest, zen};
    pub use crate::logic::grid::pos;
    pub use crate::save::Save;
    pub use crate::scenes::Action::{
        self, Back, Card, Close, Confirm, Continue, Hint, NewGame, Show, Turn, Undo,
    };
    pub use crate::scenes::action::{EditorAction, SetupChoice, Tab};
    pub use crate::scenes::{DialogId, Question, Route};
    pub use crate::text::Text;
}
