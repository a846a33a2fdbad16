//! Clearing, falling and refilling until the board is still.

use rand::RngExt;

use super::clear::{Trigger, clear};
use super::{Board, Cell, Reach, Step, Swap, Trip, deal};
use crate::logic::grid::pos;
use crate::logic::rng::Rng;

/// Chance alone would end a cascade long before this, but only a limit makes it certain.
const MAX_CHAIN: u32 = 50;
/// Cascades score more up to this multiple.
const MAX_MULTIPLIER: u32 = 8;
const MAX_FINALE_BLASTS: usize = 40;

/// Works on a board and records what happens to it.
pub struct Cascade {
    pub board: Board,
    pub steps: Vec<Step>,
    rng: Rng,
    /// What points are worth, with 100 as normal.
    percent: u32,
}

impl Cascade {
    pub fn new(board: Board, rng: Rng, percent: u32) -> Cascade {
        Cascade { board, steps: Vec::new(), rng, percent }
    }

    pub fn swap(&mut self, swap: Swap) {
        self.board.cells.swap(swap.from, swap.to);
        self.steps.push(Step::Swap(swap));
        self.settle(Trigger::swap(&self.board, swap));
    }

    pub fn settle(&mut self, mut trigger: Trigger) {
        for chain in 1..=MAX_CHAIN {
            let Some(mut round) = clear(&mut self.board, std::mem::take(&mut trigger)) else { return };
            round.chain = chain;
            round.points = round.points * chain.min(MAX_MULTIPLIER) * self.percent / 100;
            self.steps.push(Step::Clear(round));
            self.fall();
        }
        self.shuffle();
    }

    /// Everything loose falls straight down its column, passing behind holes and crates, and new gems
    /// come in from the top. So every cell of any shape is refilled.
    fn fall(&mut self) {
        let bounds = self.board.cells.bounds();
        let mut trips = Vec::new();
        for x in 0..bounds.width {
            let column = || (0..bounds.height).rev().map(|y| (pos(x, y), self.board.cells[pos(x, y)]));
            let slots: Vec<_> =
                column().filter(|&(_, cell)| cell.is_loose() || cell == Cell::Empty).collect();
            let resting = slots.iter().copied().filter(|&(_, cell)| cell.is_loose());
            let new = (1..)
                .map(|height| (pos(x, -height), Cell::plain(self.rng.random_range(0..self.board.colours))));
            for (&(to, _), (from, cell)) in slots.iter().zip(resting.chain(new)) {
                self.board.cells[to] = cell;
                if from != to {
                    trips.push(Trip { from, to, cell });
                }
            }
        }
        self.steps.push(Step::Fall(trips));
    }

    /// Does nothing if the shape of the board allows no swap at all.
    pub fn shuffle(&mut self) {
        self.steps.extend(deal::shuffle(&mut self.board, &mut self.rng).map(Step::Shuffle));
    }

    /// Fires the special gems that are left, one after another.
    pub fn finale(&mut self) {
        for _ in 0..MAX_FINALE_BLASTS {
            let Some(&at) = self.board.find(Cell::is_special).first() else { return };
            self.settle(Trigger::blast(at, Reach::Square(0)));
        }
    }
}
