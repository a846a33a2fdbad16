//! Chips: choosing a level, waiting for one to be made, and playing it.

mod dialogs;
mod lessons;
mod levels;
mod making;
mod play;
mod showcase;
mod stopwatch;
mod words;

pub use levels::Levels;
pub use making::Making;
pub use play::Play;
pub use words::{share_label, share_text};

use crate::logic::chips::{Puzzle, Tier};
use crate::ui::place::Place;

/// The cave that is drawn behind a puzzle.
fn place_of(puzzle: Puzzle) -> Place {
    match puzzle {
        Puzzle::Campaign(stage) => Place::of_chapter(stage.chapter),
        Puzzle::Endless(tier) => match tier {
            Tier::Easy => Place::MOSS,
            Tier::Medium => Place::GROTTO,
            Tier::Hard => Place::ICE,
            Tier::Expert => Place::MAGMA,
        },
        Puzzle::Daily(day) => {
            let (_, _, day_of_month) = day.date();
            Place::cave(day_of_month as u32)
        }
        Puzzle::Own(_) | Puzzle::Shared(_) => Place::LAGOON,
    }
}
