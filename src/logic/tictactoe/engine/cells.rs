//! Cells as indices into one flat array, and sets of cells as bitboards.
//!
//! The board is padded with a border (a "mailbox" layout), so a step along a line needs no bounds check.

use crate::logic::grid::{Pos, pos};
use crate::logic::tictactoe::MAX_SIZE;

pub type Cell = usize;

/// The width of the border, which is the farthest that a line's shape looks to each side of a cell.
pub const MAX_REACH: i32 = 5;
/// The distance between two rows. The border to the right of a row is also the left border of the next.
const STRIDE: i32 = MAX_SIZE + MAX_REACH;
/// The length of an array that has a place for every cell, including those of the border.
pub const CELLS: usize = (STRIDE * (MAX_SIZE + 2 * MAX_REACH) + 2 * MAX_REACH) as usize;
/// The step to the next cell in each direction: across, down, and along the two diagonals.
const STEPS: [i32; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
/// Stands for "no move". This cell is on the border, so it is never a real move.
pub const NO_CELL: Cell = 0;

pub fn cell_at(at: Pos) -> Cell {
    ((at.y + MAX_REACH) * STRIDE + at.x + MAX_REACH) as Cell
}

pub fn pos_of(cell: Cell) -> Pos {
    pos(cell as i32 % STRIDE - MAX_REACH, cell as i32 / STRIDE - MAX_REACH)
}

/// The cell that is `distance` steps from `cell`. A negative distance goes backwards.
#[inline(always)]
pub fn along(cell: Cell, direction: usize, distance: i32) -> Cell {
    (cell as i32 + STEPS[direction] * distance) as Cell
}

/// Whether one line of five could hold both cells.
pub fn are_in_line(a: Cell, b: Cell) -> bool {
    let apart = a.abs_diff(b) as i32;
    STEPS.iter().any(|step| apart % step == 0 && apart / step < MAX_REACH)
}

/// A bitboard: a set with one bit for each cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellSet([u64; CELLS.div_ceil(64)]);

impl CellSet {
    /// The cells that differ between two boards, each of which is given as the stones of both sides.
    pub fn differences(one: &[CellSet; 2], other: &[CellSet; 2]) -> CellSet {
        let word =
            |index: usize| (one[0].0[index] ^ other[0].0[index]) | (one[1].0[index] ^ other[1].0[index]);
        CellSet(std::array::from_fn(word))
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    #[inline(always)]
    pub fn set(&mut self, cell: Cell, is_member: bool) {
        let word = &mut self.0[cell / 64];
        *word = (*word & !(1 << (cell % 64))) | (u64::from(is_member) << (cell % 64));
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell / 64] ^= 1 << (cell % 64);
    }

    pub fn intersect_with(&mut self, others: &CellSet) {
        for (word, other) in self.0.iter_mut().zip(others.0) {
            *word &= other;
        }
    }

    /// The cells in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        let mut index = 0;
        let mut word = self.0[0];
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let cell = 64 * index + word.trailing_zeros() as Cell;
            // This clears the lowest set bit.
            word &= word - 1;
            Some(cell)
        })
    }
}
