//! The floor under the gems: buried relics, and the rock that covers them.

use rand::seq::IndexedRandom;

use super::BOARD;
use crate::logic::chips::{Shape, Turns};
use crate::logic::expedition::{Mask, Piece, Relic};
use crate::logic::grid::{Grid, Pos};
use crate::logic::rng::Rng;

/// A relic starts under this many layers of rock. With fewer, relics come out by luck and digging is no decision.
pub const LAYERS: u8 = 3;
/// A pip lies deeper, so that a relic is seldom won without aiming for it.
pub const PIP_LAYERS: u8 = 4;
const PICKS_FOR_AN_ORE: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    pub buried: Vec<Buried>,
    /// The layers of rock on each cell. Only the cells of buried relics have any.
    pub rock: Grid<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Buried {
    pub relic: &'static Relic,
    pub cells: Mask,
    pub pip: Pos,
    /// The index of the player's own striker, if this is one that the enemy has seized.
    pub seized: Option<usize>,
}

/// What the player takes from a won fight.
#[derive(Debug, PartialEq)]
pub struct Haul {
    pub pieces: Vec<Piece>,
    /// One ore for each bare cell that is not part of a piece, and some for the picks that were not used.
    pub ore: u32,
}

impl Default for Floor {
    fn default() -> Floor {
        Floor { buried: Vec::new(), rock: Grid::from_fn(BOARD.width, BOARD.height, |_| 0) }
    }
}

impl Floor {
    /// Chooses at random where `shape` could be buried. It keeps clear of other relics if it can, so that their
    /// outlines are easy to tell apart.
    pub fn find_room(&self, relic: &'static Relic, shape: &Shape, rng: &mut Rng) -> Option<Buried> {
        let mut places = Vec::new();
        for orientation in Turns::Flip.orientations() {
            let turned = shape.turned(orientation);
            for pip in BOARD.cells() {
                if turned.cells().iter().all(|&step| BOARD.contains(pip + step)) {
                    let cells = Mask::of(turned.cells().iter().map(|&step| pip + step));
                    places.push(Buried { relic, cells, pip, seized: None });
                }
            }
        }
        let taken = self.relic_cells();
        places.retain(|place| !place.cells.meets(taken));
        if places.iter().any(|place| !place.cells.meets(taken.around())) {
            places.retain(|place| !place.cells.meets(taken.around()));
        }
        places.choose(rng).copied()
    }

    pub fn bury(&mut self, buried: Buried, layers: u8) {
        for cell in buried.cells.cells() {
            self.rock[cell] = layers;
        }
        self.buried.push(buried);
    }

    fn relic_cells(&self) -> Mask {
        self.buried.iter().fold(Mask::NONE, |cells, buried| cells | buried.cells)
    }

    /// The cells that still have rock on them.
    pub fn covered(&self) -> Mask {
        Mask::of(self.relic_cells().cells().filter(|&cell| self.rock[cell] > 0))
    }

    /// The cells of buried relics that have no rock left.
    pub fn bare(&self) -> Mask {
        self.relic_cells() & !self.covered()
    }

    pub fn buried_at(&self, cell: Pos) -> Option<&Buried> {
        self.buried.iter().find(|buried| buried.cells.contains(cell))
    }

    pub fn is_whole(&self, buried: &Buried) -> bool {
        !buried.cells.meets(self.covered())
    }

    /// The bare cells of a relic that are joined to its pip. They are the shape in which it would come out.
    pub fn dug_out(&self, buried: &Buried) -> Mask {
        (buried.cells & self.bare()).joined_to(buried.pip)
    }

    /// The piece that the player would keep of a relic if the digging ended now.
    pub fn piece_of(&self, buried: &Buried) -> Option<Piece> {
        Piece::from_cells(buried.relic, self.dug_out(buried), buried.pip)
    }

    /// The fewest picks that would win a relic, or one more cell of it. It is `u32::MAX` if it is whole.
    pub fn picks_to_gain(&self, buried: &Buried) -> u32 {
        let wanted = (self.dug_out(buried).count() + 1).max(buried.relic.fewest_cells() as u32);
        self.picks_to_reach(wanted, Mask::NONE, buried)
    }

    /// Tries every way to grow `piece` to `wanted` cells. Relics are small, so there are few.
    fn picks_to_reach(&self, wanted: u32, piece: Mask, buried: &Buried) -> u32 {
        if piece.count() >= wanted {
            return piece.cells().map(|cell| u32::from(self.rock[cell])).sum();
        }
        let next = if piece.is_empty() { Mask::one(buried.pip) } else { piece.around() & buried.cells };
        let picks_with = |cell| self.picks_to_reach(wanted, piece | Mask::one(cell), buried);
        next.cells().map(picks_with).min().unwrap_or(u32::MAX)
    }

    /// What the player takes if they stop digging with `picks` left.
    pub fn haul(&self, picks: u32) -> Haul {
        let pieces: Vec<Piece> = self.buried.iter().filter_map(|buried| self.piece_of(buried)).collect();
        let kept_cells: u32 = pieces.iter().map(|piece| piece.shape.size() as u32).sum();
        Haul { pieces, ore: self.bare().count() - kept_cells + picks / PICKS_FOR_AN_ORE }
    }

    /// Takes the player's own striker out of the floor, if the enemy had buried one.
    pub(super) fn free_striker(&mut self) {
        for buried in self.buried.extract_if(.., |buried| buried.seized.is_some()) {
            for cell in buried.cells.cells() {
                self.rock[cell] = 0;
            }
        }
    }
}
