//! Deals and shuffles boards so that they have no line and at least one legal swap.
//!
//! Both place gems one at a time, avoiding any that would complete a line, and start again if they get stuck
//! or the finished board has no swap.

use rand::seq::{IndexedRandom, SliceRandom};

use super::lines::matches;
use super::{Board, Cell, Colour, Movement};
use crate::logic::grid::Pos;
use crate::logic::rng::Rng;

const ATTEMPTS: usize = 200;

/// Fills the empty cells of `blank`. Returns `None` if every attempt fails, which means that the board's
/// shape and colours allow few good deals or none.
pub fn deal(blank: &Board, rng: &mut Rng) -> Option<Board> {
    let empty = blank.find(|cell| cell == Cell::Empty);
    (0..ATTEMPTS).find_map(|_| try_deal(blank.clone(), &empty, rng))
}

fn try_deal(mut board: Board, empty: &[Pos], rng: &mut Rng) -> Option<Board> {
    for &at in empty {
        let safe_colours: Vec<u8> =
            (0..board.colours).filter(|&colour| !board.completes_line(Colour(colour), at, at)).collect();
        board.cells[at] = Cell::plain(*safe_colours.choose(rng)?);
    }
    if board.is_dead() || !matches(&board, &[]).is_empty() { None } else { Some(board) }
}

/// Rearranges the loose gems, and leaves everything else in place. If no arrangement of them works, new gems
/// are dealt instead. If that fails too, this returns `None` and leaves the board unchanged.
pub fn shuffle(board: &mut Board, rng: &mut Rng) -> Option<Vec<Movement>> {
    let sites = board.find(Cell::is_loose_gem);
    let mut blank = board.clone();
    for &at in &sites {
        blank.cells[at] = Cell::Empty;
    }
    let rearranged = (0..ATTEMPTS).find_map(|_| try_rearrange(board, blank.clone(), &sites, rng));
    let (shuffled, sources) = match rearranged {
        Some(rearranged) => rearranged,
        None => (deal(&blank, rng)?, sites.clone()),
    };
    *board = shuffled;
    let movement = |(from, to)| Movement { from, to, cell: board.cells[to] };
    Some(sources.into_iter().zip(sites).map(movement).collect())
}

/// Makes one attempt at putting the gems of `old` on the `sites` of `board`. Returns the filled board and,
/// for each site, where its gem came from.
fn try_rearrange(old: &Board, mut board: Board, sites: &[Pos], rng: &mut Rng) -> Option<(Board, Vec<Pos>)> {
    let mut sources = sites.to_vec();
    sources.shuffle(rng);
    for (index, &at) in sites.iter().enumerate() {
        let is_safe =
            |&from: &Pos| old.at(from).colour().is_some_and(|colour| !board.completes_line(colour, at, at));
        let chosen = index + sources[index..].iter().position(is_safe)?;
        sources.swap(index, chosen);
        board.cells[at] = old.cells[sources[index]];
    }
    if board.is_dead() { None } else { Some((board, sources)) }
}
