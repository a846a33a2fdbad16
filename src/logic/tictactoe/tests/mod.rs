//! Tests of tic-tac-toe, and the helpers that they share.

mod analysis;
mod big;
mod engine;
mod games;
mod notation;
mod problems;
mod prover;
mod records;
mod review;
pub mod rivals;
mod small;

use super::*;
use crate::logic::day::Day;
use crate::logic::grid::{Pos, pos};
use crate::logic::rng::seeded;
use crate::logic::search::finish;

/// The move that the computer makes at this strength.
fn choice(board: &Board, strength: Strength, seed: u32) -> Pos {
    finish(async |meter| choose_move(meter, board, strength, &mut seeded(seed, 0)).await).unwrap()
}

fn moves_of(text: &str) -> Vec<Pos> {
    super::notation::read_moves(text, Rules::FIVE).unwrap()
}

fn board_of(text: &str) -> Board {
    Board::from_moves(Rules::FIVE, &moves_of(text)).unwrap()
}
