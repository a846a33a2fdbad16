//! The stones on the board, and what lies along the four lines through every cell.
//!
//! A side is an index: 0 for X and 1 for O. A direction is an index from 0 to 3.

use super::cells::{CELLS, Cell, CellSet, along, cell_at};
use super::shape::{BLOCKED, Digit, Key, OWN, Shape, Shapes};
use crate::logic::grid::Bounds;
use crate::logic::tictactoe::Rules;

pub struct Lines {
    pub shapes: Shapes,
    /// The cells of the board, without the border.
    pub cells: Vec<Cell>,
    /// The stones of each side.
    pub stones: [CellSet; 2],
    /// False for stones and for the border.
    is_empty: Box<[bool; CELLS]>,
    /// The surroundings of each cell, indexed by cell, direction and side.
    keys: Box<[[[Key; 2]; 4]; CELLS]>,
}

impl Lines {
    /// Makes an empty board. Returns `None` if lines are too long for the tables.
    pub fn new(rules: Rules) -> Option<Lines> {
        let shapes = Shapes::new(rules)?;
        let cells: Vec<Cell> = Bounds::sized(rules.size, rules.size).cells().map(cell_at).collect();
        let mut is_empty = Box::new([false; CELLS]);
        for &cell in &cells {
            is_empty[cell] = true;
        }
        // The edge of the board blocks a line as a stone of the opponent does.
        let mut keys = Box::new([[[0; 2]; 4]; CELLS]);
        for &cell in &cells {
            for direction in 0..4 {
                let is_off = |digit: &&Digit| !is_empty[along(cell, direction, digit.distance)];
                let key = shapes.digits.iter().filter(is_off).map(|digit| BLOCKED * digit.place).sum();
                keys[cell][direction] = [key; 2];
            }
        }
        Some(Lines { shapes, cells, stones: Default::default(), is_empty, keys })
    }

    pub fn put(&mut self, stone: Cell, side: usize) {
        self.is_empty[stone] = false;
        self.stones[side].toggle(stone);
        self.add_to_keys(stone, digits_of_stone(side));
    }

    pub fn remove(&mut self, stone: Cell, side: usize) {
        self.is_empty[stone] = true;
        self.stones[side].toggle(stone);
        let [for_x, for_o] = digits_of_stone(side);
        self.add_to_keys(stone, [for_x.wrapping_neg(), for_o.wrapping_neg()]);
    }

    /// Keys change on stones and on the border too, where nothing reads them. That is quicker than asking of each
    /// cell whether it is empty, because the processor cannot predict the answer.
    fn add_to_keys(&mut self, stone: Cell, [for_x, for_o]: [Key; 2]) {
        for &Digit { distance, place } in &self.shapes.digits {
            let (for_x, for_o) = (for_x.wrapping_mul(place), for_o.wrapping_mul(place));
            for direction in 0..4 {
                // Seen from this cell, the stone lies at `distance`.
                let keys = &mut self.keys[along(stone, direction, -distance)][direction];
                *keys = [keys[0].wrapping_add(for_x), keys[1].wrapping_add(for_o)];
            }
        }
    }

    #[inline(always)]
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.is_empty[cell]
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(|&cell| self.is_empty[cell])
    }

    /// The keys of one line through `cell`, indexed by side.
    #[inline(always)]
    pub fn keys(&self, cell: Cell, direction: usize) -> [Key; 2] {
        self.keys[cell][direction]
    }

    /// What a stone of `side` on `cell` would make in each direction.
    #[inline(always)]
    pub fn shapes(&self, cell: Cell, side: usize) -> [Shape; 4] {
        let [a, b, c, d] = &self.keys[cell];
        [self.shapes.of(a[side]), self.shapes.of(b[side]), self.shapes.of(c[side]), self.shapes.of(d[side])]
    }
}

/// The digit that a stone of `side` puts in the keys around it, indexed by the side that a key belongs to.
fn digits_of_stone(side: usize) -> [Key; 2] {
    if side == 0 { [OWN, BLOCKED] } else { [BLOCKED, OWN] }
}
