//! Today: the forge and one challenge from each game, the same for everyone on a date.
//!
//! No day's challenges depend on another's, so a wrong clock cannot spoil any other day.

mod days;
mod problem;
mod progress;
#[cfg(test)]
mod tests;

use super::day::Day;
use super::forge::Forge;
pub use days::Days;
pub use problem::problem_of;
pub use progress::{EARNING_DAYS, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Challenge {
    Forge,
    Chips,
    Gems,
    Five,
}

impl Challenge {
    pub const ALL: [Challenge; 4] = [Challenge::Forge, Challenge::Chips, Challenge::Gems, Challenge::Five];
    pub const KEYWORDS: &[&str] = &["forge", "chips", "gems", "five"];
    /// The challenges beside the forge. A day before the first forge has only these.
    pub const EXTRAS: [Challenge; 3] = [Challenge::Chips, Challenge::Gems, Challenge::Five];

    pub fn all_on(day: Day) -> &'static [Challenge] {
        if Forge::on(day).is_some() { &Challenge::ALL } else { &Challenge::EXTRAS }
    }
}

/// The player's first result in a challenge. Playing again does not change it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// The stars earned. It is 0 if an older save recorded only that the challenge was solved.
    pub stars: u32,
    /// The damage in the forge, the milliseconds in Chips, the score in Gems, and the slips in five in a row.
    /// `None` for a game of Chips that was not timed.
    pub metric: Option<u32>,
    pub is_late: bool,
}
