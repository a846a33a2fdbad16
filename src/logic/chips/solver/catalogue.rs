//! Every way the stock can lie, and tables that say which of them fit at a cell.
//!
//! The search always covers the first free cell in reading order, so a fragment's first cell must go
//! there. A *pose* is an outline seen from its first cell. A *probe* reads a few cells of one nearby
//! row, and its table gives the poses that those cells rule out, as a bit set. A handful of look-ups
//! thus tests 64 poses at once, and only a level with clues stores anything for each cell of the board.

use super::Tile;
use crate::logic::chips::{Cells, ClueKind, Level, MAX_CELLS, MAX_SIDE, Places, Shape};
use crate::logic::grid::{Pos, pos};
use crate::logic::search::Meter;

/// Bits of wall to the left of column 0, so that a pose can overhang.
pub const MARGIN: u32 = MAX_CELLS as u32;

/// The board as the search sees it. A bit is set where a cell is taken or is no socket. Row 0 is all wall,
/// and so is every row below the board. The length is a power of two, so that wrapping an index is a cheap
/// mask and needs no bounds check.
pub type Rows = [u64; 2 * MAX_SIDE as usize];

/// Whether a free cell near a pose that has just been placed in row `y` has no free neighbour.
#[inline]
pub fn walls_in_a_cell(rows: &Rows, y: usize) -> bool {
    let near = &rows[y - 1..y + 5];
    let mut walled_in = 0;
    for row in 1..5 {
        let has_walls_beside = (near[row] << 1) & (near[row] >> 1);
        walled_in |= !near[row] & has_walls_beside & near[row - 1] & near[row + 1];
    }
    walled_in != 0
}

/// The entries that have the same legal placements, which the search need not tell apart.
pub struct Kind {
    pub size: usize,
    pub entries: Vec<usize>,
    pub copies: u32,
    /// For each of the kind's poses, where it may lie on the empty board.
    pub places: Vec<Places>,
    /// Which word of a pose set holds this kind's poses, and their bits in it.
    pub word: usize,
    pub bits: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub kind: usize,
    pub height: usize,
    /// Bit `MARGIN` of row 0 is the first cell.
    pub rows: [u32; MAX_CELLS],
}

/// Reads `probe_bits` cells of one row. `row` and `shift` say where, relative to the cell being covered.
struct Probe {
    row: usize,
    shift: u32,
}

pub struct Catalogue {
    pub kinds: Vec<Kind>,
    pub poses: Vec<Pose>,
    /// Whether rows and columns are swapped, so that the search runs across the narrow side.
    transposed: bool,
    probes: Vec<Probe>,
    probe_bits: u32,
    /// The poses that collide with what a probe has read. Indexed by word, then probe, then the bits read.
    ruled_out: Vec<u64>,
    /// The poses that the clues allow to start at each cell, indexed by [`cell_index`]. Empty if the level
    /// has no clues, and then every pose that fits is allowed.
    allowed: Vec<u64>,
}

impl Catalogue {
    pub async fn new(meter: &Meter, level: &Level) -> Catalogue {
        let bounds = level.board.bounds();
        let mut catalogue = Catalogue {
            kinds: kinds(meter, level).await,
            poses: Vec::new(),
            transposed: bounds.width > bounds.height,
            probes: Vec::new(),
            probe_bits: 0,
            ruled_out: Vec::new(),
            allowed: Vec::new(),
        };
        catalogue.add_poses();
        catalogue.add_probes();
        catalogue.add_probe_tables();
        if !level.clues.is_empty() {
            catalogue.add_allowed(meter).await;
        }
        catalogue
    }

    fn add_poses(&mut self) {
        for index in 0..self.kinds.len() {
            let poses: Vec<Pose> =
                self.kinds[index].places.iter().map(|places| self.pose(index, &places.outline)).collect();
            // A kind's poses must share one word, so a word that lacks the room is padded with empty poses.
            if self.poses.len() % 64 + poses.len() > 64 {
                self.poses.resize(self.poses.len().next_multiple_of(64), Pose::default());
            }
            self.kinds[index].word = self.poses.len() / 64;
            self.kinds[index].bits = ((1 << poses.len()) - 1) << (self.poses.len() % 64);
            self.poses.extend(poses);
        }
    }

    fn pose(&self, kind: usize, outline: &Shape) -> Pose {
        let cells = || outline.cells().iter().map(|&cell| self.transpose(cell));
        let first = cells().min().unwrap_or_default();
        let mut pose = Pose { kind, ..Pose::default() };
        for cell in cells().map(|cell| cell - first) {
            pose.rows[cell.y as usize] |= 1 << (cell.x + MARGIN as i32);
            pose.height = pose.height.max(cell.y as usize + 1);
        }
        pose
    }

    /// Chooses probes that together read every cell that any pose can reach.
    fn add_probes(&mut self) {
        // Narrower probes keep the tables of a huge stock small.
        self.probe_bits = if self.words() <= 8 { 7 } else { 4 };
        for row in 0..MAX_CELLS {
            let mut reached = self.poses.iter().fold(0, |reached, pose| reached | u64::from(pose.rows[row]));
            while reached != 0 {
                let shift = reached.trailing_zeros();
                self.probes.push(Probe { row, shift });
                reached &= u64::MAX << (shift + self.probe_bits);
            }
        }
    }

    /// Fills each probe's table. The table starts with one entry, for no cell taken, and doubles for each
    /// cell that the probe reads: with that cell taken, the poses that cover it are ruled out as well.
    fn add_probe_tables(&mut self) {
        for poses in self.poses.chunks(64) {
            for probe in &self.probes {
                let start = self.ruled_out.len();
                self.ruled_out.push(0);
                for bit in probe.shift..probe.shift + self.probe_bits {
                    let mut covering = 0;
                    for (index, pose) in poses.iter().enumerate() {
                        let covers_bit = (u64::from(pose.rows[probe.row]) >> bit) & 1;
                        covering |= covers_bit << index;
                    }
                    for without_bit in start..self.ruled_out.len() {
                        self.ruled_out.push(self.ruled_out[without_bit] | covering);
                    }
                }
            }
        }
    }

    async fn add_allowed(&mut self, meter: &Meter) {
        let mut allowed = vec![0; self.words() * Cells::FIELD.cells().count()];
        for kind in &self.kinds {
            for (bit, places) in (kind.bits.trailing_zeros()..).zip(&kind.places) {
                let first =
                    places.outline.cells().iter().map(|&cell| self.transpose(cell)).min().unwrap_or_default();
                for start in places.spots.iter().map(|spot| self.transpose(spot) + first) {
                    allowed[cell_index(kind.word, start.x as u32, start.y as usize)] |= 1 << bit;
                }
                meter.spend(places.spots.len() as u64 / 2).await;
            }
        }
        self.allowed = allowed;
    }

    /// The number of 64-bit words in a set of poses.
    pub fn words(&self) -> usize {
        self.poses.len().div_ceil(64)
    }

    /// The work of one call of [`Catalogue::fitting`].
    pub fn lookup_work(&self) -> u64 {
        1 + self.probes.len() as u64 / 12
    }

    /// The poses in `word` that fit with their first cell at `x`, `y`.
    #[inline]
    pub fn fitting(&self, rows: &Rows, x: u32, y: usize, word: usize) -> u64 {
        let mask = (1 << self.probe_bits) - 1;
        let mut table = (word * self.probes.len()) << self.probe_bits;
        let mut ruled_out = 0;
        for probe in &self.probes {
            let seen = (rows[(y + probe.row) % rows.len()] >> (x + probe.shift)) & mask;
            ruled_out |= self.ruled_out[table + seen as usize];
            table += 1 << self.probe_bits;
        }
        let allowed = self.allowed.get(cell_index(word, x, y - 1)).unwrap_or(&u64::MAX);
        allowed & !ruled_out
    }

    /// Converts between the level's coordinates and the search's, either way.
    pub fn transpose(&self, cell: Pos) -> Pos {
        if self.transposed { pos(cell.y, cell.x) } else { cell }
    }

    /// The board in the search's form, with only the cells of `free` left open.
    pub fn rows(&self, free: Cells) -> Rows {
        let mut rows: Rows = [u64::MAX; 2 * MAX_SIDE as usize];
        for cell in free.iter().map(|cell| self.transpose(cell)) {
            rows[cell.y as usize + 1] &= !(1 << (cell.x as u32 + MARGIN));
        }
        rows
    }

    /// The tile, in the level's coordinates, that the pose `index` makes with its first cell at `x`, `y` of
    /// [`Rows`].
    pub fn tile(&self, index: usize, x: u32, y: usize) -> Tile {
        let pose = &self.poses[index];
        let corner = pos(x as i32 - MARGIN as i32, y as i32 - 1);
        let mut cells = Cells::default();
        for (row, &bits) in pose.rows[..pose.height].iter().enumerate() {
            for column in 0..u32::BITS {
                if (bits >> column) & 1 == 1 {
                    cells.set(self.transpose(corner + pos(column as i32, row as i32)), true);
                }
            }
        }
        Tile { kind: pose.kind, cells }
    }
}

fn cell_index(word: usize, x: u32, y: usize) -> usize {
    (word * MAX_SIDE as usize + y) * MAX_SIDE as usize + x as usize
}

/// Groups the stock's entries into kinds. Large shapes come first, since small ones are better kept for the
/// gaps at the end.
async fn kinds(meter: &Meter, level: &Level) -> Vec<Kind> {
    let has_pins = level.clues.has(ClueKind::Pin);
    let has_tints = level.clues.has(ClueKind::Tint);
    // The two lists are parallel and sorted by key. A `BTreeMap` would add to the web build.
    let mut keys = Vec::new();
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (index, entry) in level.stock.iter().enumerate() {
        meter.spend(100).await;
        if entry.count == 0 {
            continue;
        }
        // Two entries of one shape differ only if the level has pins and their pips differ, or if it has
        // tints and their colours differ.
        let mut with_pip = None;
        if has_pins {
            with_pip = level.turns.orientations().map(|turn| entry.shape.turned(turn)).min();
        }
        let colour = if has_tints { entry.colour } else { None };
        let key = (entry.shape.class(level.turns), with_pip, colour);
        match keys.binary_search(&key) {
            Ok(known) => groups[known].push(index),
            Err(place) => {
                keys.insert(place, key);
                groups.insert(place, vec![index]);
            }
        }
    }
    let mut kinds = Vec::new();
    for entries in groups.into_iter().rev() {
        let size = level.stock[entries[0]].shape.size();
        let copies = entries.iter().map(|&entry| level.stock[entry].count).sum();
        kinds.push(Kind { size, copies, places: level.places(entries[0]), entries, word: 0, bits: 0 });
        meter.spend(level.work_of_listing_places()).await;
    }
    kinds
}
