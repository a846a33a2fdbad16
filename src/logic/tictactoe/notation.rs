//! Move strings such as `h8i9j10`: columns from `a` at the left, rows from 1 at the bottom.

use super::{Board, Rules};
use crate::logic::grid::{Pos, pos};

#[derive(Clone, Debug, PartialEq)]
pub struct BadMove {
    /// From 1.
    pub number: usize,
    /// As it was typed.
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

/// Whether `text` starts with a move and has few slips. Part of a share code can start with one too.
pub fn looks_like_moves(text: &str) -> bool {
    let is_move = |word: &str| cell_of(word, 0).is_some();
    let slips = words(text).filter(|word| !is_move(word)).count();
    words(text).next().is_some_and(is_move) && slips <= 1 + words(text).count() / 5
}

/// Takes either case, spaces or punctuation between moves, and numbers such as `1.` before them.
pub fn read_moves(text: &str, rules: Rules) -> Result<Vec<Pos>, BadMove> {
    let mut board = Board::new(rules);
    let mut moves = Vec::new();
    for word in words(text) {
        let bad = |fault| BadMove { number: moves.len() + 1, text: word.chars().take(8).collect(), fault };
        let cell = cell_of(word, rules.size).ok_or_else(|| bad(Fault::NotAMove))?;
        let fault = if !board.bounds().contains(cell) {
            Fault::OffTheBoard
        } else if board.outcome().is_some() {
            Fault::AfterTheEnd
        } else {
            Fault::Taken
        };
        board = board.after(cell).ok_or_else(|| bad(fault))?;
        moves.push(cell);
    }
    Ok(moves)
}

/// Each runs to the end of its digits.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_count = |word: &str| word.strip_suffix('.').is_some_and(|count| count.parse::<u32>().is_ok());
    let is_gap = |letter: char| !letter.is_alphanumeric();
    let parts = text.split_inclusive(is_gap).filter(move |part| !is_count(part));
    parts.flat_map(move |part| {
        let mut rest = part.trim_end_matches(is_gap);
        std::iter::from_fn(move || {
            let digits = rest.trim_start_matches(|letter: char| !letter.is_ascii_digit());
            let after = digits.trim_start_matches(|letter: char| letter.is_ascii_digit());
            let word = &rest[..rest.len() - after.len()];
            rest = after;
            (!word.is_empty()).then_some(word)
        })
    })
}

fn cell_of(word: &str, size: i32) -> Option<Pos> {
    let column = word.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase() - b'a';
    let row: u16 = word[1..].parse().ok()?;
    Some(pos(column.into(), size - i32::from(row)))
}

/// The same moves on a board that is turned or mirrored in one of eight ways.
pub fn turned(moves: &[Pos], size: i32, way: u32) -> Vec<Pos> {
    let turn = |at: &Pos| {
        let x = if way & 1 == 0 { at.x } else { size - 1 - at.x };
        let y = if way & 2 == 0 { at.y } else { size - 1 - at.y };
        if way & 4 == 0 { pos(x, y) } else { pos(y, x) }
    };
    moves.iter().map(turn).collect()
}
