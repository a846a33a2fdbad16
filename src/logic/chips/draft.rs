//! What an author does to a level.

use super::cut::{cut, stock_for};
use super::{Cells, Clues, Entry, Level, MAX_FRAGMENTS, Shape};
use crate::logic::rng::seeded;

impl Level {
    /// Adds a copy of `shape`, to the entry that has it already if there is one. Returns that entry,
    /// or `None` if the stock is at its limit.
    pub fn add_fragment(&mut self, shape: Shape) -> Option<usize> {
        let class = shape.class(self.turns);
        let same = |entry: &Entry| {
            entry.stats.total() == 0 && entry.colour.is_none() && entry.shape.class(self.turns) == class
        };
        if let Some(index) = self.stock.iter().position(same) {
            return self.add_copy(index).then_some(index);
        }
        (self.fragment_count() < MAX_FRAGMENTS).then(|| {
            self.stock.push(Entry::plain(shape));
            self.stock.len() - 1
        })
    }

    /// Returns whether the stock had room.
    pub fn add_copy(&mut self, entry: usize) -> bool {
        let has_room = self.fragment_count() < MAX_FRAGMENTS;
        let Some(entry) = self.stock.get_mut(entry).filter(|_| has_room) else { return false };
        entry.count += 1;
        true
    }

    pub fn remove_copy(&mut self, entry: usize) {
        if let Some(entry) = self.stock.get_mut(entry) {
            entry.count -= 1;
        }
        self.stock.retain(|entry| entry.count > 0);
    }

    /// Clues go with their sockets.
    pub fn set_board(&mut self, board: Cells) {
        self.board = board;
        self.clues = self.clues.without(|clue| !clue.lies_on(board));
    }

    /// Replaces the stock with a random cutting of the board: of a few, the one with the fewest scraps.
    pub fn cut_into_fragments(&mut self, seed: u32) {
        let mut rng = seeded(seed, 0);
        let sizes = if self.board.len() <= 16 { 3..=4 } else { 4..=5 };
        let cuttings = (0..(1500 / self.board.len().max(1)).clamp(2, 30))
            .map(|_| cut(self.board, sizes.clone(), &mut rng).collect::<Vec<_>>());
        let pieces = cuttings.min_by_key(|pieces| pieces.iter().filter(|piece| piece.len() < 3).count());
        self.stock = stock_for(&pieces.unwrap_or_default(), self.turns, &mut rng);
        self.clues = Clues::default();
    }
}
