//! Numbers a level's legal placements, which are called options. Each socket and each entry has a bit set of
//! its options, so playing an option and finding what is still legal take only a few set operations.

use super::Subject;
use super::bit_set::BitSet;
use crate::logic::chips::{Cells, Level};
use crate::logic::grid::{Grid, Pos};
use crate::logic::order::Order;
use crate::logic::search::{Meter, Work};

/// A level with more options is not reasoned about. This is ten times what the largest shipped level has.
const MAX_OPTIONS: usize = 30_000;

/// An option: a copy of `entry` on the sockets that begin at `first_cell` in the table's `cells`.
#[derive(Clone, Copy)]
struct Row {
    entry: usize,
    first_cell: usize,
}

pub struct Table {
    options: Vec<Row>,
    /// The sockets of all the options, one option after another.
    cells: Vec<Pos>,
    /// The board's sockets, column by column. This order decides between equally good steps.
    pub sockets: Vec<Pos>,
    /// Each socket's index in `sockets` and `by_socket`.
    socket_numbers: Grid<usize>,
    /// For each socket, the options that cover it.
    by_socket: Vec<BitSet>,
    /// For each entry, the options that use it.
    pub by_entry: Vec<BitSet>,
    /// For each entry, its number of cells.
    pub sizes: Vec<usize>,
    /// Whether the stock is exactly as large as the board, so that no fragment can be left over.
    pub must_use_all_fragments: bool,
}

/// A position that the reasoner has reached.
#[derive(Clone)]
pub struct State {
    pub empty_sockets: Cells,
    /// For each entry, the copies still in stock.
    pub remaining: Vec<u32>,
    /// The options that can still be played.
    pub legal_options: BitSet,
}

impl State {
    pub fn remainder(&self, level: &Level) -> Level {
        level.reduced_to(self.empty_sockets, &self.remaining)
    }
}

fn by_column(cell: &Pos) -> (i32, i32) {
    (cell.x, cell.y)
}

impl Table {
    /// `None` if the level has more than [`MAX_OPTIONS`] options.
    pub async fn new(meter: &Meter, level: &Level) -> Option<Table> {
        let mut options = Vec::new();
        let mut cells = Vec::new();
        for entry in (0..level.stock.len()).filter(|&entry| level.stock[entry].count > 0) {
            let listed_before = options.len();
            for places in level.places(entry) {
                for spot in places.spots.iter() {
                    options.push(Row { entry, first_cell: cells.len() });
                    cells.extend(places.cells_from(spot));
                }
            }
            meter.spend(level.work_of_listing_places() + (options.len() - listed_before) as Work).await;
            if options.len() > MAX_OPTIONS {
                return None;
            }
        }
        let mut sockets: Vec<Pos> = level.board.iter().collect();
        sockets.order_by_key(by_column);
        let frame = level.board.frame();
        let mut table = Table {
            socket_numbers: Grid::from_fn(frame.width, frame.height, |_| 0),
            by_socket: vec![BitSet::empty(options.len()); sockets.len()],
            by_entry: vec![BitSet::empty(options.len()); level.stock.len()],
            sizes: level.stock.iter().map(|entry| entry.shape.size()).collect(),
            must_use_all_fragments: level.stock_area() == level.board.len(),
            options,
            cells,
            sockets,
        };
        for (number, &socket) in table.sockets.iter().enumerate() {
            table.socket_numbers[socket] = number;
        }
        for (option, &Row { entry, first_cell }) in table.options.iter().enumerate() {
            table.by_entry[entry].insert(option);
            for &cell in &table.cells[first_cell..first_cell + table.sizes[entry]] {
                table.by_socket[table.socket_numbers[cell]].insert(option);
            }
        }
        Some(table)
    }

    pub fn len(&self) -> usize {
        self.options.len()
    }

    /// The work of looking once at the options of every socket.
    pub fn work_of_a_scan(&self) -> Work {
        (self.sockets.len() * (1 + self.len() / 512)) as Work
    }

    pub fn entry(&self, option: usize) -> usize {
        self.options[option].entry
    }

    pub fn cells(&self, option: usize) -> &[Pos] {
        let Row { entry, first_cell } = self.options[option];
        &self.cells[first_cell..first_cell + self.sizes[entry]]
    }

    /// The options that cover `socket`, whether or not they are still legal.
    pub fn covering(&self, socket: Pos) -> &BitSet {
        &self.by_socket[self.socket_numbers[socket]]
    }

    pub fn start(&self, level: &Level) -> State {
        let mut legal_options = BitSet::empty(self.len());
        for option in 0..self.len() {
            legal_options.insert(option);
        }
        State {
            empty_sockets: level.board,
            remaining: level.stock.iter().map(|entry| entry.count).collect(),
            legal_options,
        }
    }

    pub fn after(&self, state: &State, option: usize) -> State {
        let mut next = state.clone();
        for &cell in self.cells(option) {
            next.empty_sockets.set(cell, false);
            next.legal_options.remove_all(self.covering(cell));
        }
        let entry = self.entry(option);
        next.remaining[entry] -= 1;
        if next.remaining[entry] == 0 {
            next.legal_options.remove_all(&self.by_entry[entry]);
        }
        next
    }

    fn set_of(&self, subject: Subject) -> &BitSet {
        match subject {
            Subject::Socket(socket) => self.covering(socket),
            Subject::Entry(entry) => &self.by_entry[entry],
        }
    }

    /// Everything that a step could look at, with its number of legal options, fewest first. That is each
    /// empty socket, and each last copy that has to be used. Those with more than `widest` options are left
    /// out.
    pub fn subjects(&self, state: &State, widest: usize) -> Vec<(usize, Subject)> {
        let mut subjects = Vec::new();
        let mut consider = |subject: Subject| {
            let width = state.legal_options.intersection_len(self.set_of(subject));
            if width <= widest {
                subjects.push((width, subject));
            }
        };
        for &socket in &self.sockets {
            if state.empty_sockets.contains(socket) {
                consider(Subject::Socket(socket));
            }
        }
        for (entry, &copies) in state.remaining.iter().enumerate() {
            if self.must_use_all_fragments && copies == 1 {
                consider(Subject::Entry(entry));
            }
        }
        subjects.order_by_key(|&(width, _)| width);
        subjects
    }

    /// The legal options for `subject`, sorted by entry and then by sockets. A step with a choice takes the
    /// first that works.
    pub fn options_of(&self, state: &State, subject: Subject) -> Vec<usize> {
        let mut options: Vec<usize> = state.legal_options.intersection(self.set_of(subject)).collect();
        options.order_by_key(|&option| {
            let mut cells: Vec<_> = self.cells(option).iter().map(by_column).collect();
            cells.order();
            (self.entry(option), cells)
        });
        options
    }
}
