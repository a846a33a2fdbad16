//! A set of cells as a bitboard. It serves both the core and the gem board, which each fit in 8x8.

use std::ops::{BitAnd, BitOr, Not};

use crate::logic::grid::{Bounds, Pos, pos};

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mask(u64);

impl Mask {
    /// The cells that a mask can hold. No core grows beyond them.
    pub const FRAME: Bounds = Bounds::sized(8, 8);
    pub const NONE: Mask = Mask(0);

    /// Cells outside the frame are left out.
    pub fn of(cells: impl IntoIterator<Item = Pos>) -> Mask {
        cells.into_iter().fold(Mask::NONE, |mask, cell| mask | Mask::one(cell))
    }

    /// The set of one cell, which is empty if the cell is outside the frame.
    pub fn one(cell: Pos) -> Mask {
        if Mask::FRAME.contains(cell) { Mask(1 << (8 * cell.y + cell.x)) } else { Mask::NONE }
    }

    /// The cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            if bits == 0 {
                return None;
            }
            let lowest = bits.trailing_zeros() as i32;
            bits ^= 1 << lowest;
            Some(pos(lowest % 8, lowest / 8))
        })
    }

    pub fn contains(self, cell: Pos) -> bool {
        self.meets(Mask::one(cell))
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self == Mask::NONE
    }

    pub fn meets(self, other: Mask) -> bool {
        !(self & other).is_empty()
    }

    /// The cells outside this set that share a side with it.
    pub fn around(self) -> Mask {
        let [up, left, right, down] = self.shifts();
        (up | left | right | down) & !self
    }

    /// How many sides of this set's cells lie against cells of `other`.
    pub fn sides_against(self, other: Mask) -> u32 {
        self.shifts().into_iter().map(|shifted| (shifted & other).count()).sum()
    }

    /// The cells of this set that can be reached from `start` without leaving it, by flood fill.
    pub fn joined_to(self, start: Pos) -> Mask {
        let mut reached = Mask::one(start) & self;
        while reached.around().meets(self) {
            reached = reached | (reached.around() & self);
        }
        reached
    }

    /// The set moved one cell up, left, right and down.
    fn shifts(self) -> [Mask; 4] {
        let bits = self.0;
        [bits >> 8, (bits & !LEFT_COLUMN) >> 1, (bits << 1) & !LEFT_COLUMN, bits << 8].map(Mask)
    }
}

impl BitAnd for Mask {
    type Output = Mask;
    fn bitand(self, other: Mask) -> Mask {
        Mask(self.0 & other.0)
    }
}

impl BitOr for Mask {
    type Output = Mask;
    fn bitor(self, other: Mask) -> Mask {
        Mask(self.0 | other.0)
    }
}

impl Not for Mask {
    type Output = Mask;
    fn not(self) -> Mask {
        Mask(!self.0)
    }
}
