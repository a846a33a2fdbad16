//! The eight ways a fragment can lie, and which of them a level allows.

use super::Cells;
use crate::logic::grid::{Bounds, Pos, pos};

/// A left-right mirroring (bit 2), then clockwise quarter turns (bits 0 and 1).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Orientation(u8);

impl Orientation {
    pub fn from_index(index: u32) -> Option<Self> {
        (index < 8).then_some(Orientation(index as u8))
    }

    pub fn index(self) -> u32 {
        self.0.into()
    }

    pub fn apply(self, cell: Pos) -> Pos {
        let Pos { x, y } = if self.0 < 4 { cell } else { pos(-cell.x, cell.y) };
        [pos(x, y), pos(-y, x), pos(-x, -y), pos(y, -x)][usize::from(self.0 % 4)]
    }

    /// Turned a further quarter clockwise.
    pub fn rotated(self) -> Self {
        Orientation(self.0 & 4 | (self.0 + 1) & 3)
    }

    /// Mirrored left to right, as it now lies.
    pub fn flipped(self) -> Self {
        Orientation(!self.0 & 4 | self.0.wrapping_neg() & 3)
    }

    /// Where `cells` end up when the rectangle `frame` is turned and put back on its corner.
    pub fn within(self, frame: Bounds, cells: Cells) -> Cells {
        cells.iter().map(|cell| self.cell_within(frame, cell)).collect()
    }

    pub fn cell_within(self, frame: Bounds, cell: Pos) -> Pos {
        let far_corner = frame.corner + pos(frame.width - 1, frame.height - 1);
        let turned = Bounds::around([frame.corner, far_corner].map(|corner| self.apply(corner)));
        self.apply(cell) - turned.corner + frame.corner
    }
}

/// A level's turn rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Turns {
    Fixed,
    #[default]
    Rotate,
    Flip,
}

impl Turns {
    pub const ALL: [Turns; 3] = [Turns::Fixed, Turns::Rotate, Turns::Flip];
    pub const KEYWORDS: &[&str] = &["fixed", "rotate", "flip"];

    fn count(self) -> u8 {
        [1, 4, 8][self as usize]
    }

    pub fn orientations(self) -> impl Iterator<Item = Orientation> {
        (0..self.count()).map(Orientation)
    }

    pub fn allows(self, orientation: Orientation) -> bool {
        orientation.0 < self.count()
    }
}
