//! A puzzle: a board, a stock and a turn rule.

use super::{Cells, Orientation, Position, Shape, Stats, Turns};
use crate::logic::grid::Pos;
use crate::logic::history::History;

pub const MAX_FRAGMENTS: u32 = 1000;
pub const MAX_NAME_CHARS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub board: Cells,
    pub turns: Turns,
    pub caps: Stats,
    pub stock: Vec<Entry>,
}

/// Interchangeable copies of one fragment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub shape: Shape,
    pub count: u32,
    pub stats: Stats,
}

impl Entry {
    pub fn plain(shape: Shape) -> Entry {
        Entry { shape, count: 1, stats: Stats::default() }
    }
}

/// A copy of the stock's `entry`, with its origin on `at`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub entry: usize,
    pub orientation: Orientation,
    pub at: Pos,
}

impl Level {
    pub fn new(board: Cells, turns: Turns, stock: Vec<Entry>) -> Level {
        Level { name: String::new(), board, turns, caps: Stats::NO_CAPS, stock }
    }

    pub fn cells(&self, placement: Placement) -> impl Iterator<Item = Pos> {
        let cells = self.stock[placement.entry].shape.cells().iter();
        cells.map(move |&cell| placement.orientation.apply(cell) + placement.at)
    }

    /// The placement of `entry` that covers exactly `cells`.
    pub fn placement_on(&self, entry: usize, cells: Cells) -> Option<Placement> {
        let first = cells.iter().next()?;
        let shape = self.stock[entry].shape;
        let candidates = self.turns.orientations().map(|orientation| Placement {
            entry,
            orientation,
            at: first - shape.turned(orientation).cells()[0],
        });
        candidates.into_iter().find(|&placement| self.cells(placement).collect::<Cells>() == cells)
    }

    /// Whether every snapshot obeys the rules.
    pub fn allows_all(&self, history: &History<Vec<Placement>>) -> bool {
        history.snapshots().iter().all(|placed| Position::new(self, placed).is_ok())
    }

    pub fn fragment_count(&self) -> u32 {
        self.stock.iter().map(|entry| entry.count).sum()
    }

    /// The number of cells in the whole stock.
    pub fn stock_area(&self) -> usize {
        self.stock.iter().map(|entry| entry.shape.size() * entry.count as usize).sum()
    }

    pub fn has_stats(&self) -> bool {
        self.stock.iter().any(|entry| entry.stats != Stats::default())
    }

    pub fn totals(&self, placed: &[Placement]) -> Stats {
        placed.iter().map(|placement| self.stock[placement.entry].stats).sum()
    }

    pub fn score(&self, placed: &[Placement]) -> u32 {
        self.totals(placed).capped(self.caps).total()
    }
}
