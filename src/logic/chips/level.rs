//! A puzzle: a board, a stock, a turn rule and clues.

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

/// A copy of the stock's `entry`, with its origin on `at`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub entry: usize,
    pub orientation: Orientation,
    pub at: Pos,
}

/// Where a fragment may lie one way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Places {
    pub outline: Shape,
    /// Where the outline's first cell may go.
    pub spots: Cells,
}

impl Places {
    /// Those that need only `free` sockets.
    pub fn spots_within(&self, free: Cells) -> Cells {
        self.spots.intersection(self.outline.spots(free))
    }

    pub fn cells_from(&self, spot: Pos) -> impl Iterator<Item = Pos> {
        self.outline.cells().iter().map(move |&cell| cell + spot)
    }
}

impl Level {
    /// With only the `free` sockets, and so many copies `left` of each entry.
    pub fn reduced_to(&self, free: Cells, left: &[u32]) -> Level {
        let mut rest = Level { board: free, ..self.clone() };
        rest.stock.iter_mut().zip(left).for_each(|(entry, &left)| entry.count = left);
        rest
    }

    pub fn new(board: Cells, turns: Turns, stock: Vec<Entry>) -> Level {
        Level { name: String::new(), board, turns, caps: Stats::NO_CAPS, stock, clues: Clues::default() }
    }

    pub fn cells(&self, placement: Placement) -> impl Iterator<Item = Pos> {
        let cells = self.stock[placement.entry].shape.cells().iter();
        cells.map(move |&cell| placement.orientation.apply(cell) + placement.at)
    }

    /// A clue that `placement` goes against. Like [`Level::places`], it rests on [`Clue::allows`].
    pub fn broken_clue(&self, placement: Placement) -> Option<Clue> {
        let covers = |socket: Pos| self.cells(placement).any(|cell| cell == socket);
        let colour = self.stock[placement.entry].colour;
        let mut near = self.cells(placement).flat_map(|cell| self.clues.on(cell));
        near.find(|clue| !clue.allows(covers, placement.at, colour))
    }

    /// Every legal placement of `entry` on the empty board, by outline. Two orientations that cover the same
    /// sockets count once, if either obeys the clues.
    pub fn places(&self, entry: usize) -> Vec<Places> {
        let mut all: Vec<Places> = Vec::new();
        for orientation in self.turns.orientations() {
            let shape = self.stock[entry].shape.turned(orientation);
            let outline = shape.outline();
            let index = all.iter().position(|known| known.outline == outline).unwrap_or(all.len());
            if index == all.len() {
                all.push(Places { outline, spots: Cells::default() });
            }
            let mut spots = outline.spots(self.board);
            for &clue in self.clues.all() {
                // Only a fragment that covers one of a clue's sockets can break it.
                for at in clue
                    .sockets()
                    .into_iter()
                    .flat_map(|socket| shape.cells().iter().map(move |&cell| socket - cell))
                {
                    let spot = at + shape.cells()[0];
                    let covers = |socket: Pos| shape.cells().contains(&(socket - at));
                    if spots.contains(spot) && !clue.allows(covers, at, self.stock[entry].colour) {
                        spots.set(spot, false);
                    }
                }
            }
            all[index].spots = all[index].spots.union(spots);
        }
        all.order_by_key(|places| places.outline);
        all
    }

    /// About what one call of [`Level::places`] costs.
    pub fn work_of_listing_places(&self) -> Work {
        100 + 12 * self.clues.all().len() as Work
    }

    /// A legal placement of `entry` that covers exactly `cells`.
    pub fn placement_on(&self, entry: usize, cells: Cells) -> Option<Placement> {
        let first = cells.iter().next()?;
        let shape = self.stock[entry].shape;
        let mut candidates = self.turns.orientations().map(|orientation| Placement {
            entry,
            orientation,
            at: first - shape.turned(orientation).cells()[0],
        });
        candidates.find(|&placement| {
            self.cells(placement).collect::<Cells>() == cells && self.broken_clue(placement).is_none()
        })
    }

    /// The orientations of `turns` that map the board and its clues onto themselves.
    pub fn symmetries(&self, turns: Turns) -> Vec<Orientation> {
        let frame = self.board.bounds();
        let keeps = |turn: &Orientation| {
            turn.within(frame, self.board) == self.board && self.clues.have_symmetry(*turn, frame)
        };
        turns.orientations().filter(keeps).collect()
    }

    /// Whether it needs the second format of files and codes.
    pub fn has_clues_or_colours(&self) -> bool {
        !self.clues.is_empty() || self.stock.iter().any(|entry| entry.colour.is_some())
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
