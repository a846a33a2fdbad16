//! The rules.

use crate::logic::grid::{Bounds, Grid, Pos, pos};

pub const MAX_SIZE: i32 = 19;

pub const DIRECTIONS: [Pos; 4] = [pos(1, 0), pos(0, 1), pos(1, 1), pos(-1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    pub fn other(self) -> Mark {
        if self == Mark::X { Mark::O } else { Mark::X }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// With the two ends of the line.
    Won(Mark, [Pos; 2]),
    Drawn,
}

/// Why no game can reach a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    Counts {
        x: usize,
        o: usize,
    },
    BothWon,
    /// This mark had won already when the last move was made.
    PlayedOn(Mark),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    cells: Grid<Option<Mark>>,
    line: i32,
    marks: usize,
    outcome: Option<Outcome>,
}

impl Board {
    pub fn new(size: i32, line: i32) -> Board {
        Board { cells: Grid::from_fn(size, size, |_| None), line, marks: 0, outcome: None }
    }

    /// A position given whole. X moved first.
    pub fn from_marks(cells: Grid<Option<Mark>>, line: i32) -> Result<Board, Impossible> {
        let mut board = Board { cells, line, marks: 0, outcome: None };
        let x = board.marked(Mark::X).count();
        let o = board.marked(Mark::O).count();
        if x != o && x != o + 1 {
            return Err(Impossible::Counts { x, o });
        }
        board.marks = x + o;
        let last = board.to_move().other();
        board.outcome = match (board.any_line(last), board.any_line(last.other())) {
            (Some(_), Some(_)) => return Err(Impossible::BothWon),
            (None, Some(_)) => return Err(Impossible::PlayedOn(last.other())),
            (Some(_), None) if !board.one_move_made_every_line(last) => {
                return Err(Impossible::PlayedOn(last));
            }
            (Some(ends), None) => Some(Outcome::Won(last, ends)),
            (None, None) => board.is_full().then_some(Outcome::Drawn),
        };
        Ok(board)
    }

    fn any_line(&self, mark: Mark) -> Option<[Pos; 2]> {
        self.marked(mark).find_map(|cell| self.line_through(cell, mark))
    }

    fn one_move_made_every_line(&self, mark: Mark) -> bool {
        self.marked(mark).any(|cell| {
            let mut before = self.clone();
            before.cells[cell] = None;
            before.any_line(mark).is_none()
        })
    }

    fn is_full(&self) -> bool {
        self.marks as i32 == self.size() * self.size()
    }

    pub fn size(&self) -> i32 {
        self.cells.bounds().width
    }

    pub fn bounds(&self) -> Bounds {
        self.cells.bounds()
    }

    /// How many in a row win. A longer line wins too.
    pub fn line(&self) -> i32 {
        self.line
    }

    /// Whether this is 3x3 with three in a line, which can be searched to the end.
    pub fn is_small(&self) -> bool {
        (self.size(), self.line) == (3, 3)
    }

    pub fn at(&self, cell: Pos) -> Option<Mark> {
        self.cells.get(cell).flatten()
    }

    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = Pos> {
        self.bounds().cells().filter(move |&cell| self.cells[cell] == Some(mark))
    }

    pub fn to_move(&self) -> Mark {
        [Mark::X, Mark::O][self.marks % 2]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn is_legal(&self, cell: Pos) -> bool {
        self.outcome.is_none() && self.cells.get(cell) == Some(None)
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Pos> {
        self.bounds().cells().filter(|&cell| self.is_legal(cell))
    }

    /// The board after a move, if it is legal.
    pub fn after(mut self, cell: Pos) -> Option<Board> {
        if !self.is_legal(cell) {
            return None;
        }
        let mark = self.to_move();
        self.cells[cell] = Some(mark);
        self.marks += 1;
        let won = self.line_through(cell, mark).map(|ends| Outcome::Won(mark, ends));
        self.outcome = won.or(self.is_full().then_some(Outcome::Drawn));
        Some(self)
    }

    /// The ends of the winning line that `mark` has, or would have, on `cell`.
    pub fn line_through(&self, cell: Pos, mark: Mark) -> Option<[Pos; 2]> {
        let run =
            |step: Pos| (1..).take_while(|&far| self.at(cell + step.times(far)) == Some(mark)).count() as i32;
        DIRECTIONS.into_iter().find_map(|step| {
            let back = run(step.times(-1));
            let forth = run(step);
            (back + 1 + forth >= self.line).then(|| [cell - step.times(back), cell + step.times(forth)])
        })
    }

    /// The free cells on which `mark` would win.
    pub fn winning_cells(&self, mark: Mark) -> Vec<Pos> {
        self.legal_moves().filter(|&cell| self.line_through(cell, mark).is_some()).collect()
    }
}
