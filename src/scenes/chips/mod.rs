//! Chips: choosing a level, waiting for one to be made, and playing it.

mod dialogs;
mod lessons;
mod levels;
mod making;
mod play;
mod showcase;
mod stopwatch;
mod words;

pub use lessons::unlearnt_clue;
pub use levels::Levels;
pub use making::Making;
pub use play::Play;
pub use words::{share_label, share_text};

use crate::logic::chips::Puzzle;
use crate::ui::place::Place;

fn place_of(puzzle: Puzzle) -> Place {
    match puzzle {
        Puzzle::Campaign(stage) => Place::of_chapter(stage.chapter),
        Puzzle::Endless(tier) => [Place::MOSS, Place::GROTTO, Place::ICE, Place::MAGMA][tier as usize],
        Puzzle::Daily(day) => Place::cave(day.date().2 as u32),
        Puzzle::Own(_) | Puzzle::Shared(_) => Place::LAGOON,
    }
}
