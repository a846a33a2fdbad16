//! The depth-first backtracking search. It covers the first free cell in every possible way, and goes on
//! from each. Every tiling covers that cell with exactly one fragment, so each tiling is found exactly once.
//!
//! The search keeps its own stack of frames in place of recursion, so that it can pause after a slice of
//! work.

use super::catalogue::{Catalogue, MARGIN, Rows, walls_in_a_cell};
use super::memo::{Key, Memo};
use crate::logic::chips::Cells;
use crate::logic::search::{Meter, SLICE, Work};

/// A fragment of some kind, and the sockets that it covers.
#[derive(Clone, Copy)]
pub struct Tile {
    pub kind: usize,
    pub cells: Cells,
}

/// A filling that names kinds, not entries.
pub type Tiling = Vec<Tile>;

/// The work that is counted for each slice, on top of its tries.
const WORK_PER_SLICE: Work = 40;

/// States that took fewer tries than this are quicker to search again than to remember.
const WORTH_REMEMBERING: u64 = 12;

/// What a search has found so far.
#[derive(Default)]
pub struct Tally {
    /// `u128::MAX` stands for that many or more.
    pub fillings: u128,
    pub first: Option<Tiling>,
    /// Placements made on the way.
    pub tries: u64,
    /// Whether the search stopped for lack of budget.
    pub gave_up: bool,
}

/// One level of the search's stack: the cell that is being covered, and the poses left to try on it.
#[derive(Clone, Copy)]
struct Frame {
    x: u32,
    y: usize,
    /// Poses are tried 64 at a time. This is the index of the current word of the pose set.
    word: usize,
    /// The poses in that word that fit here and have not been tried.
    untried: u64,
    /// The pose that lies here while deeper frames are searched.
    pose: usize,
    /// Whether this frame has a [`Checkpoint`].
    remembered: bool,
}

/// The tally when a frame was opened. When the frame closes, the difference is what followed from its state,
/// and that goes into the memo.
struct Checkpoint {
    key: Key,
    fillings: u128,
    tries: u64,
}

pub struct Walk {
    pub catalogue: Catalogue,
    /// For each kind that has several entries: its index, and the result of `assignments` for it.
    pub weights: Vec<(usize, Vec<u128>)>,
    memo: Option<Memo>,
    kind_keys: Vec<Key>,
    rows: Rows,
    /// The rows from this one on had no free cell when the search began.
    end_row: usize,
    /// For each kind, the copies still in stock.
    left: Vec<u32>,
    /// The set of poses whose kind is still in stock.
    in_stock: Vec<u64>,
    stock_key: Key,
    /// Whether the stock has a one-cell fragment. Without one, a walled-in cell is a dead end.
    has_single_cell: bool,
    frames: Vec<Frame>,
    checkpoints: Vec<Checkpoint>,
    tally: Tally,
}

impl Walk {
    pub fn new(catalogue: Catalogue) -> Walk {
        Walk {
            kind_keys: (0..catalogue.kinds.len()).map(Key::of_index).collect(),
            catalogue,
            weights: Vec::new(),
            memo: Some(Memo::new()),
            rows: [0; 64],
            end_row: 0,
            left: Vec::new(),
            in_stock: Vec::new(),
            stock_key: Key::default(),
            has_single_cell: false,
            frames: Vec::new(),
            checkpoints: Vec::new(),
            tally: Tally::default(),
        }
    }

    /// The same search without its memo, so that it makes every try, as a person would have to.
    pub fn without_memory(self) -> Walk {
        Walk { memo: None, ..self }
    }

    /// Counts the ways to cover `free` with `copies` of each kind, until `enough` are found or the
    /// meter reaches `work_limit`.
    pub async fn run(
        &mut self,
        meter: &Meter,
        free: Cells,
        copies: &[u32],
        enough: u128,
        work_limit: Work,
    ) -> Tally {
        self.start(free, copies);
        loop {
            let work = self.advance(enough);
            meter.spend(work + WORK_PER_SLICE).await;
            if self.frames.is_empty() || self.tally.fillings >= enough {
                return std::mem::take(&mut self.tally);
            }
            if meter.spent() >= work_limit {
                return Tally { gave_up: true, ..std::mem::take(&mut self.tally) };
            }
        }
    }

    fn start(&mut self, free: Cells, copies: &[u32]) {
        self.rows = self.catalogue.rows(free);
        self.end_row = self.rows.iter().rposition(|&row| row != u64::MAX).map_or(0, |last| last + 1);
        self.left = copies.to_vec();
        self.in_stock = vec![0; self.catalogue.words().max(1)];
        self.stock_key = Key::default();
        self.has_single_cell = false;
        for (index, kind) in self.catalogue.kinds.iter().enumerate().filter(|&(index, _)| copies[index] > 0) {
            self.in_stock[kind.word] |= kind.bits;
            self.stock_key = self.stock_key.plus(self.kind_keys[index], copies[index].into());
            self.has_single_cell |= kind.size == 1;
        }
        self.frames.clear();
        self.checkpoints.clear();
        self.descend(0);
    }

    /// Searches for about one slice, and returns the work done.
    fn advance(&mut self, enough: u128) -> Work {
        let step_work = self.catalogue.lookup_work();
        let mut work = 0;
        while work < SLICE && self.tally.fillings < enough {
            let Some(frame) = self.frames.last_mut() else { break };
            if frame.untried != 0 {
                frame.pose = frame.word * 64 + frame.untried.trailing_zeros() as usize;
                frame.untried &= frame.untried - 1;
                let frame = *frame;
                self.try_pose(frame);
                work += step_work;
            } else if frame.word + 1 < self.in_stock.len() {
                frame.word += 1;
                frame.untried = self.in_stock[frame.word];
                if frame.untried != 0 {
                    frame.untried &= self.catalogue.fitting(&self.rows, frame.x, frame.y, frame.word);
                    work += step_work;
                }
            } else {
                self.backtrack();
            }
        }
        work
    }

    /// Places the frame's pose and opens the next frame. If there is nothing to search there, takes the pose
    /// back.
    #[inline]
    fn try_pose(&mut self, frame: Frame) {
        self.toggle_cells(frame);
        if self.has_single_cell || !walls_in_a_cell(&self.rows, frame.y) {
            self.tally.tries += 1;
            self.change_stock(frame.pose, -1);
            if self.descend(frame.y) {
                return;
            }
            self.change_stock(frame.pose, 1);
        }
        self.toggle_cells(frame);
    }

    /// Puts the frame's pose on the board, or takes it off if it is already there.
    #[inline]
    fn toggle_cells(&mut self, frame: Frame) {
        let pose = &self.catalogue.poses[frame.pose];
        for (row, &cells) in self.rows[frame.y..].iter_mut().zip(&pose.rows[..pose.height]) {
            *row ^= u64::from(cells) << frame.x;
        }
    }

    #[inline]
    fn change_stock(&mut self, pose: usize, change: i32) {
        let index = self.catalogue.poses[pose].kind;
        let kind = &self.catalogue.kinds[index];
        self.left[index] = self.left[index].wrapping_add_signed(change);
        self.in_stock[kind.word] &= !kind.bits;
        self.in_stock[kind.word] |= if self.left[index] > 0 { kind.bits } else { 0 };
        self.stock_key = self.stock_key.plus(self.kind_keys[index], change.into());
    }

    /// Opens a frame at the first free cell from `from_row` on, and returns whether it did. It opens none if
    /// the board is full, if nothing fits, or if the memo already knows the result.
    #[inline]
    fn descend(&mut self, from_row: usize) -> bool {
        let Some(y) = (from_row..self.end_row).find(|&y| self.rows[y] != u64::MAX) else {
            self.record_filling();
            return false;
        };
        let x = self.rows[y].trailing_ones() - MARGIN;
        let untried = match self.in_stock[0] {
            0 => 0,
            in_stock => in_stock & self.catalogue.fitting(&self.rows, x, y, 0),
        };
        if untried == 0 && self.in_stock.len() == 1 {
            return false;
        }
        // Looking only where a new row starts finds nearly all repeats for a fraction of the cost.
        let memo = if y == from_row { None } else { self.memo.as_ref() };
        if let Some(memo) = memo {
            let key = self.stock_key.with_rows(y, &self.rows[y..self.end_row]);
            if let Some(fillings) = memo.get(key) {
                self.tally.fillings = self.tally.fillings.saturating_add(fillings);
                return false;
            }
            self.checkpoints.push(Checkpoint { key, fillings: self.tally.fillings, tries: self.tally.tries });
        }
        self.frames.push(Frame { x, y, word: 0, untried, pose: 0, remembered: memo.is_some() });
        true
    }

    /// Closes the top frame, remembers its result if that is worth it, and takes back the pose that led to
    /// it.
    fn backtrack(&mut self) {
        if self.frames.pop().is_some_and(|frame| frame.remembered)
            && let (Some(start), Some(memo)) = (self.checkpoints.pop(), &mut self.memo)
            && self.tally.tries - start.tries >= WORTH_REMEMBERING
        {
            memo.insert(start.key, self.tally.fillings - start.fillings);
        }
        if let Some(&frame) = self.frames.last() {
            self.change_stock(frame.pose, 1);
            self.toggle_cells(frame);
        }
    }

    #[cold]
    fn record_filling(&mut self) {
        let mut fillings: u128 = 1;
        for (kind, by_copies_left) in &self.weights {
            fillings = fillings.saturating_mul(by_copies_left[self.left[*kind] as usize]);
        }
        self.tally.fillings = self.tally.fillings.saturating_add(fillings);
        if self.tally.first.is_none() {
            let tiles = self.frames.iter().map(|frame| self.catalogue.tile(frame.pose, frame.x, frame.y));
            self.tally.first = Some(tiles.collect());
        }
    }
}
