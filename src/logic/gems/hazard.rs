//! What an enemy puts on the board: slag, chains and fuses.

use super::{Board, Cascade, Cell, Colour};

/// The moves that a new fuse burns for.
pub const FUSE_MOVES: u8 = 4;
/// Of slag and chains together, so that there is always room to play.
const MAX_FIXED: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    Slag,
    Chain,
    Fuse,
}

impl Hazard {
    pub const ALL: [Hazard; 3] = [Hazard::Slag, Hazard::Chain, Hazard::Fuse];
    pub const KEYWORDS: &[&str] = &["slag", "chains", "fuses"];

    pub fn of(cell: Cell) -> Option<Hazard> {
        match cell {
            Cell::Slag => Some(Hazard::Slag),
            Cell::Chained(_) => Some(Hazard::Chain),
            Cell::Fuse(..) => Some(Hazard::Fuse),
            _ => None,
        }
    }

    /// What it makes of a gem.
    pub fn on(self, colour: Colour) -> Cell {
        [Cell::Slag, Cell::Chained(colour), Cell::Fuse(colour, FUSE_MOVES)][self as usize]
    }

    pub fn count_on(self, board: &Board) -> u32 {
        board.cells.iter().filter(|&(_, cell)| Hazard::of(cell) == Some(self)).count() as u32
    }
}

impl Cascade {
    fn room_for_fixed(&self) -> u32 {
        MAX_FIXED.saturating_sub(Hazard::Slag.count_on(&self.board) + Hazard::Chain.count_on(&self.board))
    }

    /// On plain gems, at random.
    pub fn drop_hazards(&mut self, hazard: Hazard, count: u32) {
        let count = if hazard == Hazard::Fuse { count } else { count.min(self.room_for_fixed()) };
        self.transform(count, |cell| Some(hazard.on(cell.plain_colour()?)));
    }

    /// To one plain gem beside any slag.
    pub fn spread_slag(&mut self) {
        let mut beside = self.board.find(|cell| cell.plain_colour().is_some());
        beside.retain(|at| at.neighbours().iter().any(|&next| self.board.at(next) == Cell::Slag));
        let cells = self.pick(self.room_for_fixed().min(1), beside);
        self.replace(&cells, &|_| Some(Cell::Slag));
    }

    /// Shortens each fuse by a move, and returns how many have burnt out. Those leave a plain gem.
    pub fn burn_fuses(&mut self) -> u32 {
        let burnt_out = self.board.find(|cell| matches!(cell, Cell::Fuse(_, 1))).len() as u32;
        self.replace(&self.board.find(Cell::is_loose_gem), &|cell| match cell {
            Cell::Fuse(colour, 1) => Some(Cell::Gem(colour, None)),
            Cell::Fuse(colour, moves) => Some(Cell::Fuse(colour, moves - 1)),
            _ => None,
        });
        burnt_out
    }

    /// Each leaves a plain gem, which for slag may stand in a line.
    pub fn lift_hazards(&mut self, count: u32) {
        for at in self.pick(count, self.board.find(|cell| Hazard::of(cell).is_some())) {
            let safe = (0..self.board.colours)
                .map(Colour)
                .find(|&colour| !self.board.completes_line(colour, at, at));
            self.replace(&[at], &|cell| Some(Cell::Gem(cell.colour().or(safe).unwrap_or(Colour(0)), None)));
        }
    }
}
