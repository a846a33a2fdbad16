//! The changes that the editor makes to a level.

use super::cut::{cut, stock_for};
use super::{Cells, Clues, Entry, Level, MAX_FRAGMENTS, Shape};
use crate::logic::rng::seeded;

/// A piece with fewer cells than this is a scrap.
const SMALLEST_GOOD_PIECE: usize = 3;
/// About how many sockets are cut over all attempts, so that a large board gets fewer attempts.
const SOCKETS_TO_CUT: usize = 1500;

impl Level {
    /// Adds one copy of `shape` to the stock. It joins an entry of that shape with no stats or colour, if
    /// there is one. Returns the index of its entry, or `None` if the stock is full.
    pub fn add_fragment(&mut self, shape: Shape) -> Option<usize> {
        if self.fragment_count() >= MAX_FRAGMENTS {
            return None;
        }
        let class = shape.class(self.turns);
        let is_same = |entry: &Entry| {
            entry.stats.total() == 0 && entry.colour.is_none() && entry.shape.class(self.turns) == class
        };
        if let Some(index) = self.stock.iter().position(is_same) {
            self.stock[index].count += 1;
            return Some(index);
        }
        self.stock.push(Entry::plain(shape));
        Some(self.stock.len() - 1)
    }

    /// Returns whether the stock had room.
    pub fn add_copy(&mut self, entry: usize) -> bool {
        if entry >= self.stock.len() || self.fragment_count() >= MAX_FRAGMENTS {
            return false;
        }
        self.stock[entry].count += 1;
        true
    }

    pub fn remove_copy(&mut self, entry: usize) {
        if let Some(entry) = self.stock.get_mut(entry) {
            entry.count -= 1;
        }
        self.stock.retain(|entry| entry.count > 0);
    }

    /// Replaces the board, and removes the clues that no longer lie on it.
    pub fn set_board(&mut self, board: Cells) {
        self.board = board;
        self.clues = self.clues.without(|clue| !clue.lies_on(board));
    }

    /// Replaces the stock with a random cutting of the board, and removes all clues. Several cuttings are
    /// tried, and the one with the fewest scraps is kept.
    pub fn cut_into_fragments(&mut self, seed: u32) {
        let mut rng = seeded(seed, 0);
        let sizes = if self.board.len() <= 16 { 3..=4 } else { 4..=5 };
        let attempts = (SOCKETS_TO_CUT / self.board.len().max(1)).clamp(2, 30);
        let cuttings = (0..attempts).map(|_| cut(self.board, sizes.clone(), &mut rng).collect::<Vec<_>>());
        let scraps =
            |pieces: &Vec<Cells>| pieces.iter().filter(|piece| piece.len() < SMALLEST_GOOD_PIECE).count();
        let pieces = cuttings.min_by_key(scraps);
        self.stock = stock_for(&pieces.unwrap_or_default(), self.turns, &mut rng);
        self.clues = Clues::default();
    }
}
