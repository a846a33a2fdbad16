//! Gems: choosing a mode or a Quest level, and playing.

mod belt;
mod board;
mod chooser;
mod controls;
mod dialogs;
mod fanfare;
mod layout;
mod lesson;
mod modes;
mod page;
mod play;
mod playback;
mod quests;
mod scoreboard;

pub use chooser::Chooser;
pub use play::Play;
pub use quests::Quests;

use crate::logic::gems::Mode;
use crate::scenes::Route;

/// Where a mode's levels are chosen, if it has any.
pub fn levels_of(mode: Mode) -> Option<Route> {
    modes::page_of(mode)?.card().levels
}
