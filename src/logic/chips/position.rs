//! The rules of placing: what may go where, and what a click or a drop means.

use super::{Cells, Clue, Level, Orientation, Placement, Stats};
use crate::logic::clamp::Clamped;
use crate::logic::grid::{Pos, pos};
use crate::logic::order::Order;

/// How far, in cells, a dropped fragment may be from the fit it snaps to.
const SNAP_REACH: f32 = 0.85;
/// A drop's coordinates are clamped to this, far outside any board, so that cell arithmetic cannot overflow.
const FURTHEST_DROP: f32 = 99.0;

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoneLeft,
    TurnNotAllowed,
    NotASocket,
    Taken,
    NoRoom,
    /// There is room for the fragment, but it would break this clue.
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
        for &placement in placed {
            position.place(placement)?;
        }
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

    /// Whether `placement` is legal here. Previews, moves and loading all use this one check.
    pub fn check(&self, placement: Placement) -> Result<(), Refusal> {
        if self.left(placement.entry) == 0 {
            return Err(Refusal::NoneLeft);
        }
        if !self.level.turns.allows(placement.orientation) {
            return Err(Refusal::TurnNotAllowed);
        }
        if !self.level.cells(placement).all(|cell| self.free.contains(cell)) {
            return Err(Refusal::NoRoom);
        }
        match self.level.broken_clue(placement) {
            Some(clue) => Err(Refusal::Clue(clue)),
            None => Ok(()),
        }
    }

    fn place(&mut self, placement: Placement) -> Result<(), Refusal> {
        self.check(placement)?;
        for cell in self.level.cells(placement) {
            self.free.set(cell, false);
        }
        self.left[placement.entry] -= 1;
        self.placed.push(placement);
        Ok(())
    }

    /// The position with the placed fragment `index` back in stock.
    pub fn lifted(mut self, index: usize) -> Self {
        if index < self.placed.len() {
            let placement = self.placed.remove(index);
            for cell in self.level.cells(placement) {
                self.free.set(cell, true);
            }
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

    /// Where a click on `socket` puts a fragment. Its origin goes on the socket if that fits. Otherwise its
    /// other cells are tried there, nearest the origin first, with ties in reading order.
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
        let cell_of = |coordinate: f32| coordinate.clamped(-FURTHEST_DROP, FURTHEST_DROP).floor() as i32;
        let corner = pos(cell_of(x), cell_of(y));
        let mut near = [pos(0, 0), pos(1, 0), pos(0, 1), pos(1, 1)].map(|step| corner + step);
        near.order_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        let in_reach = near.into_iter().filter(|&at| distance(at) <= SNAP_REACH.powi(2));
        self.first_legal(in_reach.map(|at| Placement { entry, orientation, at }))
    }

    /// The first legal placement among `candidates`. If clues forbid all that have room, the same sockets
    /// are tried in other orientations, since turning a symmetric fragment may bring its pip onto a pin.
    fn first_legal(&self, candidates: impl Iterator<Item = Placement>) -> Result<Placement, Refusal> {
        let mut forbidden = Vec::new();
        for candidate in candidates {
            match self.check(candidate) {
                Ok(()) => return Ok(candidate),
                Err(Refusal::Clue(clue)) => forbidden.push((candidate, clue)),
                Err(_) => {}
            }
        }
        for &(candidate, _) in &forbidden {
            if let Some(turned) =
                self.level.placement_on(candidate.entry, self.level.cells(candidate).collect())
            {
                return Ok(turned);
            }
        }
        match forbidden.first() {
            Some(&(_, clue)) => Err(Refusal::Clue(clue)),
            None => Err(Refusal::NoRoom),
        }
    }

    /// Whether any fragment in stock fits anywhere.
    pub fn has_move(&self) -> bool {
        let rest = self.remainder();
        let mut in_stock = (0..rest.stock.len()).filter(|&entry| self.left(entry) > 0);
        in_stock.any(|entry| rest.places(entry).iter().any(|places| !places.spots.is_empty()))
    }

    /// The unfinished part of the puzzle, as a level of its own. Entries keep their indices, and each cap is
    /// lowered by the points already placed.
    pub fn remainder(&self) -> Level {
        let mut rest = self.level.reduced_to(self.free, &self.left);
        let totals = self.level.totals(&self.placed);
        for (cap, points) in rest.caps.0.iter_mut().zip(totals.0) {
            if *cap != Stats::NO_CAP {
                *cap = cap.saturating_sub(points);
            }
        }
        rest
    }
}
