//! A board that knows what a stone of either side would make on each empty cell, and keeps that up to date
//! as moves are played and taken back.

use super::cells::{CELLS, Cell, CellSet, along, cell_at};
use super::pattern::{Pattern, Patterns, Threat};
use super::score::Score;
use super::shape::{BLOCKED, Key, OWN, Shape, Shapes};
use super::weights::Weights;
use crate::logic::grid::Bounds;
use crate::logic::rng::scramble;
use crate::logic::search::Work;
use crate::logic::tictactoe::{Board, Mark, Rules};

/// What playing a move and taking it back costs, with the thought that goes with it.
const MOVE_WORK: Work = 16;

/// What a stone of one side would make on one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    pub shapes: [Shape; 4],
    pub pattern: Pattern,
}

/// Sums over the empty cells, by side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Totals {
    moving: [i32; 2],
    waiting: [i32; 2],
    /// Where a stone would make two threes or more.
    sharp: [CellSet; 2],
}

impl Totals {
    fn replace(&mut self, cell: Cell, side: usize, old: Pattern, new: Pattern) {
        self.moving[side] += i32::from(new.worth.moving - old.worth.moving);
        self.waiting[side] += i32::from(new.worth.waiting - old.worth.waiting);
        if (old.threat >= Threat::TwoThrees) != (new.threat >= Threat::TwoThrees) {
            self.sharp[side].toggle(cell);
        }
    }
}

/// What it takes to undo a move.
struct Played {
    cell: Cell,
    side: usize,
    totals: Totals,
    journal_length: usize,
}

pub struct Position {
    shapes: Shapes,
    patterns: Patterns,
    /// Those on the board.
    cells: Vec<Cell>,
    is_empty: Box<[bool; CELLS]>,
    /// By cell, direction and side.
    keys: Box<[[[Key; 2]; 4]; CELLS]>,
    /// By cell and side. Those of a taken cell stay as they were when it was taken.
    prospects: Box<[[Prospect; 2]; CELLS]>,
    totals: Totals,
    played: Vec<Played>,
    /// The prospects that moves have overwritten.
    journal: Vec<(Cell, usize, Prospect)>,
    /// To move: 0 for X and 1 for O.
    pub side: usize,
    hash: u64,
    /// Done since it was last taken.
    pub work: Work,
}

impl Position {
    /// An empty board. `None` if lines are too long for the tables.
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
            position.feel_the_edges(cell);
        }
        Some(position)
    }

    fn feel_the_edges(&mut self, cell: Cell) {
        let keys = [0, 1, 2, 3].map(|direction| {
            let beyond =
                self.shapes.digits.iter().filter(|&&(far, _)| !self.is_empty[along(cell, direction, far)]);
            beyond.map(|&(_, place)| BLOCKED * place).sum::<Key>()
        });
        let shapes = keys.map(|key| self.shapes.of(key));
        let pattern = self.patterns.of(shapes);
        self.keys[cell] = keys.map(|key| [key; 2]);
        self.prospects[cell] = [Prospect { shapes, pattern }; 2];
        for side in 0..2 {
            self.totals.replace(cell, side, Pattern::default(), pattern);
        }
    }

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
        let digits = digits_of_stone(mover);
        for direction in 0..4 {
            for &(far, place) in &self.shapes.digits {
                let next = along(cell, direction, -far);
                if !self.is_empty[next] {
                    continue;
                }
                for (side, key) in self.keys[next][direction].iter_mut().enumerate() {
                    *key += digits[side] * place;
                    let shape = self.shapes.of(*key);
                    let prospect = &mut self.prospects[next][side];
                    if shape != prospect.shapes[direction] {
                        let old = *prospect;
                        self.journal.push((next, side, old));
                        prospect.shapes[direction] = shape;
                        prospect.pattern = self.patterns.of(prospect.shapes);
                        self.totals.replace(next, side, old.pattern, prospect.pattern);
                    }
                }
            }
        }
        self.hash ^= hash_of_stone(cell, mover);
        self.side = mover ^ 1;
        self.work += MOVE_WORK;
    }

    pub fn take_back(&mut self) {
        let Some(Played { cell, side: mover, totals, journal_length }) = self.played.pop() else { return };
        for (changed, side, old) in self.journal.drain(journal_length..) {
            self.prospects[changed][side] = old;
        }
        let digits = digits_of_stone(mover);
        for direction in 0..4 {
            for &(far, place) in &self.shapes.digits {
                let next = along(cell, direction, -far);
                // A product, since a branch here is too hard to predict.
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

    pub fn hash(&self) -> u64 {
        self.hash ^ self.side as u64
    }

    pub fn stones(&self) -> usize {
        self.played.len()
    }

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

    /// The cells where `side` would make two threes or more.
    pub fn sharp(&self, side: usize) -> &CellSet {
        &self.totals.sharp[side]
    }

    /// The cells on which a stone of the side to move would lessen a four that the other could make on `cell`.
    pub fn spoilers(&self, cell: Cell) -> CellSet {
        let other = self.side ^ 1;
        let mut spoilers = CellSet::default();
        spoilers.insert(cell);
        for (direction, &shape) in self.prospects[cell][other].shapes.iter().enumerate() {
            let key = self.keys[cell][direction][other];
            for &(far, place) in self.shapes.digits.iter().filter(|_| shape >= Shape::Four) {
                let next = along(cell, direction, far);
                if self.is_empty[next] && self.shapes.of(key + BLOCKED * place) < shape {
                    spoilers.insert(next);
                }
            }
        }
        spoilers
    }

    /// How promising a move is before it is searched.
    pub fn promise(&self, cell: Cell) -> i32 {
        let prospects = &self.prospects[cell];
        i32::from(prospects[self.side].pattern.worth.attack + prospects[self.side ^ 1].pattern.worth.defence)
    }

    pub fn estimate(&self) -> Score {
        Score::estimate(self.totals.moving[self.side] - self.totals.waiting[self.side ^ 1])
    }
}

/// What a stone adds to the keys around it, by side.
fn digits_of_stone(mover: usize) -> [Key; 2] {
    if mover == 0 { [OWN, BLOCKED] } else { [BLOCKED, OWN] }
}

/// A Zobrist key, mixed on the spot to spare a table.
fn hash_of_stone(cell: Cell, side: usize) -> u64 {
    scramble((2 * cell + side) as u64)
}
