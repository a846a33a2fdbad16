//! The core, which is the board that relics are packed on, and the relics that the player holds.

use super::{Kit, Law, Mask, Refusal, Relic};
use crate::logic::chips::{self, Cells, Entry, Level, Placement, Shape, Turns};
use crate::logic::grid::Pos;
use crate::logic::history::History;

/// More pieces than the largest core and a haul can hold together.
pub const MAX_PIECES: usize = 72;
/// The most strikers that may lie on a core.
pub const MAX_STRIKERS: usize = 4;

/// A relic that the player holds, in the shape in which it was dug out or cut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub relic: &'static Relic,
    pub shape: Shape,
}

/// A piece as it lies on the core.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Laid {
    pub relic: &'static Relic,
    pub cells: Mask,
    pub pip: Pos,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Core {
    pub sockets: Cells,
    /// The pieces on the core and beside it. A placement's entry is an index into these.
    pub pieces: Vec<Piece>,
    pub history: History<Vec<Placement>>,
    /// The laws that hold whatever is packed. They come from the core's design, the rank and bargains.
    pub laws: Vec<Law>,
}

impl Piece {
    pub fn whole(relic: &'static Relic) -> Piece {
        Piece { relic, shape: relic.shape }
    }

    /// The piece that is made of `cells`. Returns `None` unless they hold the pip, are joined, and are enough.
    pub fn from_cells(relic: &'static Relic, cells: Mask, pip: Pos) -> Option<Piece> {
        if !cells.contains(pip) || (cells.count() as usize) < relic.fewest_cells() {
            return None;
        }
        let shape = Shape::new(&cells.cells().collect::<Vec<_>>(), Some(pip)).ok()?;
        Some(Piece { relic, shape })
    }

    /// The ore that melting the piece gives, which is one for each cell.
    pub fn ore(&self) -> u32 {
        self.shape.size() as u32
    }
}

impl Core {
    pub fn new(sockets: Cells) -> Core {
        Core { sockets, pieces: Vec::new(), history: History::new(Vec::new()), laws: Vec::new() }
    }

    pub fn placed(&self) -> &[Placement] {
        self.history.now()
    }

    /// The core as a level of Chips, whose rules of placing it follows.
    pub fn level(&self) -> Level {
        let stock = self.pieces.iter().map(|piece| Entry::plain(piece.shape)).collect();
        Level::new(self.sockets, Turns::Flip, stock)
    }

    pub fn laid(&self, placement: Placement) -> Laid {
        let Piece { relic, shape } = &self.pieces[placement.entry];
        let cells = shape.cells().iter().map(|&cell| placement.orientation.apply(cell) + placement.at);
        Laid { relic, cells: Mask::of(cells), pip: placement.at }
    }

    pub fn kit(&self) -> Kit {
        self.kit_with(self.placed())
    }

    /// The kit that the core would give if it held `placed`.
    pub fn kit_with(&self, placed: &[Placement]) -> Kit {
        let laid = placed.iter().map(|&placement| self.laid(placement)).collect();
        Kit::new(Mask::of(self.sockets.iter()), laid, self.laws.clone())
    }

    /// The entry of the piece that lies on `cell`.
    pub fn entry_on(&self, cell: Pos) -> Option<usize> {
        let placement = self.placed().iter().find(|&&placement| self.laid(placement).cells.contains(cell))?;
        Some(placement.entry)
    }

    /// The entries of the pieces that are not on the core.
    pub fn loose(&self) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(|&entry| self.placed().iter().all(|placement| placement.entry != entry))
    }

    /// The ore that melting the loose pieces would give.
    pub fn loose_ore(&self) -> u32 {
        self.loose().map(|entry| self.pieces[entry].ore()).sum()
    }

    pub fn has_too_many_strikers(&self, placed: &[Placement]) -> bool {
        placed.iter().filter(|placement| self.pieces[placement.entry].relic.is_striker()).count()
            > MAX_STRIKERS
    }

    pub(super) fn pack(&mut self, command: chips::Command) -> Result<Vec<chips::Event>, Refusal> {
        let mut history = self.history.clone();
        let events = command.apply(&self.level(), &mut history).map_err(Refusal::Packing)?;
        if self.has_too_many_strikers(history.now()) {
            return Err(Refusal::TooManyStrikers);
        }
        self.history = history;
        Ok(events)
    }

    /// Drops the loose pieces, and with them the undo history.
    pub(super) fn melt_loose(&mut self) {
        let mut placed = self.placed().to_vec();
        self.pieces = placed.iter().map(|placement| self.pieces[placement.entry]).collect();
        for (entry, placement) in placed.iter_mut().enumerate() {
            placement.entry = entry;
        }
        self.history = History::new(placed);
    }

    /// The cells on which a socket can be added.
    pub fn room_to_grow(&self) -> Mask {
        Mask::of(self.sockets.iter()).around()
    }

    /// The core with `cell` cut off the piece that lies there, if what is left can still be kept.
    pub fn after_cut(&self, cell: Pos) -> Option<Core> {
        let mut placed = self.placed().to_vec();
        let placement = placed.iter_mut().find(|placement| self.laid(**placement).cells.contains(cell))?;
        let Laid { relic, cells, pip } = self.laid(*placement);
        let mut core = self.clone();
        core.pieces[placement.entry] = Piece::from_cells(relic, cells & !Mask::one(cell), pip)?;
        // The new shape was taken from the cells as they lie, so it needs no turning.
        placement.orientation = chips::Orientation::default();
        core.history = History::new(placed);
        Some(core)
    }
}
