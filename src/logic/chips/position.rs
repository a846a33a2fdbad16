//! The rules of placing: what may go where, and what a click or a drop means.

use super::{Cells, Clue, Level, Orientation, Placement, Stats};
use crate::logic::grid::{Pos, pos};
use crate::logic::order::Order;

/// How far, in cells, a dropped fragment may be from the fit it snaps to.
const SNAP_REACH: f32 = 0.85;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoneLeft,
    TurnNotAllowed,
    NotASocket,
    Taken,
    NoRoom,
    /// There is room, but this forbids it.
    Clue(Clue),
    EndOfHistory,
    NoGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Placement),
    /// Returns the fragment with this index in the placed list to the stock.
    Lift(usize),
    /// Lifts a fragment and puts it down again.
    Shift(usize, Placement),
}

/// A level with fragments on it, oldest first.
#[derive(Clone, Debug)]
pub struct Position<'a> {
    pub level: &'a Level,
    placed: Vec<Placement>,
    free: Cells,
    left: Vec<u32>,
}

impl<'a> Position<'a> {
    /// Plays `placed` onto the empty board, if the rules allow it.
    pub fn new(level: &'a Level, placed: &[Placement]) -> Result<Self, Refusal> {
        let mut position = Position::empty(level);
        placed.iter().try_for_each(|&placement| position.place(placement))?;
        Ok(position)
    }

    pub fn empty(level: &'a Level) -> Self {
        let left = level.stock.iter().map(|entry| entry.count).collect();
        Position { level, placed: Vec::new(), free: level.board, left }
    }

    pub fn placed(&self) -> &[Placement] {
        &self.placed
    }

    pub fn free(&self) -> Cells {
        self.free
    }

    pub fn is_full(&self) -> bool {
        self.free.is_empty()
    }

    /// Copies of `entry` still in stock.
    pub fn left(&self, entry: usize) -> u32 {
        self.left.get(entry).copied().unwrap_or(0)
    }

    /// The index of the placed fragment on `cell`.
    pub fn owner(&self, cell: Pos) -> Option<usize> {
        self.placed.iter().position(|&placement| self.level.cells(placement).any(|covered| covered == cell))
    }

    /// The one legality check, behind previews, moves and loading.
    pub fn check(&self, placement: Placement) -> Result<(), Refusal> {
        if self.left(placement.entry) == 0 {
            Err(Refusal::NoneLeft)
        } else if !self.level.turns.allows(placement.orientation) {
            Err(Refusal::TurnNotAllowed)
        } else if self.level.cells(placement).all(|cell| self.free.contains(cell)) {
            self.level.broken_clue(placement).map_or(Ok(()), |clue| Err(Refusal::Clue(clue)))
        } else {
            Err(Refusal::NoRoom)
        }
    }

    fn place(&mut self, placement: Placement) -> Result<(), Refusal> {
        self.check(placement)?;
        self.level.cells(placement).for_each(|cell| self.free.set(cell, false));
        self.left[placement.entry] -= 1;
        self.placed.push(placement);
        Ok(())
    }

    /// The position with the placed fragment `index` back in stock.
    pub fn lifted(mut self, index: usize) -> Self {
        if index < self.placed.len() {
            let placement = self.placed.remove(index);
            self.level.cells(placement).for_each(|cell| self.free.set(cell, true));
            self.left[placement.entry] += 1;
        }
        self
    }

    /// The placed list after `step`.
    pub fn after(&self, step: Move) -> Result<Vec<Placement>, Refusal> {
        let mut next = self.clone();
        if let Move::Lift(index) | Move::Shift(index, _) = step {
            next = next.lifted(index);
        }
        if let Move::Place(placement) | Move::Shift(_, placement) = step {
            next.place(placement)?;
        }
        Ok(next.placed)
    }

    /// Where a click on `socket` puts a fragment: its origin goes there if that fits, or else the cell
    /// nearest the origin that does, ties in reading order.
    pub fn aim(&self, entry: usize, orientation: Orientation, socket: Pos) -> Result<Placement, Refusal> {
        if !self.free.contains(socket) {
            return Err(if self.level.board.contains(socket) { Refusal::Taken } else { Refusal::NotASocket });
        }
        let shape = self.level.stock.get(entry).ok_or(Refusal::NoneLeft)?.shape.turned(orientation);
        let mut cells = shape.cells().to_vec();
        cells.order_by_key(|cell| cell.length_squared());
        self.first_legal(cells.into_iter().map(|cell| Placement { entry, orientation, at: socket - cell }))
    }

    /// The nearest fit for a fragment let go with its origin at `x`, `y`, counted in cells.
    pub fn snap(&self, entry: usize, orientation: Orientation, x: f32, y: f32) -> Result<Placement, Refusal> {
        let distance = |at: Pos| (at.x as f32 - x).powi(2) + (at.y as f32 - y).powi(2);
        let corner = pos(x.clamp(-99.0, 99.0).floor() as i32, y.clamp(-99.0, 99.0).floor() as i32);
        let mut near = [pos(0, 0), pos(1, 0), pos(0, 1), pos(1, 1)].map(|step| corner + step);
        near.order_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        let in_reach = near.into_iter().filter(|&at| distance(at) <= SNAP_REACH.powi(2));
        self.first_legal(in_reach.map(|at| Placement { entry, orientation, at }))
    }

    /// Failing all, a symmetric fragment is turned on the spot, if that brings its pip onto a pin.
    fn first_legal(&self, wishes: impl Iterator<Item = Placement>) -> Result<Placement, Refusal> {
        let mut forbidden = Vec::new();
        for wish in wishes {
            match self.check(wish) {
                Ok(()) => return Ok(wish),
                Err(Refusal::Clue(clue)) => forbidden.push((wish, clue)),
                Err(_) => {}
            }
        }
        let turned = |&(wish, _): &(Placement, Clue)| {
            self.level.placement_on(wish.entry, self.level.cells(wish).collect())
        };
        let refusal = forbidden.first().map_or(Refusal::NoRoom, |&(_, clue)| Refusal::Clue(clue));
        forbidden.iter().find_map(turned).ok_or(refusal)
    }

    /// Whether any fragment in stock fits anywhere.
    pub fn has_move(&self) -> bool {
        let rest = self.remainder();
        let mut in_stock = (0..rest.stock.len()).filter(|&entry| self.left(entry) > 0);
        in_stock.any(|entry| rest.places(entry).iter().any(|places| !places.spots.is_empty()))
    }

    /// What is left to do, as a level of its own with the same entries. Its caps are what is left of them.
    pub fn remainder(&self) -> Level {
        let mut rest = self.level.reduced_to(self.free, &self.left);
        let totals = self.level.totals(&self.placed);
        for (cap, points) in rest.caps.0.iter_mut().zip(totals.0).filter(|(cap, _)| **cap != Stats::NO_CAP) {
            *cap = cap.saturating_sub(points);
        }
        rest
    }
}
