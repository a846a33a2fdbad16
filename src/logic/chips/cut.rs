//! Random boards, and random cuttings of them into fragments.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Cells, Entry, Shape, Turns};
use crate::logic::grid::{Bounds, Pos, pos};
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

/// A rectangle with symmetric bites out of its rim, and sometimes a hole in the middle.
pub fn shapely_board(
    sides: RangeInclusive<i32>,
    sockets: RangeInclusive<usize>,
    rng: &mut Rng,
) -> Option<Cells> {
    let frame = Bounds::sized(rng.random_range(sides.clone()), rng.random_range(sides));
    let mut board: Cells = frame.cells().collect();
    let both_ways = rng.random_ratio(1, 3);
    let mut bite = |x: i32, y: i32| {
        let far_x = frame.width - 1 - x;
        let far_y = if both_ways { frame.height - 1 - y } else { y };
        [pos(x, y), pos(far_x, y), pos(x, far_y), pos(far_x, far_y)]
            .into_iter()
            .for_each(|cell| board.set(cell, false));
    };
    for edge in [0, frame.height - 1] {
        let inward = if edge == 0 { 1 } else { -1 };
        let corner = rng.random_range(0..=2);
        Bounds::sized(2, 2)
            .cells()
            .filter(|cell| cell.x + cell.y < corner)
            .for_each(|cell| bite(cell.x, edge + inward * cell.y));
        if rng.random_ratio(1, 3) {
            bite(frame.width / 2, edge);
        }
    }
    match rng.random_range(0..4) {
        0 => bite(0, frame.height / 2),
        1 => bite(frame.width / 2, frame.height / 2),
        _ => {}
    }
    let spikes = board.iter().filter(|&cell| board.neighbours_of(cell) < 2).count();
    let is_good = sockets.contains(&board.len())
        && board.len() < frame.cells().count()
        && board.bounds() == frame
        && spikes <= 2
        && board.regions().len() == 1;
    is_good.then_some(board)
}
