//! Symmetry breaking: splits the search of a symmetric board so that mirrored fillings are found only once.
//!
//! One fragment that every filling must use is placed first. Places for it that are mirror images of each
//! other lead to equally many fillings, so only one place from each such group is searched.

use super::catalogue::Catalogue;
use crate::logic::chips::{Cells, Level};

/// Past this, finding the openings would take longer than a frame, and counting never ends anyway.
const MAX_SOCKETS: usize = 128;

/// One place for the fragment that is placed first.
pub struct Opening {
    pub kind: usize,
    pub cells: Cells,
    /// How many places this one stands for: itself and its mirror images.
    pub images: u128,
}

/// The openings for the fragment that has the fewest places. `None` if the board is not symmetric or is too
/// large, or if there is no single fragment that every filling must use.
pub fn openings(level: &Level, catalogue: &Catalogue) -> Option<Vec<Opening>> {
    let board = level.board;
    if board.len() > MAX_SOCKETS || level.stock_area() != board.len() {
        return None;
    }
    let symmetries = level.symmetries(level.turns);
    if symmetries.len() <= 1 {
        return None;
    }
    let single_copies = catalogue.kinds.iter().enumerate().filter(|(_, kind)| kind.copies == 1);
    let (index, kind) = single_copies
        .min_by_key(|(_, kind)| kind.places.iter().map(|places| places.spots.len()).sum::<usize>())?;

    let frame = board.bounds();
    // Of each group, the place that the search reaches first is kept, since it prunes the search soonest.
    let search_order = |cells: &Cells| (cells.iter().map(|cell| catalogue.transpose(cell)).min(), *cells);
    let mut openings = Vec::new();
    for places in &kind.places {
        for spot in places.spots.iter() {
            let cells: Cells = places.cells_from(spot).collect();
            let images: Vec<Cells> = symmetries.iter().map(|turn| turn.within(frame, cells)).collect();
            if images.iter().min_by_key(|image| search_order(image)) == Some(&cells) {
                // By the orbit-stabiliser theorem, this division gives the number of different images.
                let unmoved = images.iter().filter(|&&image| image == cells).count();
                openings.push(Opening { kind: index, cells, images: (images.len() / unmoved) as u128 });
            }
        }
    }
    Some(openings)
}
