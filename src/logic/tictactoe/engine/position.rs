//! A position that keeps count of its threats as moves are made and taken back.
//!
//! A *window* is a stretch of cells as long as a winning line. One that holds marks of only one side is
//! a threat of that side, and the fewer cells it misses, the sharper.

use crate::logic::grid::{Pos, pos};
use crate::logic::rng::scramble;
use crate::logic::tictactoe::board::DIRECTIONS;
use crate::logic::tictactoe::{Board, Mark};

/// For one cell and side: how many windows through it miss 1, 2, 3 and 4 cells, a byte for each.
#[derive(Clone, Copy, Default)]
pub struct Heat(u32);

impl Heat {
    pub fn missing(self, cells: u32) -> i32 {
        (self.0 >> (8 * (cells - 1)) & 0xff) as i32
    }

    pub fn is_cold(self) -> bool {
        self.0 == 0
    }
}

/// What a window is worth, by the cells it misses.
const WORTH: [i32; 5] = [0, 90, 36, 8, 1];

pub struct Position {
    size: i32,
    line: usize,
    /// The first cell of each window and the step to the next.
    windows: Vec<(usize, usize)>,
    windows_through: Vec<Vec<u16>>,
    marks_in_window: Vec<[u8; 2]>,
    pub taken: Vec<bool>,
    /// By side, then cell.
    pub heat: [Vec<Heat>; 2],
    /// By side: the windows that miss one cell.
    pub fours: [u32; 2],
    pub worth: [i32; 2],
    pub side: usize,
    pub hash: u64,
}

impl Position {
    pub fn new(board: &Board) -> Position {
        let size = board.size();
        let cells = (board.size() * board.size()) as usize;
        let mut position = Position {
            size,
            line: board.line() as usize,
            windows: Vec::new(),
            windows_through: vec![Vec::new(); cells],
            marks_in_window: Vec::new(),
            taken: vec![false; cells],
            heat: [vec![Heat::default(); cells], vec![Heat::default(); cells]],
            fours: [0; 2],
            worth: [0; 2],
            side: 0,
            hash: 0,
        };
        for start in board.bounds().cells() {
            let fits = |step: &Pos| board.bounds().contains(start + step.times(board.line() - 1));
            DIRECTIONS
                .into_iter()
                .filter(fits)
                .for_each(|step| position.add_window(position.index(start), position.index(step)));
        }
        for mark in [Mark::X, Mark::O] {
            board.marked(mark).for_each(|cell| position.change(position.index(cell), mark as usize, 1));
        }
        position.side = board.to_move() as usize;
        position
    }

    fn add_window(&mut self, first: usize, step: usize) {
        let window = self.windows.len();
        (0..self.line).for_each(|along| self.windows_through[first + along * step].push(window as u16));
        self.windows.push((first, step));
        self.marks_in_window.push([0; 2]);
        (0..2).for_each(|side| self.count(window, side, 0, 1));
    }

    pub fn index(&self, cell: Pos) -> usize {
        (cell.y * self.size + cell.x) as usize
    }

    pub fn cell(&self, index: usize) -> Pos {
        pos(index as i32 % self.size, index as i32 / self.size)
    }

    pub fn play(&mut self, cell: usize) {
        self.change(cell, self.side, 1);
        self.side ^= 1;
    }

    pub fn take_back(&mut self, cell: usize) {
        self.side ^= 1;
        self.change(cell, self.side, -1);
    }

    fn change(&mut self, cell: usize, side: usize, sign: i32) {
        self.taken[cell] = sign > 0;
        self.hash ^= scramble((2 * cell + side + 1) as u64);
        for index in 0..self.windows_through[cell].len() {
            let window = usize::from(self.windows_through[cell][index]);
            let marks = &mut self.marks_in_window[window];
            // Both directions work from the count without this mark.
            let own = marks[side] - u8::from(sign < 0);
            let other = marks[side ^ 1];
            marks[side] = own + u8::from(sign > 0);
            if other == 0 {
                self.count(window, side, own, -sign);
                self.count(window, side, own + 1, sign);
            }
            if own == 0 {
                self.count(window, side ^ 1, other, -sign);
            }
        }
    }

    /// Adds or removes a window with `marks` marks of `side` and none of the other's.
    #[inline]
    fn count(&mut self, window: usize, side: usize, marks: u8, sign: i32) {
        let missing = self.line - usize::from(marks);
        if (1..=4).contains(&missing) {
            let (first, step) = self.windows[window];
            for along in 0..self.line {
                let heat = &mut self.heat[side][first + along * step];
                heat.0 = heat.0.wrapping_add_signed(sign << (8 * (missing - 1)));
            }
            self.worth[side] += sign * WORTH[missing];
            self.fours[side] = self.fours[side].wrapping_add_signed(if missing == 1 { sign } else { 0 });
        }
    }

    /// The free cells in windows of `side` that miss `missing` cells.
    pub fn cells_missing(&self, side: usize, missing: u32) -> impl Iterator<Item = usize> {
        let hot = self.heat[side].iter().enumerate().filter(move |(_, heat)| heat.missing(missing) > 0);
        hot.map(|(cell, _)| cell).filter(|&cell| !self.taken[cell])
    }

    /// The cells on which `side` would threaten to win after playing `cell`: the first, and whether
    /// there is a second, which could not be blocked as well.
    pub fn threats_after(&self, cell: usize, side: usize) -> (Option<usize>, bool) {
        let mut first_found = None;
        for &window in &self.windows_through[cell] {
            let marks = self.marks_in_window[usize::from(window)];
            if marks[side ^ 1] == 0 && usize::from(marks[side]) + 2 == self.line {
                let (first, step) = self.windows[usize::from(window)];
                let gap = (0..self.line)
                    .map(|along| first + along * step)
                    .find(|&at| at != cell && !self.taken[at]);
                if first_found.is_some() && gap != first_found {
                    return (first_found, true);
                }
                first_found = gap;
            }
        }
        (first_found, false)
    }

    /// The cells on which `side` would make two winning threats at once.
    pub fn forks(&self, side: usize) -> impl Iterator<Item = usize> {
        self.cells_missing(side, 2)
            .filter(move |&cell| self.heat[side][cell].missing(2) > 1 && self.threats_after(cell, side).1)
    }
}
