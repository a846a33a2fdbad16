//! The engine's board, which knows what a stone of either side would make on every empty cell.
//!
//! That knowledge is updated incrementally. A stone changes only the cells near it on its four lines, so
//! playing it updates those cells and the totals, and a journal lets [`Position::take_back`] restore them.
//!
//! A side is an index: 0 for X and 1 for O. A direction is an index from 0 to 3.

use super::cells::{CELLS, Cell, CellSet, along, cell_at};
use super::pattern::{Pattern, Patterns, Threat};
use super::score::Score;
use super::shape::{BLOCKED, Digit, Key, OWN, Shape, Shapes};
use super::weights::Weights;
use crate::logic::grid::Bounds;
use crate::logic::rng::scramble;
use crate::logic::search::Work;
use crate::logic::tictactoe::{Board, Mark, Rules};

/// The work that is counted for playing a move and taking it back, including the search's own time per node.
const MOVE_WORK: Work = 16;

/// What a stone of one side would make on one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    pub shapes: [Shape; 4],
    pub pattern: Pattern,
}

/// What the patterns of all the empty cells add up to. Each field is indexed by side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Totals {
    moving: [i32; 2],
    waiting: [i32; 2],
    /// The cells on which a stone would threaten [`Threat::TwoThrees`] or more.
    strong_cells: [CellSet; 2],
}

impl Totals {
    /// Updates the totals for a cell whose pattern has changed from `old` to `new`.
    fn replace(&mut self, cell: Cell, side: usize, old: Pattern, new: Pattern) {
        self.moving[side] += i32::from(new.worth.moving - old.worth.moving);
        self.waiting[side] += i32::from(new.worth.waiting - old.worth.waiting);
        let was_strong = old.threat >= Threat::TwoThrees;
        let is_strong = new.threat >= Threat::TwoThrees;
        if was_strong != is_strong {
            self.strong_cells[side].toggle(cell);
        }
    }
}

/// A move that has been played, with what is needed to take it back.
struct Played {
    cell: Cell,
    side: usize,
    totals: Totals,
    journal_length: usize,
}

/// A prospect as it was before a move overwrote it.
struct JournalEntry {
    cell: Cell,
    side: usize,
    old: Prospect,
}

pub struct Position {
    shapes: Shapes,
    patterns: Patterns,
    /// The cells of the board, without the border.
    cells: Vec<Cell>,
    /// False for stones and for the border.
    is_empty: Box<[bool; CELLS]>,
    /// The surroundings of each cell, indexed by cell, direction and side.
    keys: Box<[[[Key; 2]; 4]; CELLS]>,
    /// Indexed by cell and side. A cell's prospects are frozen while a stone is on it, so they are right
    /// again as soon as the stone is taken back.
    prospects: Box<[[Prospect; 2]; CELLS]>,
    totals: Totals,
    played: Vec<Played>,
    /// The prospects that moves have overwritten.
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
    pub fn new(rules: Rules, weights: &Weights) -> Option<Position> {
        let nothing = Prospect { shapes: [Shape::Dead; 4], pattern: Pattern::default() };
        let mut position = Position {
            shapes: Shapes::new(rules)?,
            patterns: Patterns::new(weights),
            cells: Bounds::sized(rules.size, rules.size).cells().map(cell_at).collect(),
            is_empty: Box::new([false; CELLS]),
            keys: Box::new([[[0; 2]; 4]; CELLS]),
            prospects: Box::new([[nothing; 2]; CELLS]),
            totals: Totals::default(),
            played: Vec::new(),
            journal: Vec::new(),
            side: 0,
            hash: 0,
            work: 0,
        };
        for &cell in &position.cells {
            position.is_empty[cell] = true;
        }
        for cell in position.cells.clone() {
            position.mark_edges(cell);
        }
        Some(position)
    }

    /// Sets up a cell of the empty board, where only the edges block its lines.
    fn mark_edges(&mut self, cell: Cell) {
        let mut keys: [Key; 4] = [0; 4];
        for (direction, key) in keys.iter_mut().enumerate() {
            for digit in &self.shapes.digits {
                if !self.is_empty[along(cell, direction, digit.distance)] {
                    *key += BLOCKED * digit.place;
                }
            }
        }
        let shapes = keys.map(|key| self.shapes.of(key));
        let pattern = self.patterns.of(shapes);
        self.keys[cell] = keys.map(|key| [key; 2]);
        self.prospects[cell] = [Prospect { shapes, pattern }; 2];
        for side in 0..2 {
            self.totals.replace(cell, side, Pattern::default(), pattern);
        }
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
        self.played.push(Played {
            cell,
            side: mover,
            totals: self.totals,
            journal_length: self.journal.len(),
        });
        self.is_empty[cell] = false;
        for side in 0..2 {
            self.totals.replace(cell, side, self.prospects[cell][side].pattern, Pattern::default());
        }
        self.update_neighbours(cell, mover);
        self.hash ^= hash_of_stone(cell, mover);
        self.side = self.opponent();
        self.work += MOVE_WORK;
    }

    /// Adds a new stone to the keys of the empty cells on its lines, and updates the prospects that change.
    fn update_neighbours(&mut self, stone: Cell, mover: usize) {
        let digits = digits_of_stone(mover);
        for direction in 0..4 {
            for &Digit { distance, place } in &self.shapes.digits {
                // Seen from this cell, the stone lies at `distance`.
                let cell = along(stone, direction, -distance);
                if !self.is_empty[cell] {
                    continue;
                }
                for (side, key) in self.keys[cell][direction].iter_mut().enumerate() {
                    *key += digits[side] * place;
                    let shape = self.shapes.of(*key);
                    let prospect = &mut self.prospects[cell][side];
                    if shape != prospect.shapes[direction] {
                        let old = *prospect;
                        self.journal.push(JournalEntry { cell, side, old });
                        prospect.shapes[direction] = shape;
                        prospect.pattern = self.patterns.of(prospect.shapes);
                        self.totals.replace(cell, side, old.pattern, prospect.pattern);
                    }
                }
            }
        }
    }

    pub fn take_back(&mut self) {
        let Some(Played { cell, side: mover, totals, journal_length }) = self.played.pop() else { return };
        for entry in self.journal.drain(journal_length..) {
            self.prospects[entry.cell][entry.side] = entry.old;
        }
        let digits = digits_of_stone(mover);
        for direction in 0..4 {
            for &Digit { distance, place } in &self.shapes.digits {
                let next = along(cell, direction, -distance);
                // Only the keys of empty cells were changed. Multiplying by 0 or 1 is quicker than an `if`
                // here, because the processor cannot predict that branch.
                let place = place * Key::from(self.is_empty[next]);
                let keys = &mut self.keys[next][direction];
                *keys = [keys[0] - digits[0] * place, keys[1] - digits[1] * place];
            }
        }
        self.is_empty[cell] = true;
        self.totals = totals;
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
        std::mem::take(&mut self.work)
    }

    pub fn is_full(&self) -> bool {
        self.stones() == self.cells.len()
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.is_empty[cell]
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(|&cell| self.is_empty[cell])
    }

    pub fn prospect(&self, cell: Cell, side: usize) -> &Prospect {
        &self.prospects[cell][side]
    }

    pub fn threat(&self, cell: Cell, side: usize) -> Threat {
        self.prospects[cell][side].pattern.threat
    }

    /// The cells on which `side` would threaten [`Threat::TwoThrees`] or more.
    pub fn strong_cells(&self, side: usize) -> &CellSet {
        &self.totals.strong_cells[side]
    }

    /// The cells on which the side to move can weaken a four that the opponent could make on `cell`.
    pub fn blocking_cells(&self, cell: Cell) -> CellSet {
        let opponent = self.opponent();
        let mut blocks = CellSet::default();
        blocks.insert(cell);
        for (direction, &shape) in self.prospects[cell][opponent].shapes.iter().enumerate() {
            if shape < Shape::Four {
                continue;
            }
            let key = self.keys[cell][direction][opponent];
            for &Digit { distance, place } in &self.shapes.digits {
                let next = along(cell, direction, distance);
                if self.is_empty[next] && self.shapes.of(key + BLOCKED * place) < shape {
                    blocks.insert(next);
                }
            }
        }
        blocks
    }

    /// How good a move looks before it is searched: what it makes for the mover plus what it takes from the
    /// opponent. The searches order their moves by this.
    pub fn move_score(&self, cell: Cell) -> i32 {
        let prospects = &self.prospects[cell];
        i32::from(
            prospects[self.side].pattern.worth.attack + prospects[self.opponent()].pattern.worth.defence,
        )
    }

    /// The static evaluation, for the side to move.
    pub fn estimate(&self) -> Score {
        Score::estimate(self.totals.moving[self.side] - self.totals.waiting[self.opponent()])
    }
}

/// The digit that a stone of `mover` puts in the keys around it, indexed by the side that a key belongs to.
fn digits_of_stone(mover: usize) -> [Key; 2] {
    if mover == 0 { [OWN, BLOCKED] } else { [BLOCKED, OWN] }
}

/// The Zobrist key of one stone. It is computed when needed, which saves a table of random numbers.
fn hash_of_stone(cell: Cell, side: usize) -> u64 {
    scramble((2 * cell + side) as u64)
}
