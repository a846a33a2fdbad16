//! The computer's levels, and how each of the eight on the ladder thinks.

use super::instinct::Instinct;
use crate::logic::search::Work;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Easy,
    Classic,
    /// From 1 to [`RUNGS`].
    Rung(u8),
}

pub const RUNGS: u8 = 8;

impl Strength {
    pub const HARD: Strength = Strength::Rung(6);
    /// Those of the small boards.
    pub const BASIC: [Strength; 3] = [Strength::Easy, Strength::Classic, Strength::HARD];

    pub fn ladder() -> impl Iterator<Item = Strength> {
        (1..=RUNGS).map(Strength::Rung)
    }

    pub fn all() -> impl Iterator<Item = Strength> {
        [Strength::Easy, Strength::Classic].into_iter().chain(Strength::ladder())
    }

    /// Its stable id.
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

#[derive(Clone, Copy)]
pub enum Temper {
    Glances(Instinct),
    Searches {
        budget: Work,
        /// How much it prefers making lines to stopping them. Below zero, the reverse.
        boldness: i32,
        /// The most points by which it misjudges a move.
        whim: i32,
    },
}

/// Under half a second in the browser, where a search gets half of each frame.
pub const FULL_BUDGET: Work = 2_000_000;

/// `cargo bench -- ladder` checks that each scores 65 to 90% against the one before.
const TEMPERS: [Temper; RUNGS as usize] = [
    Temper::Glances(Instinct { misses_diagonals: 50, misses_forks: 100, caution: 50, whim: 60 }),
    Temper::Glances(Instinct { misses_diagonals: 4, misses_forks: 100, caution: 130, whim: 30 }),
    Temper::Glances(Instinct { misses_diagonals: 0, misses_forks: 10, caution: 70, whim: 10 }),
    Temper::Searches { budget: 1_500, boldness: -40, whim: 200 },
    Temper::Searches { budget: 8_000, boldness: 40, whim: 110 },
    Temper::Searches { budget: 50_000, boldness: 0, whim: 36 },
    Temper::Searches { budget: 280_000, boldness: -10, whim: 24 },
    Temper::Searches { budget: FULL_BUDGET, boldness: 0, whim: 6 },
];

pub fn temper_of(rung: u8) -> Temper {
    TEMPERS[usize::from(rung.clamp(1, RUNGS)) - 1]
}
