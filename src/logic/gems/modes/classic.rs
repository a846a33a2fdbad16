//! Classic: climb the levels until no swap is left.

use super::{Definition, Mode, standard_board};
use crate::logic::gems::{Game, Rules, Snapshot};

pub const MODE: Mode = Mode::of(&DEFINITION);

static DEFINITION: Definition = Definition {
    id: "classic",
    stages: &[],
    target_scores: &[5_000, 15_000, 30_000, 60_000],
    deal: |_, _, seed| Game::deal(&standard_board(), Box::new(Classic), seed),
    read: |_| Ok(Box::new(Classic)),
};

#[derive(Clone, Debug, PartialEq)]
pub struct Classic;

impl Rules for Classic {
    fn shuffles_a_dead_board(&self) -> bool {
        false
    }

    /// More draws make a board with no swap less likely. Higher levels get fewer, which is what makes them
    /// harder.
    fn refill_draws(&self, now: &Snapshot) -> u32 {
        match Climb::at(now.score).level {
            ..=2 => 40,
            3 => 16,
            4 => 8,
            5 => 5,
            6..=7 => 3,
            8..=9 => 2,
            _ => 1 + now.turn % 2,
        }
    }
}

/// How far up the levels a score has come.
pub struct Climb {
    /// The level, counting from 1.
    pub level: u32,
    /// The progress towards the next level, from 0 to 1.
    pub progress: f32,
}

impl Climb {
    pub fn at(score: u32) -> Climb {
        let mut level = 1;
        let mut rest = score;
        loop {
            let points_in_level = 1_000 + 500 * level;
            if rest < points_in_level {
                return Climb { level, progress: rest as f32 / points_in_level as f32 };
            }
            level += 1;
            rest -= points_in_level;
        }
    }
}
