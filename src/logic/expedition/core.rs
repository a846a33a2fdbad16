//! The board that relics are packed on, with those that the player holds.

use super::{Laid, Layout, Mask, Relic};
use crate::logic::chips::{self, Cells, Entry, Level, Move, Placement, Shape, Turns};
use crate::logic::grid::Pos;
use crate::logic::history::History;

/// One on each socket of the frame, with spares and offers.
pub const MAX_PIECES: usize = 72;

/// It keeps its own shape, which a smith may trim and a later release may not change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub relic: &'static Relic,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Core {
    pub sockets: Cells,
    /// Placed or not. A placement's entry is an index into these.
    pub pieces: Vec<Piece>,
    pub history: History<Vec<Placement>>,
}

impl Piece {
    pub fn of(relic: &'static Relic) -> Piece {
        Piece { relic, shape: relic.shape }
    }
}

impl Core {
    pub fn new(sockets: Cells) -> Core {
        Core { sockets, pieces: Vec::new(), history: History::new(Vec::new()) }
    }

    pub fn placed(&self) -> &[Placement] {
        self.history.now()
    }

    /// As a Chips level, whose rules of placing it follows.
    pub fn level(&self) -> Level {
        Level::new(
            self.sockets,
            Turns::Flip,
            self.pieces.iter().map(|piece| Entry::plain(piece.shape)).collect(),
        )
    }

    pub fn cells_of(&self, placement: Placement) -> Mask {
        let cells = self.pieces[placement.entry].shape.cells().iter();
        Mask::of(cells.map(|&cell| placement.orientation.apply(cell) + placement.at))
    }

    pub fn layout(&self) -> Layout {
        self.layout_of(self.placed())
    }

    pub fn layout_of(&self, placed: &[Placement]) -> Layout {
        let lay = |&placement: &Placement| Laid {
            relic: self.pieces[placement.entry].relic,
            cells: self.cells_of(placement),
        };
        Layout { sockets: Mask::of(self.sockets.iter()), laid: placed.iter().map(lay).collect() }
    }

    pub fn is_placed(&self, entry: usize) -> bool {
        self.placed().iter().any(|placement| placement.entry == entry)
    }

    /// The piece that lies on `cell`.
    pub fn entry_on(&self, cell: Pos) -> Option<usize> {
        self.placed()
            .iter()
            .find(|&&placement| self.cells_of(placement).contains(cell))
            .map(|placement| placement.entry)
    }

    pub fn loose(&self) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(|&entry| !self.is_placed(entry))
    }

    /// Of the entries from `first_offer` on, one at most lies on the core: placing another takes it back.
    pub fn pack(
        &mut self,
        command: chips::Command,
        first_offer: usize,
    ) -> Result<Vec<chips::Event>, chips::Refusal> {
        let is_offer = |placement: &Placement| placement.entry >= first_offer;
        let command = match command {
            chips::Command::Play(Move::Place(new)) if is_offer(&new) => {
                let own = self.placed().iter().copied().filter(|placement| !is_offer(placement));
                chips::Command::Arrange(own.chain([new]).collect())
            }
            chips::Command::Arrange(placed)
                if placed.iter().filter(|placement| is_offer(placement)).count() > 1 =>
            {
                return Err(chips::Refusal::NoneLeft);
            }
            other => other,
        };
        command.apply(&self.level(), &mut self.history)
    }

    /// Leaves behind what is neither placed nor among the `spares`. That cannot be undone.
    pub fn keep(&mut self, spares: &[usize]) {
        let mut placed = self.placed().to_vec();
        let kept = placed.iter().map(|placement| placement.entry).chain(spares.iter().copied());
        self.pieces = kept.map(|entry| self.pieces[entry]).collect();
        for (entry, placement) in placed.iter_mut().enumerate() {
            placement.entry = entry;
        }
        self.history = History::new(placed);
    }

    /// Where a socket can be added, once the `added` ones have been.
    pub fn room_to_grow(&self, added: &[Pos]) -> Mask {
        Mask::of(self.sockets.iter().chain(added.iter().copied())).around()
    }

    /// The core with `cell` cut off the relic on it, if that leaves the relic in one piece.
    pub fn trimmed(&self, cell: Pos) -> Option<Core> {
        let mut placed = self.placed().to_vec();
        let placement = placed.iter_mut().find(|placement| self.cells_of(**placement).contains(cell))?;
        let rest: Cells = self.cells_of(*placement).cells().filter(|&other| other != cell).collect();
        let mut core = self.clone();
        core.pieces[placement.entry].shape = Shape::covering(rest).ok()?;
        *placement = core.level().placement_on(placement.entry, rest)?;
        core.history = History::new(placed);
        Some(core)
    }
}
