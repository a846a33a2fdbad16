//! The computer player.
//!
//! It remembers nothing from one move to the next, since a save could not hold that memory. Its move thus
//! depends only on the board, its strength and the game's seed, and reloading a game cannot change it.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::engine::Engine;
use super::instinct::Instinct;
use super::ladder::{Style, style_of};
use super::{Board, Strength, perfect};
use crate::logic::grid::{Bounds, Pos, pos};
use crate::logic::rng::Rng;
use crate::logic::search::Meter;

/// The computer's move, or `None` once the game is over.
pub async fn choose_move(meter: &Meter, board: &Board, strength: Strength, rng: &mut Rng) -> Option<Pos> {
    if board.outcome().is_some() {
        return None;
    }
    let wins = board.winning_cells(board.to_move());
    let blocks = board.winning_cells(board.to_move().other());
    let choices = match strength {
        Strength::Rung(_) if board.is_small() => perfect::best_moves(board),
        Strength::Rung(rung) => return play_as(meter, board, style_of(rung), rng).await,
        Strength::Easy if !wins.is_empty() && rng.random_ratio(2, 3) => wins,
        Strength::Easy if !blocks.is_empty() && rng.random_ratio(1, 4) => blocks,
        Strength::Classic if !wins.is_empty() => wins,
        Strength::Classic if !blocks.is_empty() => blocks,
        Strength::Easy | Strength::Classic => near_marks(board),
    };
    choices.choose(rng).copied()
}

/// The move of a computer player with this style.
pub async fn play_as(meter: &Meter, board: &Board, style: Style, rng: &mut Rng) -> Option<Pos> {
    let (budget, aggression, noise) = match style {
        Style::Heuristic(instinct) => return instinct.choose(board, rng),
        Style::Search { budget, aggression, noise } => (budget, aggression, noise),
    };
    if board.marks() == 0 {
        return Some(board.middle());
    }
    let Some(mut engine) = Engine::new(board.rules()) else { return Instinct::CLEAR.choose(board, rng) };
    // A four must be blocked, so searching would only make the player wait.
    let is_forced = !board.winning_cells(board.to_move().other()).is_empty();
    let budget = if is_forced { 0 } else { budget };
    let mut bias = |own: i32, other: i32| (own - other) * aggression / 100 + rng.random_range(0..=noise);
    engine.think_with(meter, board, budget, &mut bias).await.map(|choice| choice.cell)
}

/// The free cells beside a mark, or around the middle of an empty board. On 3x3, every free cell counts.
fn near_marks(board: &Board) -> Vec<Pos> {
    let around = |cell: Pos| Bounds { corner: cell - pos(1, 1), width: 3, height: 3 }.cells();
    let is_near = |&cell: &Pos| board.is_small() || around(cell).any(|next| board.at(next).is_some());
    let near: Vec<Pos> = board.legal_moves().filter(is_near).collect();
    if !near.is_empty() {
        return near;
    }
    around(board.middle()).filter(|&cell| board.is_legal(cell)).collect()
}
