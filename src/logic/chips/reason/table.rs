//! A level's legal placements, numbered, with the set of them for each socket and each entry.

use super::Look;
use super::bit_set::BitSet;
use crate::logic::chips::{Cells, Level};
use crate::logic::grid::{Grid, Pos};
use crate::logic::order::Order;
use crate::logic::search::{Meter, Work};

/// Ten times what the largest shipped level has.
const MAX_OPTIONS: usize = 30_000;

pub struct Table {
    /// For each option: its entry, and where its cells begin in `cells`.
    options: Vec<(usize, usize)>,
    cells: Vec<Pos>,
    /// Column by column. That order, and the options' own, settle ties between steps.
    pub sockets: Vec<Pos>,
    socket_numbers: Grid<usize>,
    by_socket: Vec<BitSet>,
    pub by_entry: Vec<BitSet>,
    pub sizes: Vec<usize>,
    /// Whether the stock is as large as the board, so that no fragment can be left over.
    pub needs_all: bool,
}

#[derive(Clone)]
pub struct State {
    pub free: Cells,
    pub left: Vec<u32>,
    pub open: BitSet,
}

impl State {
    pub fn remainder(&self, level: &Level) -> Level {
        level.reduced_to(self.free, &self.left)
    }
}

fn by_column(cell: &Pos) -> (i32, i32) {
    (cell.x, cell.y)
}

impl Table {
    pub async fn new(meter: &Meter, level: &Level) -> Option<Table> {
        let mut options = Vec::new();
        let mut cells = Vec::new();
        for entry in (0..level.stock.len()).filter(|&entry| level.stock[entry].count > 0) {
            let listed_before = options.len();
            for places in level.places(entry) {
                for spot in places.spots.iter() {
                    options.push((entry, cells.len()));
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
            needs_all: level.stock_area() == level.board.len(),
            options,
            cells,
            sockets,
        };
        table.sockets.iter().enumerate().for_each(|(number, &socket)| table.socket_numbers[socket] = number);
        for (option, &(entry, start)) in table.options.iter().enumerate() {
            table.by_entry[entry].insert(option);
            for &cell in &table.cells[start..start + table.sizes[entry]] {
                table.by_socket[table.socket_numbers[cell]].insert(option);
            }
        }
        Some(table)
    }

    pub fn len(&self) -> usize {
        self.options.len()
    }

    /// Of looking once at every socket.
    pub fn work_of_a_glance(&self) -> Work {
        (self.sockets.len() * (1 + self.len() / 512)) as Work
    }

    pub fn entry(&self, option: usize) -> usize {
        self.options[option].0
    }

    pub fn cells(&self, option: usize) -> &[Pos] {
        let (entry, start) = self.options[option];
        &self.cells[start..start + self.sizes[entry]]
    }

    pub fn covering(&self, socket: Pos) -> &BitSet {
        &self.by_socket[self.socket_numbers[socket]]
    }

    pub fn start(&self, level: &Level) -> State {
        let mut open = BitSet::empty(self.len());
        (0..self.len()).for_each(|option| open.insert(option));
        State { free: level.board, left: level.stock.iter().map(|entry| entry.count).collect(), open }
    }

    pub fn after(&self, state: &State, option: usize) -> State {
        let mut next = state.clone();
        for &cell in self.cells(option) {
            next.free.set(cell, false);
            next.open.remove_all(self.covering(cell));
        }
        let entry = self.entry(option);
        next.left[entry] -= 1;
        if next.left[entry] == 0 {
            next.open.remove_all(&self.by_entry[entry]);
        }
        next
    }

    fn set_of(&self, look: Look) -> &BitSet {
        match look {
            Look::Socket(socket) => self.covering(socket),
            Look::Entry(entry) => &self.by_entry[entry],
        }
    }

    /// Each with its width, the narrowest first.
    pub fn looks(&self, state: &State, widest: usize) -> Vec<(usize, Look)> {
        let sockets = self
            .sockets
            .iter()
            .filter(|&&socket| state.free.contains(socket))
            .map(|&socket| Look::Socket(socket));
        let entries =
            (0..state.left.len()).filter(|&entry| self.needs_all && state.left[entry] == 1).map(Look::Entry);
        let measured = sockets.chain(entries).map(|look| (state.open.count_shared(self.set_of(look)), look));
        let mut looks: Vec<_> = measured.filter(|&(width, _)| width <= widest).collect();
        looks.order_by_key(|&(width, _)| width);
        looks
    }

    pub fn options_of(&self, state: &State, look: Look) -> Vec<usize> {
        let mut options: Vec<usize> = state.open.shared(self.set_of(look)).collect();
        options.order_by_key(|&option| {
            let mut cells: Vec<_> = self.cells(option).iter().map(by_column).collect();
            cells.order();
            (self.entry(option), cells)
        });
        options
    }
}
