//! Reads the tables in assets/expedition. They ship with the game, and tests read every row.

use crate::logic::gems::Colour;
use crate::logic::tsv;

/// Turns each row of `table` into a value, by passing its `N` cells to `read`.
pub fn rows<T, const N: usize>(table: &'static str, read: fn([&'static str; N]) -> Option<T>) -> Vec<T> {
    let read_row = |cells: [&'static str; N]| {
        read(cells).unwrap_or_else(|| panic!("bad row in assets/expedition: {}", cells[0]))
    };
    tsv::rows(table).map(read_row).collect()
}

/// Reads a cell that holds a list. A cell with only `-` in it is an empty list.
pub fn list<T>(cell: &str, separator: char, read: fn(&str) -> Option<T>) -> Option<Vec<T>> {
    cell.split(separator).filter(|&item| item != "-").map(|item| read(item.trim())).collect()
}

pub fn colour(word: &str) -> Option<Colour> {
    Colour::KEYWORDS.iter().position(|&known| known == word).map(|index| Colour(index as u8))
}
