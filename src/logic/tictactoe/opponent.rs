//! The computer player.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Board, engine, perfect};
use crate::logic::grid::{Bounds, Pos, pos};
use crate::logic::rng::Rng;
use crate::logic::search::Meter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Easy,
    Classic,
    Hard,
}

impl Strength {
    pub const ALL: [Strength; 3] = [Strength::Easy, Strength::Classic, Strength::Hard];
    pub const KEYWORDS: &[&str] = &["easy", "classic", "hard"];
}

/// `None` once the game is over.
pub async fn choose_move(meter: &Meter, board: &Board, strength: Strength, rng: &mut Rng) -> Option<Pos> {
    let wins = board.winning_cells(board.to_move());
    let blocks = board.winning_cells(board.to_move().other());
    let choices = match strength {
        _ if board.outcome().is_some() => return None,
        Strength::Hard if board.is_small() => perfect::best_moves(board),
        Strength::Easy if !wins.is_empty() && rng.random_ratio(2, 3) => wins,
        Strength::Easy if !blocks.is_empty() && rng.random_ratio(1, 4) => blocks,
        Strength::Easy => near_marks(board),
        _ if !wins.is_empty() => wins,
        _ if !blocks.is_empty() => blocks,
        Strength::Classic => near_marks(board),
        Strength::Hard => return engine::best_move(meter, board, engine::BUDGET, rng).await,
    };
    choices.choose(rng).copied()
}

/// On 3x3 every free cell; on a bigger board those beside a mark, or around the middle at the start.
fn near_marks(board: &Board) -> Vec<Pos> {
    let around = |cell: Pos| Bounds { corner: cell - pos(1, 1), width: 3, height: 3 }.cells();
    let is_near = |&cell: &Pos| board.is_small() || around(cell).any(|next| board.at(next).is_some());
    let near: Vec<Pos> = board.legal_moves().filter(is_near).collect();
    let middle = pos(board.size() / 2, board.size() / 2);
    if near.is_empty() { around(middle).filter(|&cell| board.is_legal(cell)).collect() } else { near }
}
