//! Every way the stock can lie, and tables that say which of them fit at a cell.
//!
//! The search always covers the first free cell in reading order, so a fragment's first cell must go
//! there. A *pose* is an outline seen from its first cell. A *probe* reads a few cells of one nearby
//! row, and its table gives the poses that those cells rule out, as a bit set. A handful of look-ups
//! thus tests 64 poses at once, and only a level with clues stores anything for each cell of the board.

use crate::logic::chips::{Cells, ClueKind, Level, MAX_CELLS, MAX_SIDE, Places, Shape};
use crate::logic::grid::{Pos, pos};
use crate::logic::search::Meter;

/// Bits of wall to the left of column 0, so that a pose can overhang.
pub const MARGIN: u32 = MAX_CELLS as u32;

/// For each row, a bit for each cell that is taken or no socket. Row 0 is wall, and so is all below
/// the board; the length is a power of two so that masking replaces bounds checks.
pub type Rows = [u64; 2 * MAX_SIDE as usize];

/// Whether a free cell near a pose that has just been placed in row `y` has no free neighbour.
#[inline]
pub fn walls_in_a_cell(rows: &Rows, y: usize) -> bool {
    let near = &rows[y - 1..y + 5];
    (1..5).fold(0, |lone, y| lone | !near[y] & near[y] << 1 & near[y] >> 1 & near[y - 1] & near[y + 1]) != 0
}

/// The entries that have the same legal placements, which the search need not tell apart.
pub struct Kind {
    pub size: usize,
    pub entries: Vec<usize>,
    pub copies: u32,
    /// One for each of its poses.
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
    /// Indexed by word, probe and the cells that the probe read.
    ruled_out: Vec<u64>,
    /// By word, row and column: the poses that may start there. Empty without clues, when all that fit may.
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
        if !level.clues.is_empty() {
            catalogue.add_allowed(meter).await;
        }
        catalogue
    }

    fn add_poses(&mut self) {
        for index in 0..self.kinds.len() {
            let poses: Vec<Pose> =
                self.kinds[index].places.iter().map(|places| self.pose(index, &places.outline)).collect();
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
        for poses in self.poses.chunks(64) {
            for probe in &self.probes {
                let start = self.ruled_out.len();
                self.ruled_out.push(0);
                for bit in probe.shift..probe.shift + self.probe_bits {
                    let covers = |pose: &Pose| u64::from(pose.rows[probe.row]) >> bit & 1;
                    let covering = poses.iter().rev().fold(0, |set, pose| set << 1 | covers(pose));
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

    /// The length of a pose set.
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
            let seen = rows[(y + probe.row) % rows.len()] >> (x + probe.shift) & mask;
            ruled_out |= self.ruled_out[table + seen as usize];
            table += 1 << self.probe_bits;
        }
        !ruled_out & self.allowed.get(cell_index(word, x, y - 1)).unwrap_or(&u64::MAX)
    }

    /// Converts between the level's coordinates and the search's, either way.
    pub fn transpose(&self, cell: Pos) -> Pos {
        if self.transposed { pos(cell.y, cell.x) } else { cell }
    }

    pub fn rows(&self, free: Cells) -> Rows {
        let mut rows: Rows = [u64::MAX; 2 * MAX_SIDE as usize];
        for cell in free.iter().map(|cell| self.transpose(cell)) {
            rows[cell.y as usize + 1] &= !(1 << (cell.x as u32 + MARGIN));
        }
        rows
    }

    /// The level's cells under `pose` with its first cell at `x`, `y` of [`Rows`].
    pub fn cells(&self, pose: &Pose, x: u32, y: usize) -> Cells {
        let corner = pos(x as i32 - MARGIN as i32, y as i32 - 1);
        let in_row = |row: usize| {
            (0..32).filter(move |bit| pose.rows[row] >> bit & 1 == 1).map(move |bit| pos(bit, row as i32))
        };
        (0..pose.height).flat_map(in_row).map(|cell| self.transpose(cell + corner)).collect()
    }
}

fn cell_index(word: usize, x: u32, y: usize) -> usize {
    (word * MAX_SIDE as usize + y) * MAX_SIDE as usize + x as usize
}

/// Large shapes come first: small ones are better kept for the gaps at the end.
async fn kinds(meter: &Meter, level: &Level) -> Vec<Kind> {
    let [has_pins, has_tints] = [ClueKind::Pin, ClueKind::Tint].map(|kind| level.clues.has(kind));
    // Kept sorted by likeness. A `BTreeMap` would add to the web build.
    let mut likenesses = Vec::new();
    let mut alike: Vec<Vec<usize>> = Vec::new();
    for (index, entry) in level.stock.iter().enumerate() {
        meter.spend(100).await;
        if entry.count == 0 {
            continue;
        }
        // Equal shapes differ to a pin by where their pips are, and to a coloured socket by their colours.
        let with_pip =
            level.turns.orientations().filter(|_| has_pins).map(|turn| entry.shape.turned(turn)).min();
        let likeness = (entry.shape.class(level.turns), with_pip, entry.colour.filter(|_| has_tints));
        match likenesses.binary_search(&likeness) {
            Ok(known) => alike[known].push(index),
            Err(place) => {
                likenesses.insert(place, likeness);
                alike.insert(place, vec![index]);
            }
        }
    }
    let mut kinds = Vec::new();
    for entries in alike.into_iter().rev() {
        let size = level.stock[entries[0]].shape.size();
        let copies = entries.iter().map(|&entry| level.stock[entry].count).sum();
        kinds.push(Kind { size, copies, places: level.places(entries[0]), entries, word: 0, bits: 0 });
        meter.spend(level.work_of_listing_places()).await;
    }
    kinds
}
