//! A level: a board of sockets, a stock of fragments, a turn rule, caps and clues.

use super::{Cells, Clue, Clues, Enamel, Orientation, Position, Shape, Stats, Turns};
use crate::logic::grid::Pos;
use crate::logic::history::History;
use crate::logic::order::Order;
use crate::logic::search::Work;

pub const MAX_FRAGMENTS: u32 = 1000;
pub const MAX_NAME_CHARS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub board: Cells,
    pub turns: Turns,
    /// For each stat, the most points that count towards the score.
    pub caps: Stats,
    pub stock: Vec<Entry>,
    pub clues: Clues,
}

/// Interchangeable copies of one fragment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub shape: Shape,
    pub count: u32,
    pub stats: Stats,
    pub colour: Option<Enamel>,
}

impl Entry {
    pub fn plain(shape: Shape) -> Entry {
        Entry { shape, count: 1, stats: Stats::default(), colour: None }
    }
}

/// A fragment on the board: a copy of the stock's `entry`, turned to `orientation`, with its origin on `at`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub entry: usize,
    pub orientation: Orientation,
    pub at: Pos,
}

/// All the places where a fragment may lie in one orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Places {
    pub outline: Shape,
    /// Where the outline's first cell may go.
    pub spots: Cells,
}

impl Places {
    /// The spots from which the outline covers only `free` sockets.
    pub fn spots_within(&self, free: Cells) -> Cells {
        self.spots.intersection(self.outline.spots(free))
    }

    /// The cells that the outline covers when its first cell is on `spot`.
    pub fn cells_from(&self, spot: Pos) -> impl Iterator<Item = Pos> {
        self.outline.cells().iter().map(move |&cell| cell + spot)
    }
}

impl Level {
    /// This level with only the `free` sockets, and with `left[entry]` copies of each entry.
    pub fn reduced_to(&self, free: Cells, left: &[u32]) -> Level {
        let mut rest = Level { board: free, ..self.clone() };
        for (entry, &copies) in rest.stock.iter_mut().zip(left) {
            entry.count = copies;
        }
        rest
    }

    pub fn new(board: Cells, turns: Turns, stock: Vec<Entry>) -> Level {
        Level { name: String::new(), board, turns, caps: Stats::NO_CAPS, stock, clues: Clues::default() }
    }

    /// The sockets that `placement` covers.
    pub fn cells(&self, placement: Placement) -> impl Iterator<Item = Pos> {
        let cells = self.stock[placement.entry].shape.cells().iter();
        cells.map(move |&cell| placement.orientation.apply(cell) + placement.at)
    }

    /// The first clue that `placement` breaks, if there is one.
    pub fn broken_clue(&self, placement: Placement) -> Option<Clue> {
        let covers = |socket: Pos| self.cells(placement).any(|cell| cell == socket);
        let colour = self.stock[placement.entry].colour;
        let mut near = self.cells(placement).flat_map(|cell| self.clues.on(cell));
        near.find(|clue| !clue.allows(covers, placement.at, colour))
    }

    /// Every legal placement of `entry` on the empty board, grouped by outline. Two orientations that cover
    /// the same sockets count as one placement, which is legal if either obeys the clues.
    pub fn places(&self, entry: usize) -> Vec<Places> {
        let mut all: Vec<Places> = Vec::new();
        for orientation in self.turns.orientations() {
            let shape = self.stock[entry].shape.turned(orientation);
            let outline = shape.outline();
            let spots = self.obeying_clues(outline.spots(self.board), &shape, self.stock[entry].colour);
            match all.iter_mut().find(|known| known.outline == outline) {
                Some(known) => known.spots = known.spots.union(spots),
                None => all.push(Places { outline, spots }),
            }
        }
        all.order_by_key(|places| places.outline);
        all
    }

    /// The `spots` where the first cell of `shape` can go without breaking a clue.
    fn obeying_clues(&self, mut spots: Cells, shape: &Shape, colour: Option<Enamel>) -> Cells {
        for &clue in self.clues.all() {
            // Only a fragment that covers a clue's first socket, or either end of a bond, can break it. So each
            // cell of the shape is tried on those sockets.
            let sockets = clue.sockets();
            let count = if matches!(clue, Clue::Bond(_)) { 2 } else { 1 };
            for &socket in &sockets[..count] {
                for &cell in shape.cells() {
                    let origin = socket - cell;
                    let spot = origin + shape.cells()[0];
                    let covers = |other: Pos| shape.cells().contains(&(other - origin));
                    if spots.contains(spot) && !clue.allows(covers, origin, colour) {
                        spots.set(spot, false);
                    }
                }
            }
        }
        spots
    }

    /// About what one call of [`Level::places`] costs.
    pub fn work_of_listing_places(&self) -> Work {
        100 + 12 * self.clues.all().len() as Work
    }

    /// A legal placement of `entry` that covers exactly `cells`.
    pub fn placement_on(&self, entry: usize, cells: Cells) -> Option<Placement> {
        let first = cells.iter().next()?;
        let shape = self.stock[entry].shape;
        for orientation in self.turns.orientations() {
            let placement =
                Placement { entry, orientation, at: first - shape.turned(orientation).cells()[0] };
            if self.cells(placement).collect::<Cells>() == cells && self.broken_clue(placement).is_none() {
                return Some(placement);
            }
        }
        None
    }

    /// The orientations of `turns` that map the board and its clues onto themselves.
    pub fn symmetries(&self, turns: Turns) -> Vec<Orientation> {
        let frame = self.board.bounds();
        let is_symmetry = |turn: &Orientation| {
            turn.within(frame, self.board) == self.board && self.clues.have_symmetry(*turn, frame)
        };
        turns.orientations().filter(is_symmetry).collect()
    }

    /// Whether the level needs version 2 of the file and code formats.
    pub fn has_clues_or_colours(&self) -> bool {
        !self.clues.is_empty() || self.stock.iter().any(|entry| entry.colour.is_some())
    }

    /// Whether every position in `history` is legal on this level.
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

    /// The sum of the four stats of `placed`, each limited by its cap.
    pub fn score(&self, placed: &[Placement]) -> u32 {
        self.totals(placed).capped(self.caps).total()
    }
}
