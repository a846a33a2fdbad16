//! What happened in a move, in the order a scene plays it back.

use super::{Board, Cell, Colour, Swap};
use crate::logic::grid::Pos;

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Swap(Swap),
    Clear(Clear),
    Fall(Vec<Trip>),
    Shuffle(Vec<Trip>),
}

/// Something moving to a cell. A new gem comes from above the top row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trip {
    pub from: Pos,
    pub to: Pos,
    pub cell: Cell,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clear {
    /// 1 for the move itself, 2 for the first cascade, and so on.
    pub chain: u32,
    pub hits: Vec<Hit>,
    pub blasts: Vec<Blast>,
    /// Cells that lost a layer of tile.
    pub tiles: Vec<Pos>,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub at: Pos,
    pub was: Cell,
    /// Empty, a weaker crate, or a new special gem.
    pub now: Cell,
    /// How many blasts set each other off before this.
    pub wave: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blast {
    pub at: Pos,
    pub reach: Reach,
    pub wave: u32,
}

/// The cells a blast takes. A number is how far it spreads to each side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    Rows(i32),
    Columns(i32),
    Square(i32),
    Colour(Colour),
    Board,
}

impl Blast {
    pub fn takes(&self, at: Pos, cell: Cell) -> bool {
        let away = at - self.at;
        match self.reach {
            Reach::Rows(spread) => away.y.abs() <= spread,
            Reach::Columns(spread) => away.x.abs() <= spread,
            Reach::Square(spread) => away.x.abs().max(away.y.abs()) <= spread,
            Reach::Colour(colour) => cell.colour() == Some(colour),
            Reach::Board => true,
        }
    }
}

impl Clear {
    pub fn gems(&self) -> impl Iterator<Item = &Hit> {
        self.hits.iter().filter(|hit| matches!(hit.was, Cell::Gem(..) | Cell::Prism))
    }
}

impl Board {
    /// Plays back one step.
    pub fn apply(&mut self, step: &Step) {
        match step {
            Step::Swap(swap) => self.cells.swap(swap.from, swap.to),
            Step::Clear(clear) => {
                clear.hits.iter().for_each(|hit| self.cells[hit.at] = hit.now);
                clear.tiles.iter().for_each(|&at| self.tiles[at] = self.tiles[at].saturating_sub(1));
            }
            Step::Fall(trips) | Step::Shuffle(trips) => {
                trips
                    .iter()
                    .filter(|trip| trip.from.y >= 0)
                    .for_each(|trip| self.cells[trip.from] = Cell::Empty);
                trips.iter().for_each(|trip| self.cells[trip.to] = trip.cell);
            }
        }
    }
}
