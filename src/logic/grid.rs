//! Cell positions and rectangular grids.

use std::ops::{Add, Index, IndexMut, Sub};

/// A cell, or the step from one cell to another. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub y: i32,
    pub x: i32,
}

pub const fn pos(x: i32, y: i32) -> Pos {
    Pos { y, x }
}

impl Pos {
    pub const RIGHT: Pos = pos(1, 0);
    pub const DOWN: Pos = pos(0, 1);

    /// The four cells that share an edge with this one, in reading order.
    pub fn neighbours(self) -> [Pos; 4] {
        [self - Pos::DOWN, self - Pos::RIGHT, self + Pos::RIGHT, self + Pos::DOWN]
    }

    pub fn length_squared(self) -> i32 {
        self.x * self.x + self.y * self.y
    }

    /// Whether the two cells share an edge.
    pub fn touches(self, other: Pos) -> bool {
        (self - other).length_squared() == 1
    }

    pub fn times(self, factor: i32) -> Pos {
        pos(self.x * factor, self.y * factor)
    }
}

impl Add for Pos {
    type Output = Pos;
    fn add(self, other: Pos) -> Pos {
        pos(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pos {
    type Output = Pos;
    fn sub(self, other: Pos) -> Pos {
        pos(self.x - other.x, self.y - other.y)
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    /// The top left cell.
    pub corner: Pos,
    pub width: i32,
    pub height: i32,
}

impl Bounds {
    pub const fn sized(width: i32, height: i32) -> Bounds {
        Bounds { corner: pos(0, 0), width, height }
    }

    /// The smallest rectangle that holds all of `cells`.
    pub fn around(cells: impl IntoIterator<Item = Pos>) -> Bounds {
        let mut cells = cells.into_iter();
        let Some(first) = cells.next() else { return Bounds::default() };
        let mut low = first;
        let mut high = first;
        for cell in cells {
            low = pos(low.x.min(cell.x), low.y.min(cell.y));
            high = pos(high.x.max(cell.x), high.y.max(cell.y));
        }
        Bounds { corner: low, width: high.x - low.x + 1, height: high.y - low.y + 1 }
    }

    pub fn contains(self, cell: Pos) -> bool {
        let inside = cell - self.corner;
        (0..self.width).contains(&inside.x) && (0..self.height).contains(&inside.y)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        ReadingOrder {
            bounds: self,
            next: pos(0, 0),
            left: (self.width.max(0) * self.height.max(0)) as usize,
        }
    }

    /// Draws the rectangle as text: one string for each row, with `mark(cell)` for each cell.
    pub fn picture(self, mark: impl Fn(Pos) -> char) -> Vec<String> {
        (0..self.height).map(|y| (0..self.width).map(|x| mark(self.corner + pos(x, y))).collect()).collect()
    }
}

/// Visits the cells of a rectangle row by row. Two nested ranges would do the same, but slower, and each of the
/// many loops over a board would get its own copy of their code.
struct ReadingOrder {
    bounds: Bounds,
    /// The next cell, counted from the rectangle's corner.
    next: Pos,
    /// How many cells have yet to be visited.
    left: usize,
}

impl Iterator for ReadingOrder {
    type Item = Pos;

    fn next(&mut self) -> Option<Pos> {
        self.left = self.left.checked_sub(1)?;
        let cell = self.bounds.corner + self.next;
        self.next.x += 1;
        if self.next.x == self.bounds.width {
            self.next = pos(0, self.next.y + 1);
        }
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

/// One value for each cell of a rectangle whose corner is 0,0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    bounds: Bounds,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn from_fn(width: i32, height: i32, value: impl FnMut(Pos) -> T) -> Self {
        let bounds = Bounds::sized(width, height);
        Grid { bounds, values: bounds.cells().map(value).collect() }
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub fn get(&self, cell: Pos) -> Option<T> {
        if self.bounds.contains(cell) { Some(self[cell]) } else { None }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, T)> {
        self.bounds.cells().zip(self.values.iter().copied())
    }

    pub fn map<U: Copy>(&self, change: impl FnMut(T) -> U) -> Grid<U> {
        Grid { bounds: self.bounds, values: self.values.iter().copied().map(change).collect() }
    }

    pub fn swap(&mut self, a: Pos, b: Pos) {
        let first = self[a];
        self[a] = self[b];
        self[b] = first;
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;
    fn index(&self, cell: Pos) -> &T {
        debug_assert!(self.bounds.contains(cell));
        &self.values[(cell.y * self.bounds.width + cell.x) as usize]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, cell: Pos) -> &mut T {
        debug_assert!(self.bounds.contains(cell));
        &mut self.values[(cell.y * self.bounds.width + cell.x) as usize]
    }
}
