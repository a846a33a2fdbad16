//! What an enemy puts on the board: slag, chains and fuses.

use super::{Board, Cascade, Cell, Colour};

/// How many moves a new fuse burns for.
pub const FUSE_MOVES: u8 = 4;
/// The most slag and chains that a board may hold together, so that there is always room to play.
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

    /// The cell that a gem of this colour becomes when the hazard lands on it.
    pub fn on(self, colour: Colour) -> Cell {
        match self {
            Hazard::Slag => Cell::Slag,
            Hazard::Chain => Cell::Chained(colour),
            Hazard::Fuse => Cell::Fuse(colour, FUSE_MOVES),
        }
    }

    pub fn count_on(self, board: &Board) -> u32 {
        board.cells.iter().filter(|&(_, cell)| Hazard::of(cell) == Some(self)).count() as u32
    }
}

impl Cascade {
    fn room_for_fixed(&self) -> u32 {
        MAX_FIXED.saturating_sub(Hazard::Slag.count_on(&self.board) + Hazard::Chain.count_on(&self.board))
    }

    /// Puts the hazard on up to `count` plain gems, chosen at random.
    pub fn drop_hazards(&mut self, hazard: Hazard, count: u32) {
        let count = if hazard == Hazard::Fuse { count } else { count.min(self.room_for_fixed()) };
        self.replace_random(count, |cell| Some(hazard.on(cell.plain_colour()?)));
    }

    /// Turns one plain gem beside any slag into slag, if the board has room for more.
    pub fn spread_slag(&mut self) {
        let mut beside = self.board.find(|cell| cell.plain_colour().is_some());
        beside.retain(|at| at.neighbours().iter().any(|&next| self.board.at(next) == Cell::Slag));
        let cells = self.pick(self.room_for_fixed().min(1), beside);
        self.replace(&cells, &|_| Some(Cell::Slag));
    }

    /// Shortens each fuse by a move, and returns how many have burnt out. A burnt-out fuse leaves a plain
    /// gem.
    pub fn burn_fuses(&mut self) -> u32 {
        let burnt_out = self.board.find(|cell| matches!(cell, Cell::Fuse(_, 1))).len() as u32;
        self.replace(&self.board.find(Cell::is_loose_gem), &|cell| match cell {
            Cell::Fuse(colour, 1) => Some(Cell::Gem(colour, None)),
            Cell::Fuse(colour, moves) => Some(Cell::Fuse(colour, moves - 1)),
            _ => None,
        });
        burnt_out
    }

    /// Turns up to `count` hazards into plain gems, chosen at random. Slag has no colour of its own, so it
    /// gets one that completes no line, if there is such a colour.
    pub fn lift_hazards(&mut self, count: u32) {
        let hazards = self.board.find(|cell| Hazard::of(cell).is_some());
        for at in self.pick(count, hazards) {
            let mut colours = (0..self.board.colours).map(Colour);
            let safe_colour =
                colours.find(|&colour| !self.board.completes_line(colour, at, at)).unwrap_or(Colour(0));
            self.replace(&[at], &|cell| Some(Cell::Gem(cell.colour().unwrap_or(safe_colour), None)));
        }
    }
}
