//! Cuts a board into fragments.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Cells, Entry, Shape, Turns};
use crate::logic::grid::Pos;
use crate::logic::rng::Rng;

/// Random pieces that cover `board`. A piece is smaller than `sizes` only where it was walled in.
pub fn cut(board: Cells, sizes: RangeInclusive<u32>, rng: &mut Rng) -> impl Iterator<Item = Cells> {
    let mut free = board;
    std::iter::from_fn(move || {
        let start = free.iter().next()?;
        // The last piece takes all that is left, if it may.
        let left = free.len() as u32;
        let size = if left <= *sizes.end() { left } else { rng.random_range(sizes.clone()) };
        let mut piece = Cells::default();
        let mut frontier = vec![start];
        for _ in 0..size {
            // Taking dead ends first leaves fewer scraps behind.
            let dead_end = frontier.iter().find(|&&cell| free.neighbours_of(cell) == 0);
            let Some(&cell) = dead_end.or_else(|| frontier.choose(rng)) else { break };
            piece.set(cell, true);
            free.set(cell, false);
            frontier.extend(cell.neighbours());
            frontier.retain(|&next: &Pos| free.contains(next));
        }
        Some(piece)
    })
}

/// The stock for `pieces`, shuffled and turned so that it gives nothing away.
pub fn stock_for(pieces: &[Cells], turns: Turns, rng: &mut Rng) -> Vec<Entry> {
    let orientations: Vec<_> = turns.orientations().collect();
    let mut stock: Vec<(Shape, Entry)> = Vec::new();
    for shape in pieces.iter().filter_map(|&piece| Shape::covering(piece).ok()) {
        let class = shape.class(turns);
        if let Some((_, entry)) = stock.iter_mut().find(|(known, _)| *known == class) {
            entry.count += 1;
        } else if let Some(&turn) = orientations.choose(rng) {
            stock.push((class, Entry::plain(shape.turned(turn).centred())));
        }
    }
    stock.shuffle(rng);
    stock.into_iter().map(|(_, entry)| entry).collect()
}
