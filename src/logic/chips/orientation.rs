//! The eight ways a fragment can lie, and which of them a level allows.

use super::Cells;
use crate::logic::grid::{Bounds, Pos, pos};

const QUARTER_TURNS: u8 = 0b011;
const MIRRORED: u8 = 0b100;

/// A fragment is first mirrored left to right, if the `MIRRORED` bit is set. It is then turned clockwise by
/// the number of quarter turns in the two low bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Orientation(u8);

impl Orientation {
    pub fn from_index(index: u32) -> Option<Self> {
        if index < 8 { Some(Orientation(index as u8)) } else { None }
    }

    pub fn index(self) -> u32 {
        self.0.into()
    }

    /// Where `cell` goes when a fragment is turned this way about its origin.
    pub fn apply(self, cell: Pos) -> Pos {
        let Pos { x, y } = if self.0 & MIRRORED == 0 { cell } else { pos(-cell.x, cell.y) };
        match self.0 & QUARTER_TURNS {
            0 => pos(x, y),
            1 => pos(-y, x),
            2 => pos(-x, -y),
            _ => pos(y, -x),
        }
    }

    /// Turned a further quarter clockwise.
    pub fn rotated(self) -> Self {
        let quarter_turns = ((self.0 & QUARTER_TURNS) + 1) % 4;
        Orientation((self.0 & MIRRORED) | quarter_turns)
    }

    /// Mirrored left to right, as it now lies.
    pub fn flipped(self) -> Self {
        // In a mirror, the clockwise turns that have been made become anticlockwise ones.
        let quarter_turns = (4 - (self.0 & QUARTER_TURNS)) % 4;
        let mirrored = (self.0 & MIRRORED) ^ MIRRORED;
        Orientation(mirrored | quarter_turns)
    }

    /// Where `cells` end up when the rectangle `frame` is turned and put back on its corner.
    pub fn within(self, frame: Bounds, cells: Cells) -> Cells {
        cells.iter().map(|cell| self.cell_within(frame, cell)).collect()
    }

    /// Like [`Orientation::within`], for one cell.
    pub fn cell_within(self, frame: Bounds, cell: Pos) -> Pos {
        let far_corner = frame.corner + pos(frame.width - 1, frame.height - 1);
        let turned = Bounds::around([frame.corner, far_corner].map(|corner| self.apply(corner)));
        self.apply(cell) - turned.corner + frame.corner
    }
}

/// A level's turn rule: whether its fragments stay as they are, may be rotated, or may also be flipped.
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

    /// Whether this rule allows everything that `other` does. A level that allows flips also allows rotations.
    pub fn includes(self, other: Turns) -> bool {
        self >= other
    }

    /// The rule allows the orientations whose index is below this number.
    fn count(self) -> u8 {
        match self {
            Turns::Fixed => 1,
            Turns::Rotate => 4,
            Turns::Flip => 8,
        }
    }

    pub fn orientations(self) -> impl Iterator<Item = Orientation> {
        (0..self.count()).map(Orientation)
    }

    pub fn allows(self, orientation: Orientation) -> bool {
        orientation.0 < self.count()
    }
}
