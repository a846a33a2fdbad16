//! Reads and writes move strings such as `h8i9j10`. Columns count from `a` at the left, and rows from 1 at
//! the bottom.

use super::{Board, Rules};
use crate::logic::grid::{Pos, pos};

/// The ways in which a square board can be rotated or mirrored, including leaving it as it is.
pub const SYMMETRIES: u32 = 8;
/// An error quotes no more than this many characters of a bad move.
const MAX_QUOTED: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct BadMove {
    /// The move's place in the game, counting from 1.
    pub number: usize,
    /// The move as it was typed.
    pub text: String,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    NotAMove,
    OffTheBoard,
    Taken,
    AfterTheEnd,
}

pub fn write_moves(moves: &[Pos], size: i32) -> String {
    moves.iter().map(|at| format!("{}{}", char::from(b'a' + at.x as u8), size - at.y)).collect()
}

/// Whether `word` is a letter and a number, whichever board it is meant for.
pub fn is_a_move(word: &str) -> bool {
    cell_of(word, 0).is_some()
}

/// Reads the moves of a legal game, in either case. They may have spaces between them.
pub fn read_moves(text: &str, rules: Rules) -> Result<Vec<Pos>, BadMove> {
    let words = text.split_whitespace().flat_map(split_after_digits);
    play_moves(words.map(|word| (word, cell_of(word, rules.size))), rules)
}

/// Checks that moves make a legal game. Each comes as it was written, and as a cell if it could be read as one.
pub fn play_moves<'a>(
    written: impl Iterator<Item = (&'a str, Option<Pos>)>,
    rules: Rules,
) -> Result<Vec<Pos>, BadMove> {
    let mut board = Board::new(rules);
    let mut moves = Vec::new();
    for (word, cell) in written {
        let bad =
            |fault| BadMove { number: moves.len() + 1, text: word.chars().take(MAX_QUOTED).collect(), fault };
        let cell = cell.ok_or_else(|| bad(Fault::NotAMove))?;
        let fault_if_illegal = if !board.bounds().contains(cell) {
            Fault::OffTheBoard
        } else if board.outcome().is_some() {
            Fault::AfterTheEnd
        } else {
            Fault::Taken
        };
        board = board.after(cell).ok_or_else(|| bad(fault_if_illegal))?;
        moves.push(cell);
    }
    Ok(moves)
}

/// Splits after each run of digits, so that `h8i10` gives `h8` and `i10`.
pub fn split_after_digits(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let from_digits = rest.trim_start_matches(|letter: char| !letter.is_ascii_digit());
        let after_digits = from_digits.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let word = &rest[..rest.len() - after_digits.len()];
        rest = after_digits;
        Some(word)
    })
}

fn cell_of(word: &str, size: i32) -> Option<Pos> {
    let column = word.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase() - b'a';
    let row: u16 = word[1..].parse().ok()?;
    Some(pos(column.into(), size - i32::from(row)))
}

/// The same moves on a rotated or mirrored board. `symmetry` is below [`SYMMETRIES`], and each of its three
/// bits turns on one reflection.
pub fn turned(moves: &[Pos], size: i32, symmetry: u32) -> Vec<Pos> {
    let mirrors_x = symmetry & 1 != 0;
    let mirrors_y = symmetry & 2 != 0;
    let swaps_axes = symmetry & 4 != 0;
    let turn = |at: &Pos| {
        let x = if mirrors_x { size - 1 - at.x } else { at.x };
        let y = if mirrors_y { size - 1 - at.y } else { at.y };
        if swaps_axes { pos(y, x) } else { pos(x, y) }
    };
    moves.iter().map(turn).collect()
}
