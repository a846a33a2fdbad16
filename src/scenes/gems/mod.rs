//! Gems: choosing a mode or a Quest level, and playing.

pub mod belt;
pub mod board;
mod chooser;
pub mod controller;
mod controls;
mod dialogs;
pub mod fanfare;
mod layout;
pub mod lesson;
mod modes;
mod page;
mod play;
pub mod playback;
mod quests;
mod scoreboard;

pub use chooser::Chooser;
pub use play::Play;
pub use quests::Quests;

use crate::logic::gems::Mode;
use crate::scenes::Route;

/// Where a mode's levels are chosen, if it has any.
pub fn levels_of(mode: Mode) -> Option<Route> {
    modes::page_of(mode)?.card()?.levels
}
