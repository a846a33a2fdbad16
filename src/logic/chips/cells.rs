//! A set of cells on a board of up to 32x32.

use crate::logic::grid::{Bounds, Pos, pos};

pub const MAX_SIDE: i32 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cells {
    rows: [u32; MAX_SIDE as usize],
}

impl Cells {
    pub const FIELD: Bounds = Bounds::sized(MAX_SIDE, MAX_SIDE);

    /// Rows of `#` and `.`, joined by `/`.
    pub fn from_picture(picture: &str) -> Cells {
        let rows = (0..).zip(picture.split('/'));
        rows.flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| pos(x as i32, y))).collect()
    }

    pub fn contains(&self, cell: Pos) -> bool {
        Self::FIELD.contains(cell) && self.rows[cell.y as usize] >> cell.x & 1 == 1
    }

    /// Cells outside the field are ignored.
    pub fn set(&mut self, cell: Pos, present: bool) {
        if Self::FIELD.contains(cell) {
            let row = &mut self.rows[cell.y as usize];
            *row = *row & !(1 << cell.x) | u32::from(present) << cell.x;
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

    /// Every cell moved by `step`. Those that leave the field are lost.
    pub fn shifted(&self, step: Pos) -> Cells {
        let slide = |row: u32| match step.x {
            0.. => row.checked_shl(step.x as u32),
            _ => row.checked_shr(step.x.unsigned_abs()),
        };
        let source = |y: usize| self.rows.get(usize::try_from(y as i32 - step.y).ok()?).copied();
        Cells { rows: std::array::from_fn(|y| source(y).and_then(slide).unwrap_or(0)) }
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl Iterator<Item = Pos> {
        (0..MAX_SIDE).flat_map(move |y| {
            let rests =
                std::iter::successors(Some(self.rows[y as usize]), |row| Some(row & row.wrapping_sub(1)));
            rests.take_while(|&row| row != 0).map(move |row| pos(row.trailing_zeros() as i32, y))
        })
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

    /// The parts that are joined edge to edge.
    pub fn regions(mut self) -> Vec<Cells> {
        let mut regions = Vec::new();
        while let Some(top) = self.rows.iter().position(|&row| row != 0) {
            let region = self.region_from(top);
            self = self.without(region);
            regions.push(region);
        }
        regions
    }

    /// The part that holds the first cell, which lies in row `top`. It grows a whole row at a time.
    fn region_from(&self, top: usize) -> Cells {
        let mut region = Cells::default();
        let mut seeds = vec![(top, 1 << self.rows[top].trailing_zeros())];
        while let Some((y, mut reached)) = seeds.pop() {
            let unseen = self.rows[y] & !region.rows[y];
            reached &= unseen;
            if reached == 0 {
                continue;
            }
            while (reached << 1 | reached >> 1) & unseen & !reached != 0 {
                reached |= (reached << 1 | reached >> 1) & unseen;
            }
            region.rows[y] |= reached;
            seeds.extend(
                [y.wrapping_sub(1), y + 1]
                    .into_iter()
                    .filter(|&next| next < self.rows.len())
                    .map(|next| (next, reached)),
            );
        }
        region
    }
}

impl FromIterator<Pos> for Cells {
    fn from_iter<I: IntoIterator<Item = Pos>>(cells: I) -> Self {
        let mut set = Cells::default();
        cells.into_iter().for_each(|cell| set.set(cell, true));
        set
    }
}
