//! Tests of Gems, and the helpers that they share.

pub mod play;
#[cfg(test)]
mod rivets;
mod rules;

use super::*;
use crate::logic::grid::{Grid, Pos, pos};

/// Reads a board whose rows are separated by `/`. A letter from `a` is a colour, `.` is a hole, `*` a prism,
/// `!` a key and a digit a crate.
fn board(picture: &str) -> Board {
    let rows: Vec<&[u8]> = picture.split('/').map(str::as_bytes).collect();
    let cell = |at: Pos| match rows[at.y as usize][at.x as usize].to_ascii_lowercase() {
        b'.' => Cell::Hole,
        b'*' => Cell::Prism,
        b'!' => Cell::Key,
        digit @ b'1'..=b'2' => Cell::Crate(digit - b'0'),
        letter => Cell::plain(letter - b'a'),
    };
    Board::new(Grid::from_fn(rows[0].len() as i32, rows.len() as i32, cell), COLOURS)
}

fn has_line(board: &Board) -> bool {
    let is_line = |at: Pos, step: Pos| {
        board.at(at).colour().is_some()
            && (1..3).all(|distance| board.at(at + step.times(distance)).colour() == board.at(at).colour())
    };
    board.cells.bounds().cells().any(|at| is_line(at, pos(1, 0)) || is_line(at, pos(0, 1)))
}

/// Finds the legal swaps without [`Board::is_legal`], by making every swap and looking for a line.
fn swaps_by_trial(board: &Board) -> Vec<Swap> {
    let works = |&Swap { from, to }: &Swap| {
        let pair = [board.at(from), board.at(to)];
        if pair.iter().any(|cell| matches!(cell, Cell::Hole | Cell::Crate(_) | Cell::Slag | Cell::Chained(_)))
        {
            return false;
        }
        let specials = pair.iter().filter(|cell| matches!(cell, Cell::Prism | Cell::Gem(_, Some(_)))).count();
        let mut after = board.clone();
        after.cells.swap(from, to);
        let fires_prism = pair.contains(&Cell::Prism) && !pair.contains(&Cell::Key);
        specials == 2 || fires_prism || has_line(&after)
    };
    board.pairs().filter(works).collect()
}
