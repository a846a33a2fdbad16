//! The rules.

use crate::logic::grid::{Bounds, Grid, Pos, pos};

pub const MAX_SIZE: i32 = 20;

pub const DIRECTIONS: [Pos; 4] = [pos(1, 0), pos(0, 1), pos(1, 1), pos(-1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub size: i32,
    /// How many in a row win.
    pub line: i32,
    /// Whether a longer line does not.
    pub is_exact: bool,
}

impl Rules {
    pub const FIVE: Rules = Rules::new(15, 5);

    pub const fn new(size: i32, line: i32) -> Rules {
        Rules { size, line, is_exact: false }
    }

    pub fn wins_with(self, run: i32) -> bool {
        if self.is_exact { run == self.line } else { run >= self.line }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    /// The one to move after so many moves.
    pub fn after(moves: usize) -> Mark {
        [Mark::X, Mark::O][moves % 2]
    }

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
    rules: Rules,
    marks: usize,
    outcome: Option<Outcome>,
}

impl Board {
    pub fn new(rules: Rules) -> Board {
        Board { cells: Grid::from_fn(rules.size, rules.size, |_| None), rules, marks: 0, outcome: None }
    }

    /// `None` if one of the moves is illegal.
    pub fn from_moves(rules: Rules, moves: &[Pos]) -> Option<Board> {
        moves.iter().try_fold(Board::new(rules), |board, &cell| board.after(cell))
    }

    /// Any marks at all, to play on from. X is to move if their number is even.
    pub fn as_given(cells: Grid<Option<Mark>>, rules: Rules) -> Board {
        let marks = cells.iter().filter(|(_, mark)| mark.is_some()).count();
        let board = Board { cells, rules, marks, outcome: None };
        Board { outcome: board.is_full().then_some(Outcome::Drawn), ..board }
    }

    /// A position that a game could reach. X moved first.
    pub fn from_marks(cells: Grid<Option<Mark>>, rules: Rules) -> Result<Board, Impossible> {
        let mut board = Board::as_given(cells, rules);
        let x = board.marked(Mark::X).count();
        let o = board.marked(Mark::O).count();
        if x != o && x != o + 1 {
            return Err(Impossible::Counts { x, o });
        }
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
        self.rules.size
    }

    pub fn bounds(&self) -> Bounds {
        self.cells.bounds()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many have been made.
    pub fn marks(&self) -> usize {
        self.marks
    }

    pub fn middle(&self) -> Pos {
        pos(self.size() / 2, self.size() / 2)
    }

    /// Whether this is 3x3 with three in a line, which can be searched to the end.
    pub fn is_small(&self) -> bool {
        self.rules == Rules::new(3, 3)
    }

    pub fn at(&self, cell: Pos) -> Option<Mark> {
        self.cells.get(cell).flatten()
    }

    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = Pos> {
        self.bounds().cells().filter(move |&cell| self.cells[cell] == Some(mark))
    }

    pub fn to_move(&self) -> Mark {
        Mark::after(self.marks)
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
        DIRECTIONS.into_iter().find_map(|step| self.wins_along(cell, step, mark))
    }

    /// The same along one direction.
    pub fn wins_along(&self, cell: Pos, step: Pos, mark: Mark) -> Option<[Pos; 2]> {
        let run =
            |step: Pos| (1..).take_while(|&far| self.at(cell + step.times(far)) == Some(mark)).count() as i32;
        let back = run(step.times(-1));
        let forth = run(step);
        self.rules.wins_with(back + 1 + forth).then(|| [cell - step.times(back), cell + step.times(forth)])
    }

    /// The free cells on which `mark` would win.
    pub fn winning_cells(&self, mark: Mark) -> Vec<Pos> {
        self.legal_moves().filter(|&cell| self.line_through(cell, mark).is_some()).collect()
    }
}
