//! Makes random boards, and cuts boards into random pieces. A level whose stock was cut from its board is
//! sure to have a filling.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Cells, Entry, Shape, Turns};
use crate::logic::grid::{Bounds, Pos, pos};
use crate::logic::rng::Rng;

/// A spike is a socket with at most one neighbour. A board with more than this many is rejected.
const MAX_SPIKES: usize = 2;

/// Cuts `board` into random pieces, one at a time. A piece is smaller than `sizes` only if it had no room to
/// grow.
pub fn cut(board: Cells, sizes: RangeInclusive<u32>, rng: &mut Rng) -> impl Iterator<Item = Cells> {
    let mut free = board;
    std::iter::from_fn(move || {
        let start = free.iter().next()?;
        // If all that is left fits in one piece, that piece takes it all.
        let left = free.len() as u32;
        let size = if left <= *sizes.end() { left } else { rng.random_range(sizes.clone()) };
        Some(grow_piece(start, size, &mut free, rng))
    })
}

/// Like [`cut`], but gives up at the first piece that comes out too small.
pub fn cut_without_scraps(board: Cells, sizes: RangeInclusive<u32>, rng: &mut Rng) -> Option<Vec<Cells>> {
    let mut pieces = Vec::new();
    for piece in cut(board, sizes.clone(), rng) {
        if !sizes.contains(&(piece.len() as u32)) {
            return None;
        }
        pieces.push(piece);
    }
    Some(pieces)
}

/// Grows a piece of up to `size` cells from `start`, and takes those cells out of `free`.
fn grow_piece(start: Pos, size: u32, free: &mut Cells, rng: &mut Rng) -> Cells {
    let mut piece = Cells::default();
    let mut frontier = vec![start];
    for _ in 0..size {
        // Taking dead ends first leaves fewer scraps behind.
        let dead_end = frontier.iter().find(|&&cell| free.neighbours_of(cell) == 0);
        let Some(&cell) = dead_end.or_else(|| frontier.choose(rng)) else { break };
        piece.set(cell, true);
        free.set(cell, false);
        frontier.extend(cell.neighbours());
        frontier.retain(|&next| free.contains(next));
    }
    piece
}

/// The stock for `pieces`, shuffled and turned so that it does not give the filling away. Pieces of the same
/// shape share an entry.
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

/// A random rectangle with symmetric bites out of its rim, and sometimes a hole in the middle. `None` if the
/// result makes a poor board, in which case the caller tries again.
pub fn shapely_board(
    sides: RangeInclusive<i32>,
    sockets: RangeInclusive<usize>,
    rng: &mut Rng,
) -> Option<Cells> {
    let frame = Bounds::sized(rng.random_range(sides.clone()), rng.random_range(sides));
    let mut board: Cells = frame.cells().collect();
    // Every bite is mirrored left to right. On some boards it is mirrored top to bottom too.
    let mirrors_vertically = rng.random_ratio(1, 3);
    let mut bite = |x: i32, y: i32| {
        let far_x = frame.width - 1 - x;
        let far_y = if mirrors_vertically { frame.height - 1 - y } else { y };
        for cell in [pos(x, y), pos(far_x, y), pos(x, far_y), pos(far_x, far_y)] {
            board.set(cell, false);
        }
    };
    for rim_y in [0, frame.height - 1] {
        let inward = if rim_y == 0 { 1 } else { -1 };
        // The corners lose a triangle of 0, 1 or 3 cells.
        let corner_depth = rng.random_range(0..=2);
        for cell in Bounds::sized(2, 2).cells() {
            if cell.x + cell.y < corner_depth {
                bite(cell.x, rim_y + inward * cell.y);
            }
        }
        if rng.random_ratio(1, 3) {
            bite(frame.width / 2, rim_y);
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
        && spikes <= MAX_SPIKES
        && board.regions().len() == 1;
    if is_good { Some(board) } else { None }
}
