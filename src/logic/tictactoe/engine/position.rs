//! The engine's board, which knows what a stone of either side would threaten on every empty cell.
//!
//! That knowledge is updated incrementally. A stone changes only the cells near it on its four lines, so
//! playing it updates those cells, and a journal lets [`Position::take_back`] restore them.
//!
//! The small functions that every node calls are marked `#[inline(always)]`, here and in the modules below this
//! one. The web build is optimised for size and would not inline them, which halves the engine's speed.

use super::cells::{CELLS, Cell, CellSet, MAX_REACH, along, cell_at};
use super::lines::Lines;
use super::network::weights::Weights;
use super::network::{Network, Policy};
use super::score::Score;
use super::shape::{BLOCKED, Digit, OWN, Shape};
use super::threat::{Threat, Threats};
use crate::logic::rng::scramble;
use crate::logic::search::Work;
use crate::logic::tictactoe::{Board, Mark, Rules};

/// The work that is counted for playing a move and taking it back, including the search's own time per node.
const MOVE_WORK: Work = 8;

/// A move that has been played, with what is needed to take it back.
struct Played {
    cell: Cell,
    side: usize,
    journal_length: usize,
}

/// A threat as it was before a move overwrote it.
struct JournalEntry {
    cell: Cell,
    side: usize,
    old: Threat,
}

pub struct Position {
    pub lines: Lines,
    network: Network,
    threat_table: Threats,
    /// What a stone would threaten, indexed by cell and side. A cell that holds a stone has no threat.
    threats: Box<[[Threat; 2]; CELLS]>,
    /// For each side, the cells on which a stone would threaten [`Threat::TwoThrees`] or more.
    strong_cells: [CellSet; 2],
    played: Vec<Played>,
    journal: Vec<JournalEntry>,
    /// The side to move.
    pub side: usize,
    /// The Zobrist hash of the stones.
    hash: u64,
    /// The work done since [`Position::take_work`] was last called.
    pub work: Work,
}

impl Position {
    /// Makes an empty board. Returns `None` if lines are too long for the tables.
    pub fn new(rules: Rules, weights: Weights) -> Option<Position> {
        let lines = Lines::new(rules)?;
        let mut position = Position {
            network: Network::new(rules, &lines, weights),
            lines,
            threat_table: Threats::new(),
            threats: Box::new([[Threat::None; 2]; CELLS]),
            strong_cells: Default::default(),
            played: Vec::new(),
            journal: Vec::new(),
            side: 0,
            hash: 0,
            work: 0,
        };
        // Where lines are short, even the first stone threatens something.
        for cell in position.lines.cells.clone() {
            position.update_threat(cell, 0);
            position.update_threat(cell, 1);
        }
        Some(position)
    }

    /// Replaces the stones with those of `board`.
    pub fn set_up(&mut self, board: &Board) {
        self.take_back_to(0);
        for mark in [Mark::X, Mark::O] {
            for at in board.marked(mark) {
                self.side = mark as usize;
                self.play(cell_at(at));
            }
        }
        self.side = board.to_move() as usize;
    }

    /// The side that is not to move.
    pub fn opponent(&self) -> usize {
        self.side ^ 1
    }

    /// Puts a stone of the side to move on an empty cell.
    pub fn play(&mut self, cell: Cell) {
        let mover = self.side;
        self.played.push(Played { cell, side: mover, journal_length: self.journal.len() });
        self.lines.put(cell, mover);
        self.change_threat(cell, 0, Threat::None);
        self.change_threat(cell, 1, Threat::None);
        self.update_neighbours(cell, mover);
        self.hash ^= hash_of_stone(cell, mover);
        self.side = self.opponent();
        self.work += MOVE_WORK;
    }

    /// Updates the threats on the lines of a stone that has just been played.
    fn update_neighbours(&mut self, stone: Cell, mover: usize) {
        // Shapes below a three threaten nothing, and most lines are that weak. The few cells that matter are
        // listed without a branch, because the processor cannot predict which they are.
        let mut listed = [0; 8 * MAX_REACH as usize];
        let mut count = 0;
        let shapes = &self.lines.shapes;
        for &Digit { distance, place } in &shapes.digits {
            for direction in 0..4 {
                let cell = along(stone, direction, -distance);
                let keys = self.lines.keys(cell, direction);
                let has_three = shapes.is_three_or_more(keys[mover]);
                let had_three = shapes.is_three_or_more(keys[mover] - OWN * place)
                    | shapes.is_three_or_more(keys[mover ^ 1] - BLOCKED * place);
                listed[count] = cell;
                count += usize::from(self.lines.is_empty(cell) & (has_three | had_three));
            }
        }
        for &cell in &listed[..count] {
            self.update_threat(cell, 0);
            self.update_threat(cell, 1);
        }
    }

    fn update_threat(&mut self, cell: Cell, side: usize) {
        self.change_threat(cell, side, self.threat_table.of(self.lines.shapes(cell, side)));
    }

    /// Sets a threat, and writes the old one in the journal.
    fn change_threat(&mut self, cell: Cell, side: usize, threat: Threat) {
        self.journal.push(JournalEntry { cell, side, old: self.threats[cell][side] });
        self.set_threat(cell, side, threat);
    }

    #[inline(always)]
    fn set_threat(&mut self, cell: Cell, side: usize, threat: Threat) {
        self.threats[cell][side] = threat;
        self.strong_cells[side].set(cell, threat >= Threat::TwoThrees);
    }

    pub fn take_back(&mut self) {
        let Some(Played { cell, side: mover, journal_length }) = self.played.pop() else { return };
        while self.journal.len() > journal_length
            && let Some(entry) = self.journal.pop()
        {
            self.set_threat(entry.cell, entry.side, entry.old);
        }
        self.lines.remove(cell, mover);
        self.hash ^= hash_of_stone(cell, mover);
        self.side = mover;
    }

    /// The Zobrist hash of the stones and the side to move.
    pub fn hash(&self) -> u64 {
        self.hash ^ self.side as u64
    }

    pub fn stones(&self) -> usize {
        self.played.len()
    }

    /// Takes back moves until only this many stones are left.
    pub fn take_back_to(&mut self, stones: usize) {
        while self.stones() > stones {
            self.take_back();
        }
    }

    pub fn take_work(&mut self) -> Work {
        std::mem::take(&mut self.work) + std::mem::take(&mut self.network.work)
    }

    pub fn is_full(&self) -> bool {
        self.stones() == self.lines.cells.len()
    }

    #[inline(always)]
    pub fn threat(&self, cell: Cell, side: usize) -> Threat {
        self.threats[cell][side]
    }

    /// The cells on which `side` would threaten [`Threat::TwoThrees`] or more.
    pub fn strong_cells(&self, side: usize) -> &CellSet {
        &self.strong_cells[side]
    }

    /// The cells on which the side to move can weaken a four that the opponent could make on `cell`.
    pub fn blocking_cells(&self, cell: Cell) -> CellSet {
        let opponent = self.opponent();
        let shapes = &self.lines.shapes;
        let mut blocks = CellSet::default();
        blocks.insert(cell);
        for direction in 0..4 {
            let key = self.lines.keys(cell, direction)[opponent];
            let shape = shapes.of(key);
            if shape < Shape::Four {
                continue;
            }
            for &Digit { distance, place } in &shapes.digits {
                let next = along(cell, direction, distance);
                if self.lines.is_empty(next) && shapes.of(key + BLOCKED * place) < shape {
                    blocks.insert(next);
                }
            }
        }
        blocks
    }

    /// A quick measure of how much a stone of `side` on `cell` would build, without the network.
    pub fn strength(&self, cell: Cell, side: usize) -> i32 {
        self.lines.shapes(cell, side).iter().map(|&shape| (shape as i32).pow(2)).sum()
    }

    /// The static evaluation, for the side to move.
    pub fn estimate(&mut self) -> Score {
        self.network.value(&self.lines, self.side)
    }

    /// Prepares to score the moves of this position with [`Position::move_score`].
    pub fn policy(&mut self) -> Policy {
        self.network.policy(&self.lines, self.side)
    }

    /// How good a move looks before it is searched. The main search orders its moves by this.
    #[inline(always)]
    pub fn move_score(&self, policy: &Policy, cell: Cell) -> i32 {
        self.network.move_score(policy, self.side, cell)
    }
}

/// The Zobrist key of one stone. It is computed when needed, which saves a table of random numbers.
fn hash_of_stone(cell: Cell, side: usize) -> u64 {
    scramble((2 * cell + side) as u64)
}
