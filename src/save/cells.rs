//! Reads and writes a list of cells as one flat list of numbers: x, y, x, y and so on.

use crate::logic::document::{Node, Problem};
use crate::logic::grid::{Pos, pos};

pub fn write_cells(cells: impl Iterator<Item = Pos>) -> Node {
    Node::list(cells.flat_map(|cell| [cell.x as u32, cell.y as u32]))
}

pub fn read_cells(node: &Node) -> Result<Vec<Pos>, Problem> {
    let numbers = node.each(|number| number.number(0..=31))?;
    Ok(numbers.chunks_exact(2).map(|pair| pos(pair[0] as i32, pair[1] as i32)).collect())
}
