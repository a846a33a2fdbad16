//! Today: one challenge from each game, the same for everyone on a date.
//!
//! No day's challenges depend on another's, so a wrong clock cannot spoil any other day.

mod days;
mod problem;
mod progress;
#[cfg(test)]
mod tests;

pub use days::Days;
pub use problem::problem_of;
pub use progress::{EARNING_DAYS, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Challenge {
    Chips,
    Gems,
    Five,
}

impl Challenge {
    pub const ALL: [Challenge; 3] = [Challenge::Chips, Challenge::Gems, Challenge::Five];
    pub const KEYWORDS: &[&str] = &["chips", "gems", "five"];
}

/// The player's first result in a challenge. Playing again does not change it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// The stars earned. It is 0 if an older save recorded only that the challenge was solved.
    pub stars: u32,
    /// The milliseconds in Chips, the score in Gems, and the slips in five in a row. `None` for a game of
    /// Chips that was not timed.
    pub metric: Option<u32>,
    pub is_late: bool,
}
