//! Reads the tables in assets/expedition. They ship with the game, and tests read every row.

use crate::logic::gems::Colour;
use crate::logic::tsv;

/// What `read` makes of each row's `N` cells.
pub fn rows<T, const N: usize>(table: &'static str, read: fn([&'static str; N]) -> Option<T>) -> Vec<T> {
    let read_row = |cells: [&'static str; N]| {
        read(cells).unwrap_or_else(|| panic!("bad row in assets/expedition: {}", cells[0]))
    };
    tsv::rows(table).map(read_row).collect()
}

/// The items of a cell, of which `-` has none.
pub fn list<T>(cell: &str, separator: char, read: fn(&str) -> Option<T>) -> Option<Vec<T>> {
    cell.split(separator).filter(|&item| item != "-").map(|item| read(item.trim())).collect()
}

pub fn colour(word: &str) -> Option<Colour> {
    Colour::KEYWORDS.iter().position(|&known| known == word).map(|index| Colour(index as u8))
}

/// What stands for a row in saves: its name in lower case, with hyphens.
pub fn id_of(name: &str) -> String {
    name.to_ascii_lowercase().replace(' ', "-")
}
