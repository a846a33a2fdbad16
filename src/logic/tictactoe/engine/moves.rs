//! The move stack: the moves still to try at every level of a search, in one list so that no node allocates.

use super::cells::Cell;
use super::position::Position;
use super::tactics::{Situation, defences};
use crate::logic::search::Work;

/// The work that is counted for looking at every cell of the board.
const SCAN_WORK: Work = 16;

#[derive(Clone, Copy)]
pub struct Move {
    pub cell: Cell,
    /// Orders the moves: the one with the highest move score is tried first.
    pub move_score: i32,
}

/// Each node owns the moves from its `start` index onwards, where `start` is what [`Moves::len`] gave before
/// they were added. The deepest node's moves are therefore at the end.
#[derive(Default)]
pub struct Moves(Vec<Move>);

impl Moves {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    pub fn push(&mut self, cell: Cell, move_score: i32) {
        self.0.push(Move { cell, move_score });
    }

    /// Adds every move that does not lose at once, scored by the network.
    pub fn add_all(&mut self, position: &mut Position, situation: Situation) {
        if let Situation::Decided(_, cell) | Situation::InCheck(cell) = situation {
            return self.push(cell, 0);
        }
        let policy = position.policy();
        if situation == Situation::Threatened {
            for cell in defences(position).iter() {
                self.push(cell, position.move_score(&policy, cell));
            }
        } else {
            for &cell in &position.lines.cells {
                if position.lines.is_empty(cell) {
                    self.push(cell, position.move_score(&policy, cell));
                }
            }
            position.work += SCAN_WORK;
        }
    }

    pub fn starting_at(&mut self, start: usize) -> &mut [Move] {
        &mut self.0[start..]
    }

    /// Removes and returns the move with the highest move score. Most nodes are cut off after a move or two,
    /// so selecting one at a time is quicker than sorting.
    pub fn take_best(&mut self, start: usize) -> Option<Move> {
        let (index, _) = self.0[start..].iter().enumerate().max_by_key(|(_, next)| next.move_score)?;
        Some(self.0.swap_remove(start + index))
    }

    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }
}
