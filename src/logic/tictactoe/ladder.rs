//! The computer's levels, and how each of the eight rungs of the ladder chooses its moves.

use super::instinct::Instinct;
use crate::logic::search::Work;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Easy,
    Classic,
    /// A rung of the ladder, from 1 to [`RUNGS`].
    Rung(u8),
}

pub const RUNGS: u8 = 8;

impl Strength {
    pub const HARD: Strength = Strength::Rung(6);
    /// The levels that the 3x3 and 6x6 boards offer.
    pub const BASIC: [Strength; 3] = [Strength::Easy, Strength::Classic, Strength::HARD];

    pub fn ladder() -> impl Iterator<Item = Strength> {
        (1..=RUNGS).map(Strength::Rung)
    }

    pub fn all() -> impl Iterator<Item = Strength> {
        [Strength::Easy, Strength::Classic].into_iter().chain(Strength::ladder())
    }

    /// The level's name in saves and on the command line, which must never change.
    pub fn keyword(self) -> String {
        match self {
            Strength::Easy => "easy".into(),
            Strength::Classic => "classic".into(),
            Strength::HARD => "hard".into(),
            Strength::Rung(rung) => rung.to_string(),
        }
    }

    pub fn from_keyword(keyword: &str) -> Option<Strength> {
        Strength::all().find(|strength| strength.keyword() == keyword)
    }
}

/// How a computer player chooses its moves.
#[derive(Clone, Copy)]
pub enum Style {
    /// Scores each cell without looking ahead.
    Heuristic(Instinct),
    /// Searches with the engine.
    Search {
        budget: Work,
        /// How much the player prefers making lines to blocking them, in percent. Below zero, it prefers
        /// blocking.
        aggression: i32,
        /// The most points that are added at random to the score of a move.
        noise: i32,
    },
}

/// The strongest level's budget. It takes under half a second in a browser, where a search gets half of each
/// frame.
pub const FULL_BUDGET: Work = 1_500_000;

/// The style of each rung. `cargo bench -- ladder` measures the steps between them.
const STYLES: [Style; RUNGS as usize] = [
    Style::Heuristic(Instinct { misses_diagonals: 50, misses_forks: 100, caution: 50, noise: 60 }),
    Style::Heuristic(Instinct { misses_diagonals: 4, misses_forks: 100, caution: 130, noise: 30 }),
    Style::Heuristic(Instinct { misses_diagonals: 0, misses_forks: 10, caution: 70, noise: 10 }),
    Style::Search { budget: 600, aggression: -40, noise: 400 },
    Style::Search { budget: 2_300, aggression: 40, noise: 300 },
    Style::Search { budget: 9_000, aggression: 0, noise: 100 },
    Style::Search { budget: 90_000, aggression: -10, noise: 50 },
    Style::Search { budget: FULL_BUDGET, aggression: 0, noise: 6 },
];

pub fn style_of(rung: u8) -> Style {
    STYLES[usize::from(rung.clamp(1, RUNGS)) - 1]
}
