//! Fresh and shuffled boards: no line on them, and at least one swap.

use rand::seq::{IndexedRandom, SliceRandom};

use super::lines::matches;
use super::{Board, Cell, Colour, Movement};
use crate::logic::grid::Pos;
use crate::logic::rng::Rng;

const ATTEMPTS: usize = 200;

/// Fills the empty cells of `blank`. `None` if its size, shape and colours allow no such board, or so
/// few that none turned up.
pub fn deal(blank: &Board, rng: &mut Rng) -> Option<Board> {
    let empty = blank.find(|cell| cell == Cell::Empty);
    (0..ATTEMPTS).find_map(|_| {
        let mut board = blank.clone();
        for &at in &empty {
            let safe: Vec<u8> =
                (0..board.colours).filter(|&colour| !board.completes_line(Colour(colour), at, at)).collect();
            board.cells[at] = Cell::plain(*safe.choose(rng)?);
        }
        (!board.is_dead() && matches(&board, &[]).is_empty()).then_some(board)
    })
}

/// Moves the gems about; keys, crates and chained gems stay. Gems that allow no live board are given new colours.
pub fn shuffle(board: &mut Board, rng: &mut Rng) -> Option<Vec<Movement>> {
    let sites = board.find(Cell::is_loose_gem);
    let mut blank = board.clone();
    sites.iter().for_each(|&at| blank.cells[at] = Cell::Empty);
    let rearranged = (0..ATTEMPTS).find_map(|_| rearrange(board, blank.clone(), &sites, rng));
    let (shuffled, sources) = rearranged.or_else(|| Some((deal(&blank, rng)?, sites.clone())))?;
    *board = shuffled;
    Some(
        sources
            .into_iter()
            .zip(sites)
            .map(|(from, to)| Movement { from, to, cell: board.cells[to] })
            .collect(),
    )
}

/// One try at putting the gems of `old` on `sites`, with where each came from.
fn rearrange(old: &Board, mut board: Board, sites: &[Pos], rng: &mut Rng) -> Option<(Board, Vec<Pos>)> {
    let mut sources = sites.to_vec();
    sources.shuffle(rng);
    for (index, &at) in sites.iter().enumerate() {
        let is_safe =
            |&from: &Pos| old.at(from).colour().is_some_and(|colour| !board.completes_line(colour, at, at));
        let chosen = index + sources[index..].iter().position(is_safe)?;
        sources.swap(index, chosen);
        board.cells[at] = old.cells[sources[index]];
    }
    (!board.is_dead()).then_some((board, sources))
}
