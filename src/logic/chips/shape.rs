//! The shape of a fragment: a polyomino with one cell marked as its origin.

use super::{Cells, Orientation, Turns};
use crate::logic::document::Cause;
use crate::logic::grid::{Bounds, Pos, pos};
use crate::logic::order::Order;

pub const MAX_CELLS: usize = 16;

/// Cells joined edge to edge, in reading order, as steps from the shape's origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    len: usize,
    cells: [Pos; MAX_CELLS],
}

impl Shape {
    pub const DOT: Shape = Shape { len: 1, cells: [pos(0, 0); MAX_CELLS] };

    /// A shape with its origin on `origin`, which must be one of `cells`. The default origin is the cell
    /// nearest the middle.
    pub fn new(cells: &[Pos], origin: Option<Pos>) -> Result<Shape, Cause> {
        if cells.len() > MAX_CELLS {
            return Err(Cause::ShapeTooLarge(MAX_CELLS));
        }
        if cells.is_empty() {
            return Err(Cause::EmptyShape);
        }
        let corner = Bounds::around(cells.iter().copied()).corner;
        let set: Cells = cells.iter().map(|&cell| cell - corner).collect();
        // The set drops cells that are too far from the corner, and those cannot be joined to the rest.
        if set.len() != cells.len() || set.regions().len() != 1 {
            return Err(Cause::ShapeInPieces);
        }
        let origin = origin.unwrap_or_else(|| middle(cells));
        Ok(Shape::sorted(cells.iter().map(|&cell| cell - origin)))
    }

    /// The shape of `cells`, with the default origin.
    pub fn covering(cells: Cells) -> Result<Shape, Cause> {
        Shape::new(&cells.iter().collect::<Vec<_>>(), None)
    }

    /// The inverse of [`Shape::picture`], with rows joined by `/`.
    pub fn from_picture(picture: &str) -> Option<Shape> {
        let mut cells = Vec::new();
        let mut origin = None;
        for (y, row) in picture.split('/').enumerate() {
            for (x, mark) in row.chars().enumerate() {
                let cell = pos(x as i32, y as i32);
                match mark {
                    '.' => {}
                    '#' => cells.push(cell),
                    '@' => {
                        cells.push(cell);
                        origin = Some(cell);
                    }
                    _ => return None,
                }
            }
        }
        Shape::new(&cells, origin).ok()
    }

    /// Puts each cell in its place as it comes. Making a puzzle turns shapes so often that a sort which allocates
    /// would take much of its time.
    fn sorted(cells: impl Iterator<Item = Pos>) -> Shape {
        let mut shape = Shape { len: 0, ..Shape::DOT };
        for cell in cells {
            let mut place = shape.len;
            while place > 0 && shape.cells[place - 1] > cell {
                shape.cells[place] = shape.cells[place - 1];
                place -= 1;
            }
            shape.cells[place] = cell;
            shape.len += 1;
        }
        shape
    }

    pub fn cells(&self) -> &[Pos] {
        &self.cells[..self.len]
    }

    pub fn size(&self) -> usize {
        self.len
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.cells().iter().copied())
    }

    /// Rows of `#` and `.`, with `@` on the origin.
    pub fn picture(&self) -> Vec<String> {
        self.bounds().picture(|cell| match self.cells().contains(&cell) {
            true if cell == pos(0, 0) => '@',
            true => '#',
            false => '.',
        })
    }

    pub fn turned(&self, orientation: Orientation) -> Shape {
        Shape::sorted(self.cells().iter().map(|&cell| orientation.apply(cell)))
    }

    fn with_origin(&self, origin: Pos) -> Shape {
        Shape::sorted(self.cells().iter().map(|&cell| cell - origin))
    }

    /// The same shape with its origin moved to the next cell in reading order, wrapping round after the
    /// last.
    pub fn with_next_origin(&self) -> Shape {
        let next = self.cells().iter().copied().find(|&cell| cell > pos(0, 0));
        self.with_origin(next.unwrap_or(self.cells[0]))
    }

    /// The same cells with the default origin.
    pub fn centred(&self) -> Shape {
        self.with_origin(middle(self.cells()))
    }

    /// The same shape with its origin on its first cell. Shapes that differ only in their origin have equal
    /// outlines.
    pub fn outline(&self) -> Shape {
        self.with_origin(self.cells[0])
    }

    /// The different outlines that `turns` allows, sorted.
    pub fn outlines(&self, turns: Turns) -> Vec<Shape> {
        let mut outlines: Vec<_> = turns.orientations().map(|turn| self.turned(turn).outline()).collect();
        outlines.order();
        outlines.dedup();
        outlines
    }

    /// The canonical form of this shape. Two shapes have the same class if `turns` can turn one into the
    /// other.
    pub fn class(&self, turns: Turns) -> Shape {
        self.outlines(turns)[0]
    }

    /// Where the origin can go so that all cells lie on `free`.
    pub fn spots(&self, free: Cells) -> Cells {
        let mut spots = free;
        for cell in self.cells() {
            // Shifting back by a cell's offset gives the origins that put that cell on a free socket.
            spots = spots.intersection(free.shifted(cell.times(-1)));
        }
        spots
    }

    /// One shape of each class with `size` cells. Every polyomino is a smaller one plus a cell, so they are
    /// grown a cell at a time.
    pub fn all(size: usize, turns: Turns) -> Vec<Shape> {
        let mut shapes = vec![Shape::DOT];
        for _ in 1..size.min(MAX_CELLS) {
            let mut classes: Vec<_> =
                shapes.iter().flat_map(Shape::grown).map(|shape| shape.class(turns)).collect();
            classes.order();
            classes.dedup();
            shapes = classes.iter().map(Shape::centred).collect();
        }
        shapes
    }

    /// Every shape that is this one plus one cell, with repeats.
    fn grown(&self) -> impl Iterator<Item = Shape> {
        let beside = self.cells().iter().flat_map(|cell| cell.neighbours());
        let outside = beside.filter(|cell| !self.cells().contains(cell));
        outside.map(|extra| Shape::sorted(self.cells().iter().copied().chain([extra])))
    }
}

/// The cell nearest the centre of the bounding box, ties in reading order.
fn middle(cells: &[Pos]) -> Pos {
    let bounds = Bounds::around(cells.iter().copied());
    // The centre may lie between cells, so all coordinates are doubled to keep them whole.
    let twice_centre = bounds.corner.times(2) + pos(bounds.width - 1, bounds.height - 1);
    let distance = |&cell: &Pos| ((cell.times(2) - twice_centre).length_squared(), cell);
    cells.iter().copied().min_by_key(distance).unwrap_or_default()
}
