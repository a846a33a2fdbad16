//! Classic: climb the levels until no swap is left.

use super::{Definition, Mode, standard_board};
use crate::logic::gems::{Game, Rules, Snapshot};

pub const MODE: Mode = Mode::of(&DEFINITION);

static DEFINITION: Definition = Definition {
    id: "classic",
    stages: &[],
    score_marks: &[5_000, 15_000, 30_000, 60_000],
    deal: |_, _, seed| Game::deal(&standard_board(), Box::new(Classic), seed),
    read: |_| Ok(Box::new(Classic)),
};

#[derive(Clone, Debug, PartialEq)]
pub struct Classic;

impl Rules for Classic {
    fn shuffles_a_dead_board(&self) -> bool {
        false
    }

    /// The mercy fades as the levels rise, and that is what makes them harder.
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
    /// From 1.
    pub level: u32,
    /// Towards the next, from 0 to 1.
    pub progress: f32,
}

impl Climb {
    pub fn at(score: u32) -> Climb {
        let mut level = 1;
        let mut rest = score;
        loop {
            let length = 1_000 + 500 * level;
            if rest < length {
                return Climb { level, progress: rest as f32 / length as f32 };
            }
            level += 1;
            rest -= length;
        }
    }
}
