mod big;
pub mod rivals;
mod small;

use super::*;
use crate::logic::grid::{Pos, pos};
use crate::logic::rng::seeded;
use crate::logic::search::finish;

fn choice(board: &Board, strength: Strength, seed: u32) -> Pos {
    finish(async |meter| choose_move(meter, board, strength, &mut seeded(seed, 0)).await).unwrap()
}
