//! Choosing a move at a glance, with the blind spots that people have.

use rand::RngExt;

use super::board::DIRECTIONS;
use super::{Board, Mark};
use crate::logic::grid::Pos;
use crate::logic::rng::Rng;

/// What a stretch is worth that would lack only one mark.
const FOUR: u64 = 150;

/// All in per cent.
#[derive(Clone, Copy)]
pub struct Instinct {
    /// How often it does not look along the other side's diagonals.
    pub misses_diagonals: u32,
    /// How often it sees only the strongest line through a cell, and so no double threat.
    pub misses_forks: u32,
    /// What stopping a line counts for, against making the same line.
    pub caution: u32,
    /// How far its judgement of a cell may be off.
    pub whim: u32,
}

impl Instinct {
    pub const CLEAR: Instinct = Instinct { misses_diagonals: 0, misses_forks: 0, caution: 80, whim: 5 };

    pub fn choose(self, board: &Board, rng: &mut Rng) -> Option<Pos> {
        let own = board.to_move();
        let watched =
            if rng.random_ratio(self.misses_diagonals, 100) { &DIRECTIONS[..2] } else { &DIRECTIONS[..] };
        let sees_forks = !rng.random_ratio(self.misses_forks, 100);
        let worth = |cell: Pos, mark: Mark, directions: &[Pos]| {
            let lines = directions.iter().map(|&step| line_worth(board, cell, step, mark));
            if sees_forks { lines.sum() } else { lines.max().unwrap_or(0) }
        };
        let appeal = |&cell: &Pos| {
            let attack = 100 * worth(cell, own, &DIRECTIONS);
            let defence = u64::from(self.caution) * worth(cell, own.other(), watched);
            let judged = (attack + defence) * u64::from(100 + rng.random_range(0..=self.whim));
            (board.line_through(cell, own).is_some(), judged, -(cell - board.middle()).length_squared())
        };
        board.legal_moves().max_by_key(appeal)
    }
}

/// What a mark on `cell` adds to each stretch along `step` that could still become a winning line.
fn line_worth(board: &Board, cell: Pos, step: Pos, mark: Mark) -> u64 {
    if board.wins_along(cell, step, mark).is_some() {
        return 100_000;
    }
    let line = board.rules().line;
    let stretch_worth = |back: i32| {
        let mut cells = (0..line).map(|far| cell + step.times(far - back));
        let held = cells.clone().filter(|&at| board.at(at) == Some(mark)).count() as i32;
        let is_open = cells.all(|at| board.bounds().contains(at) && board.at(at) != Some(mark.other()));
        match line - 1 - held {
            _ if !is_open => 0,
            // It would be too long a line to count.
            0 => 0,
            1 => FOUR,
            2 => 40,
            3 => 8,
            _ => 1 + held.min(3) as u64,
        }
    };
    let stretches = (0..line).map(stretch_worth);
    // Two stretches that each lack one mark are an open four, which cannot be stopped.
    let is_open_four = stretches.clone().filter(|&worth| worth == FOUR).count() > 1;
    if is_open_four { 4_000 } else { stretches.sum() }
}
