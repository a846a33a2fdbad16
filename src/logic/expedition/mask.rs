//! A set of a core's sockets in one word, since bots weigh thousands of packings a second.

use std::ops::{BitAnd, BitOr, Not};

use crate::logic::grid::{Bounds, Pos, pos};

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mask(u64);

impl Mask {
    /// No core grows beyond it.
    pub const FRAME: Bounds = Bounds::sized(8, 8);
    pub const NONE: Mask = Mask(0);

    /// Cells outside the frame are left out.
    pub fn of(cells: impl IntoIterator<Item = Pos>) -> Mask {
        let inside = cells.into_iter().filter(|&cell| Mask::FRAME.contains(cell));
        Mask(inside.fold(0, |bits, cell| bits | 1 << (8 * cell.y + cell.x)))
    }

    pub fn row(y: i32) -> Mask {
        Mask::of((0..8).map(|x| pos(x, y)))
    }

    pub fn cells(self) -> impl Iterator<Item = Pos> {
        Mask::FRAME.cells().filter(move |&cell| self.contains(cell))
    }

    pub fn contains(self, cell: Pos) -> bool {
        self.meets(Mask::of([cell]))
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn meets(self, other: Mask) -> bool {
        self.0 & other.0 != 0
    }

    /// The cells beside it.
    pub fn around(self) -> Mask {
        let [up, left, right, down] = self.shifts();
        Mask((up | left | right | down) & !self.0)
    }

    /// Its cells that have all four neighbours in it.
    pub fn inner(self) -> Mask {
        let [up, left, right, down] = self.shifts();
        Mask(up & left & right & down & self.0)
    }

    fn shifts(self) -> [u64; 4] {
        [self.0 >> 8, (self.0 & !LEFT_COLUMN) >> 1, self.0 << 1 & !LEFT_COLUMN, self.0 << 8]
    }

    /// Each whole row that it has a cell in, from the top.
    pub fn rows(self) -> impl DoubleEndedIterator<Item = Mask> {
        (0..8).map(|y| Mask(0xff << (8 * y))).filter(move |&row| self.meets(row))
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
