//! A set of cells on a board of up to 32x32, stored as a bitboard.

use crate::logic::grid::{Bounds, Pos, pos};

pub const MAX_SIDE: i32 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells {
    /// Bit `x` of `rows[y]` is set if the cell x,y is in the set.
    rows: [u32; MAX_SIDE as usize],
}

impl Cells {
    /// The rectangle of all the cells that a set can hold.
    pub const FIELD: Bounds = Bounds::sized(MAX_SIDE, MAX_SIDE);

    /// Reads rows of `#` and `.`, joined by `/`. Each `#` is a cell of the set.
    pub fn from_picture(picture: &str) -> Cells {
        let mut cells = Cells::default();
        for (y, row) in picture.split('/').enumerate() {
            for (x, _) in row.match_indices('#') {
                cells.set(pos(x as i32, y as i32), true);
            }
        }
        cells
    }

    pub fn contains(&self, cell: Pos) -> bool {
        Self::FIELD.contains(cell) && (self.rows[cell.y as usize] >> cell.x) & 1 == 1
    }

    /// Cells outside the field are ignored.
    pub fn set(&mut self, cell: Pos, present: bool) {
        if Self::FIELD.contains(cell) {
            let row = &mut self.rows[cell.y as usize];
            if present {
                *row |= 1 << cell.x;
            } else {
                *row &= !(1 << cell.x);
            }
        }
    }

    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Cells::default()
    }

    pub fn intersection(self, other: Cells) -> Cells {
        Cells { rows: std::array::from_fn(|y| self.rows[y] & other.rows[y]) }
    }

    pub fn union(self, other: Cells) -> Cells {
        Cells { rows: std::array::from_fn(|y| self.rows[y] | other.rows[y]) }
    }

    pub fn without(self, other: Cells) -> Cells {
        Cells { rows: std::array::from_fn(|y| self.rows[y] & !other.rows[y]) }
    }

    /// The set moved by `step`. Cells that leave the field are dropped.
    pub fn shifted(&self, step: Pos) -> Cells {
        let mut shifted = Cells::default();
        if step.x.abs() >= MAX_SIDE {
            return shifted;
        }
        for y in 0..MAX_SIDE {
            let from_y = y - step.y;
            if (0..MAX_SIDE).contains(&from_y) {
                let row = self.rows[from_y as usize];
                shifted.rows[y as usize] = if step.x >= 0 { row << step.x } else { row >> -step.x };
            }
        }
        shifted
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl Iterator<Item = Pos> {
        Unvisited { rows: self.rows, y: 0 }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.iter())
    }

    /// The rectangle from 0,0 that holds all the cells. It is at least 1x1.
    pub fn frame(&self) -> Bounds {
        Bounds::around(self.iter().chain([pos(0, 0)]))
    }

    /// How many of the four cells beside `cell` are in the set.
    pub fn neighbours_of(&self, cell: Pos) -> usize {
        cell.neighbours().into_iter().filter(|&next| self.contains(next)).count()
    }

    /// Splits the set into its connected regions. Cells connect through edges, not corners.
    pub fn regions(mut self) -> Vec<Cells> {
        let mut regions = Vec::new();
        while let Some(top) = self.rows.iter().position(|&row| row != 0) {
            let region = self.region_from(top);
            self = self.without(region);
            regions.push(region);
        }
        regions
    }

    /// The region that holds the leftmost cell of row `top`. This is a scanline flood fill: it spreads along
    /// a whole row with bit operations, and then seeds the rows above and below.
    fn region_from(&self, top: usize) -> Cells {
        let mut region = Cells::default();
        let mut seeds = vec![(top, 1 << self.rows[top].trailing_zeros())];
        while let Some((y, seed)) = seeds.pop() {
            let unseen = self.rows[y] & !region.rows[y];
            let mut reached: u32 = seed & unseen;
            if reached == 0 {
                continue;
            }
            loop {
                let beside = (reached << 1 | reached >> 1) & unseen & !reached;
                if beside == 0 {
                    break;
                }
                reached |= beside;
            }
            region.rows[y] |= reached;
            if y > 0 {
                seeds.push((y - 1, reached));
            }
            if y + 1 < self.rows.len() {
                seeds.push((y + 1, reached));
            }
        }
        region
    }
}

/// The cells that an iteration has yet to reach. The rows above `y` are empty.
struct Unvisited {
    rows: [u32; MAX_SIDE as usize],
    y: usize,
}

impl Iterator for Unvisited {
    type Item = Pos;

    fn next(&mut self) -> Option<Pos> {
        while *self.rows.get(self.y)? == 0 {
            self.y += 1;
        }
        let row = &mut self.rows[self.y];
        let x = row.trailing_zeros();
        *row &= *row - 1; // Clears the lowest set bit.
        Some(pos(x as i32, self.y as i32))
    }
}

impl FromIterator<Pos> for Cells {
    fn from_iter<I: IntoIterator<Item = Pos>>(cells: I) -> Self {
        let mut set = Cells::default();
        for cell in cells {
            set.set(cell, true);
        }
        set
    }
}
