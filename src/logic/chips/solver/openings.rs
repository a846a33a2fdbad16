//! Splits the search of a symmetric board, so that mirrored fillings are found only once.

use super::catalogue::Catalogue;
use crate::logic::chips::{Cells, Level};

/// Past this, finding the openings would take longer than a frame, and counting never ends anyway.
const MAX_SOCKETS: usize = 128;

/// One place for a fragment that every filling uses, standing for its `images` on the board.
pub struct Opening {
    pub kind: usize,
    pub cells: Cells,
    pub images: u128,
}

/// The different places for the fragment that has the fewest. `None` if no split applies.
pub fn openings(level: &Level, catalogue: &Catalogue) -> Option<Vec<Opening>> {
    let board = level.board;
    if board.len() > MAX_SOCKETS || level.stock_area() != board.len() {
        return None;
    }
    let symmetries = Some(level.symmetries(level.turns)).filter(|symmetries| symmetries.len() > 1)?;
    let single_copies = catalogue.kinds.iter().enumerate().filter(|(_, kind)| kind.copies == 1);
    let (index, kind) = single_copies
        .min_by_key(|(_, kind)| kind.places.iter().map(|places| places.spots.len()).sum::<usize>())?;

    let frame = board.bounds();
    // The image that the search meets first is the one that prunes it soonest.
    let search_order = |cells: &Cells| (cells.iter().map(|cell| catalogue.transpose(cell)).min(), *cells);
    let mut openings = Vec::new();
    for places in &kind.places {
        for spot in places.spots.iter() {
            let cells: Cells = places.cells_from(spot).collect();
            let images: Vec<Cells> = symmetries.iter().map(|turn| turn.within(frame, cells)).collect();
            if images.iter().min_by_key(|image| search_order(image)) == Some(&cells) {
                let unmoved = images.iter().filter(|&&image| image == cells).count();
                openings.push(Opening { kind: index, cells, images: (images.len() / unmoved) as u128 });
            }
        }
    }
    Some(openings)
}
