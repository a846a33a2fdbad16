//! The core, which is the board that relics are packed on, and the relics that the player holds.

use super::fight::BOARD;
use super::{Kind, Kit, Law, Mask, Refusal, Relic};
use crate::logic::chips::{self, Cells, Entry, Level, Placement, Shape, Turns};
use crate::logic::grid::{Bounds, Pos};
use crate::logic::history::History;

/// More pieces than the largest core and a haul can hold together.
pub const MAX_PIECES: usize = 72;
/// The most strikers that may lie on a core.
pub const MAX_STRIKERS: usize = 4;

/// What each tempering adds to a striker's damage.
pub const TEMPER_DAMAGE: u32 = 7;
/// Tempering grows no relic beyond this many cells.
const LARGEST_RELIC: u32 = 9;

/// A relic that the player holds, in the shape in which it was dug out, cut or tempered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub relic: &'static Relic,
    pub shape: Shape,
    /// How often it has been tempered.
    pub tempers: u32,
}

/// A piece as it lies on the core.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Laid {
    pub relic: &'static Relic,
    pub cells: Mask,
    pub pip: Pos,
    pub tempers: u32,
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
        Piece::new(relic, relic.shape)
    }

    pub fn new(relic: &'static Relic, shape: Shape) -> Piece {
        Piece { relic, shape, tempers: 0 }
    }

    /// The piece that is made of `cells`. Returns `None` unless they hold the pip, are joined, and are enough.
    pub fn from_cells(relic: &'static Relic, cells: Mask, pip: Pos) -> Option<Piece> {
        if !cells.contains(pip) || (cells.count() as usize) < relic.fewest_cells() {
            return None;
        }
        let shape = Shape::new(&cells.cells().collect::<Vec<_>>(), Some(pip)).ok()?;
        Some(Piece::new(relic, shape))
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
        let Piece { relic, ref shape, tempers } = self.pieces[placement.entry];
        let cells = shape.cells().iter().map(|&cell| placement.orientation.apply(cell) + placement.at);
        Laid { relic, cells: Mask::of(cells), pip: placement.at, tempers }
    }

    pub fn kit(&self) -> Kit {
        self.kit_with(self.placed())
    }

    /// The kit that the core would give if it held `placed`.
    pub fn kit_with(&self, placed: &[Placement]) -> Kit {
        let laid = placed.iter().map(|&placement| self.laid(placement)).collect();
        Kit::new(Mask::of(self.sockets.iter()), laid, self.laws.clone())
    }

    fn placement_on(&self, cell: Pos) -> Option<Placement> {
        self.placed().iter().copied().find(|&placement| self.laid(placement).cells.contains(cell))
    }

    /// The entry of the piece that lies on `cell`.
    pub fn entry_on(&self, cell: Pos) -> Option<usize> {
        Some(self.placement_on(cell)?.entry)
    }

    /// The entries of the pieces that are not on the core.
    pub fn loose(&self) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(|&entry| self.placed().iter().all(|placement| placement.entry != entry))
    }

    /// The ore that melting the loose pieces would give.
    pub fn loose_ore(&self) -> u32 {
        self.ore_yield() * self.loose().map(|entry| self.pieces[entry].ore()).sum::<u32>()
    }

    /// What the ore from digging and melting is multiplied by.
    pub(super) fn ore_yield(&self) -> u32 {
        if self.laws.contains(&Law::RichFloors) { 2 } else { 1 }
    }

    pub fn has_too_many_strikers(&self, placed: &[Placement]) -> bool {
        placed.iter().filter(|placement| self.pieces[placement.entry].relic.is_striker()).count()
            > MAX_STRIKERS
    }

    /// Whether any step of the undo history breaks the limit on strikers, which only a damaged save can do.
    pub fn has_ever_had_too_many_strikers(&self) -> bool {
        self.history.snapshots().iter().any(|placed| self.has_too_many_strikers(placed))
    }

    /// Empties the core, and packs one piece just as `laid` lies on another core, if it can lie like that here.
    pub fn pack_like(&mut self, laid: Laid) {
        for entry in 0..self.pieces.len() {
            for orientation in Turns::Flip.orientations() {
                let placement = Placement { entry, orientation, at: laid.pip };
                if self.laid(placement) == laid {
                    self.pack(chips::Command::Arrange(vec![placement])).ok();
                    return;
                }
            }
        }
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

    /// Drops one piece, and with it the undo history.
    pub(super) fn remove(&mut self, entry: usize) {
        self.lift(entry);
        let mut placed = self.placed().to_vec();
        for placement in placed.iter_mut().filter(|placement| placement.entry > entry) {
            placement.entry -= 1;
        }
        self.pieces.remove(entry);
        self.history = History::new(placed);
    }

    /// The cells on which a socket can be added.
    pub fn room_to_grow(&self) -> Mask {
        Mask::of(self.sockets.iter()).around()
    }

    /// The core with `cell` cut off the piece that lies there, if what is left can still be kept.
    pub fn after_cut(&self, cell: Pos) -> Option<Core> {
        let placement = self.placement_on(cell)?;
        self.with_piece_on(self.laid(placement).cells & !Mask::one(cell), placement)
    }

    /// The cells by which the piece on `on` can be grown. Growing a keystone would be of no use.
    pub fn room_to_temper(&self, on: Pos) -> Mask {
        match self.placement_on(on).map(|placement| self.laid(placement)) {
            Some(laid) if laid.relic.kind() != Kind::Keystone && laid.cells.count() < LARGEST_RELIC => {
                let fits_the_gem_board = |&cell: &Pos| {
                    let grown = Bounds::around(laid.cells.cells().chain([cell]));
                    grown.width <= BOARD.width && grown.height <= BOARD.height
                };
                Mask::of(laid.cells.around().cells().filter(fits_the_gem_board))
            }
            _ => Mask::NONE,
        }
    }

    /// The core with the piece on `on` grown by `cell`. Unless that is an empty socket, the piece comes off the core.
    pub fn after_tempering(&self, on: Pos, cell: Pos) -> Option<Core> {
        let placement = self.placement_on(on).filter(|_| self.room_to_temper(on).contains(cell))?;
        let mut core = self.with_piece_on(self.laid(placement).cells | Mask::one(cell), placement)?;
        core.pieces[placement.entry].tempers += 1;
        if !self.kit().empty_sockets().contains(cell) {
            core.lift(placement.entry);
        }
        Some(core)
    }

    /// Takes a piece off the core. This cannot be undone.
    pub(super) fn lift(&mut self, entry: usize) {
        let mut placed = self.placed().to_vec();
        placed.retain(|placement| placement.entry != entry);
        self.history = History::new(placed);
    }

    /// The core with the piece of `placement` reshaped to lie on `cells`, if it can be kept in that shape.
    fn with_piece_on(&self, cells: Mask, placement: Placement) -> Option<Core> {
        let mut core = self.clone();
        let piece = &mut core.pieces[placement.entry];
        piece.shape = Piece::from_cells(piece.relic, cells, placement.at)?.shape;
        // The new shape was taken from the cells as they lie, so it needs no turning.
        let unturned = Placement { orientation: chips::Orientation::default(), ..placement };
        let placed = self.placed().iter().map(|&other| if other == placement { unturned } else { other });
        core.history = History::new(placed.collect());
        Some(core)
    }
}
