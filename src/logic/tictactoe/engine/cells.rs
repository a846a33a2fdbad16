//! Cells as plain numbers, with a border so that no step along a line needs a bounds check.

use crate::logic::grid::{Pos, pos};
use crate::logic::tictactoe::MAX_SIZE;

pub type Cell = usize;

/// The farthest that a line's shape looks to each side.
pub const MAX_REACH: i32 = 5;
/// Rows share their border: the right of one is the left of the next.
const STRIDE: i32 = MAX_SIZE + MAX_REACH;
pub const CELLS: usize = (STRIDE * (MAX_SIZE + 2 * MAX_REACH) + 2 * MAX_REACH) as usize;
/// Across, down, and the two diagonals.
const STEPS: [i32; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
/// On the border, so never a move.
pub const NO_CELL: Cell = 0;

pub fn cell_at(at: Pos) -> Cell {
    ((at.y + MAX_REACH) * STRIDE + at.x + MAX_REACH) as Cell
}

pub fn pos_of(cell: Cell) -> Pos {
    pos(cell as i32 % STRIDE - MAX_REACH, cell as i32 / STRIDE - MAX_REACH)
}

pub fn along(cell: Cell, direction: usize, far: i32) -> Cell {
    (cell as i32 + STEPS[direction] * far) as Cell
}

/// Whether one line of five could hold both.
pub fn are_in_line(a: Cell, b: Cell) -> bool {
    let apart = a.abs_diff(b) as i32;
    STEPS.iter().any(|step| apart % step == 0 && apart / step < MAX_REACH)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellSet([u64; CELLS.div_ceil(64)]);

impl CellSet {
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell / 64] ^= 1 << (cell % 64);
    }

    pub fn keep_only(&mut self, others: &CellSet) {
        for (word, other) in self.0.iter_mut().zip(others.0) {
            *word &= other;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        let mut index = 0;
        let mut word = self.0[0];
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let cell = 64 * index + word.trailing_zeros() as Cell;
            word &= word - 1;
            Some(cell)
        })
    }
}
