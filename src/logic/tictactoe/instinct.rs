//! The weakest computer players, which score each cell without looking ahead and have a beginner's blind
//! spots.
//!
//! A *window* is a run of cells as long as a winning line. A cell is worth more the fuller the windows
//! through it are, as long as the other side has no mark in them.

use rand::RngExt;

use super::board::DIRECTIONS;
use super::{Board, Mark};
use crate::logic::grid::Pos;
use crate::logic::rng::Rng;

// What a move is worth for each thing that it would make. The names are those of five in a row, so a four is
// any window that lacks one mark.
const FOUR: u64 = 150;
const THREE: u64 = 40;
const TWO: u64 = 8;
const OPEN_FOUR: u64 = 4_000;
const WIN: u64 = 100_000;

/// One player's blind spots and habits. Every field is in percent.
#[derive(Clone, Copy)]
pub struct Instinct {
    /// How often the player overlooks the other side's diagonals.
    pub misses_diagonals: u32,
    /// How often the player sees only the strongest line through a cell, and so misses double threats.
    pub misses_forks: u32,
    /// How much blocking a line is worth, compared with making the same line.
    pub caution: u32,
    /// The most by which the player overrates a cell at random.
    pub noise: u32,
}

impl Instinct {
    /// A player with no blind spots, for lines that are too long for the engine.
    pub const CLEAR: Instinct = Instinct { misses_diagonals: 0, misses_forks: 0, caution: 80, noise: 5 };

    pub fn choose(self, board: &Board, rng: &mut Rng) -> Option<Pos> {
        let own = board.to_move();
        let misses_diagonals = rng.random_ratio(self.misses_diagonals, 100);
        let watched: &[Pos] = if misses_diagonals { &[Pos::RIGHT, Pos::DOWN] } else { &DIRECTIONS };
        let sees_forks = !rng.random_ratio(self.misses_forks, 100);
        let worth = |cell: Pos, mark: Mark, directions: &[Pos]| {
            let lines = directions.iter().map(|&step| line_worth(board, cell, step, mark));
            if sees_forks { lines.sum() } else { lines.max().unwrap_or(0) }
        };
        // A win beats any score, and of equal scores the cell nearest the middle is best.
        let rank = |&cell: &Pos| {
            let wins = board.line_through(cell, own).is_some();
            let attack = 100 * worth(cell, own, &DIRECTIONS);
            let defence = u64::from(self.caution) * worth(cell, own.other(), watched);
            let score = (attack + defence) * u64::from(100 + rng.random_range(0..=self.noise));
            let nearness = -(cell - board.middle()).length_squared();
            (wins, score, nearness)
        };
        board.legal_moves().max_by_key(rank)
    }
}

/// What a mark on `cell` is worth along `step`, summed over the windows that contain the cell.
fn line_worth(board: &Board, cell: Pos, step: Pos, mark: Mark) -> u64 {
    if board.wins_along(cell, step, mark).is_some() {
        return WIN;
    }
    let mut total = 0;
    let mut fours = 0;
    for back in 0..board.rules().line {
        let worth = window_worth(board, cell - step.times(back), step, mark);
        total += worth;
        if worth == FOUR {
            fours += 1;
        }
    }
    // Two windows that each lack one mark are an open four, which cannot be stopped.
    if fours > 1 { OPEN_FOUR } else { total }
}

/// What one more mark is worth in the window that begins at `start`.
fn window_worth(board: &Board, start: Pos, step: Pos, mark: Mark) -> u64 {
    let line = board.rules().line;
    let mut held = 0;
    for distance in 0..line {
        let at = start + step.times(distance);
        if !board.bounds().contains(at) || board.at(at) == Some(mark.other()) {
            return 0;
        }
        if board.at(at) == Some(mark) {
            held += 1;
        }
    }
    let still_missing = line - (held + 1);
    match still_missing {
        // The caller has ruled out a win, so this full window is part of a line that is too long to count.
        0 => 0,
        1 => FOUR,
        2 => THREE,
        3 => TWO,
        _ => 1 + held.min(3) as u64,
    }
}
