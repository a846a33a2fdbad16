//! The board, and the rules for placing marks and winning on it.

use crate::logic::grid::{Bounds, Grid, Pos, pos};

pub const MAX_SIZE: i32 = 20;

/// One step along each kind of line: across, down, and the two diagonals.
pub const DIRECTIONS: [Pos; 4] = [pos(1, 0), pos(0, 1), pos(1, 1), pos(-1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub size: i32,
    /// How many marks in a row win.
    pub line: i32,
    /// Whether only a line of exactly that length wins, and a longer one does not.
    pub is_exact: bool,
}

impl Rules {
    pub const FIVE: Rules = Rules::new(15, 5);

    pub const fn new(size: i32, line: i32) -> Rules {
        Rules { size, line, is_exact: false }
    }

    /// Whether an unbroken run of this many marks wins.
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
    /// The mark that is to move after this many moves.
    pub fn after(moves: usize) -> Mark {
        if moves.is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    pub fn other(self) -> Mark {
        if self == Mark::X { Mark::O } else { Mark::X }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The winner, and the two ends of the winning line.
    Won(Mark, [Pos; 2]),
    Drawn,
}

/// Why no game can reach a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    /// X moves first, so it must have as many marks as O, or one more.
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
    to_move: Mark,
    outcome: Option<Outcome>,
}

impl Board {
    pub fn new(rules: Rules) -> Board {
        Board::as_given(Grid::from_fn(rules.size, rules.size, |_| None), rules)
    }

    /// Plays the moves on an empty board. Returns `None` if one of them is illegal.
    pub fn from_moves(rules: Rules, moves: &[Pos]) -> Option<Board> {
        moves.iter().try_fold(Board::new(rules), |board, &cell| board.after(cell))
    }

    /// A board to play on from, with no check that a game could reach it and none for a winning line. X is to
    /// move if the number of marks is even.
    pub fn as_given(cells: Grid<Option<Mark>>, rules: Rules) -> Board {
        let marks = cells.iter().filter(|(_, mark)| mark.is_some()).count();
        let mut board = Board { cells, rules, marks, to_move: Mark::after(marks), outcome: None };
        if board.is_full() {
            board.outcome = Some(Outcome::Drawn);
        }
        board
    }

    /// A board with any number of marks of each side. Returns `None` if one side has a winning line already.
    pub fn set_up(cells: Grid<Option<Mark>>, rules: Rules, to_move: Mark) -> Option<Board> {
        let board = Board { to_move, ..Board::as_given(cells, rules) };
        if board.any_line(Mark::X).or(board.any_line(Mark::O)).is_some() { None } else { Some(board) }
    }

    /// A board with these marks, if a game in which X moved first could reach it.
    pub fn from_marks(cells: Grid<Option<Mark>>, rules: Rules) -> Result<Board, Impossible> {
        let mut board = Board::as_given(cells, rules);
        let x = board.marked(Mark::X).count();
        let o = board.marked(Mark::O).count();
        if x != o && x != o + 1 {
            return Err(Impossible::Counts { x, o });
        }
        let last_mover = board.to_move().other();
        board.outcome = match (board.any_line(last_mover), board.any_line(last_mover.other())) {
            (Some(_), Some(_)) => return Err(Impossible::BothWon),
            (None, Some(_)) => return Err(Impossible::PlayedOn(last_mover.other())),
            (Some(_), None) if !board.one_move_made_every_line(last_mover) => {
                return Err(Impossible::PlayedOn(last_mover));
            }
            (Some(ends), None) => Some(Outcome::Won(last_mover, ends)),
            (None, None) if board.is_full() => Some(Outcome::Drawn),
            (None, None) => None,
        };
        Ok(board)
    }

    fn any_line(&self, mark: Mark) -> Option<[Pos; 2]> {
        self.marked(mark).find_map(|cell| self.line_through(cell, mark))
    }

    /// Whether removing one mark would break all of that side's winning lines. Otherwise the game would have
    /// ended before the last move.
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

    /// How many marks are on the board.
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
        self.to_move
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
        self.to_move = mark.other();
        if let Some(ends) = self.line_through(cell, mark) {
            self.outcome = Some(Outcome::Won(mark, ends));
        } else if self.is_full() {
            self.outcome = Some(Outcome::Drawn);
        }
        Some(self)
    }

    /// The ends of the winning line that `mark` has, or would have, on `cell`.
    pub fn line_through(&self, cell: Pos, mark: Mark) -> Option<[Pos; 2]> {
        DIRECTIONS.into_iter().find_map(|step| self.wins_along(cell, step, mark))
    }

    /// Like [`Board::line_through`], but only in the direction of `step`.
    pub fn wins_along(&self, cell: Pos, step: Pos, mark: Mark) -> Option<[Pos; 2]> {
        let behind = self.run_length(cell, step.times(-1), mark);
        let ahead = self.run_length(cell, step, mark);
        if self.rules.wins_with(behind + 1 + ahead) {
            Some([cell - step.times(behind), cell + step.times(ahead)])
        } else {
            None
        }
    }

    /// How many of `mark` follow `cell` without a gap, in the direction of `step`.
    fn run_length(&self, cell: Pos, step: Pos, mark: Mark) -> i32 {
        let mut length = 0;
        while self.at(cell + step.times(length + 1)) == Some(mark) {
            length += 1;
        }
        length
    }

    /// The free cells on which `mark` would win.
    pub fn winning_cells(&self, mark: Mark) -> Vec<Pos> {
        self.legal_moves().filter(|&cell| self.line_through(cell, mark).is_some()).collect()
    }
}
