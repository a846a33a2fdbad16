//! The Swap2 opening, which makes a game fair: one player sets three stones, and the other chooses a colour.

use rand::seq::IteratorRandom;

use crate::logic::grid::{Bounds, Pos, pos};
use crate::logic::rng::seeded;
use crate::logic::search::{Meter, UNLIMITED, Work};
use crate::logic::tictactoe::engine::Engine;
use crate::logic::tictactoe::{Board, Rules};

/// How many openings are tried, if time allows.
const CANDIDATES: u32 = 60;
const BUDGET_PER_CANDIDATE: Work = 300_000;
/// The stones lie in a square of this size in a corner. The edges hamper black, who would otherwise lead.
const CORNER: i32 = 6;

/// Three stones that favour neither side, as nearly as the engine can find. The opponent will take the better
/// colour, so any lead would be theirs.
pub async fn even_opening(meter: &Meter, engine: &mut Engine, rules: Rules) -> Vec<Pos> {
    let side = CORNER.min(rules.size);
    let corner = Bounds { corner: pos(0, 0), width: side, height: side };
    let mut best = (i32::MAX, Vec::new());
    for seed in 0..CANDIDATES {
        let stones = corner.cells().sample(&mut seeded(seed, 0), 3);
        let Some(board) = Board::from_moves(rules, &stones) else { continue };
        let Some(choice) = engine.think(meter, &board, BUDGET_PER_CANDIDATE).await else { continue };
        let is_out_of_time = meter.has_reached(UNLIMITED);
        // A search that was cut short is trusted only if there is no other.
        if seed == 0 || (!is_out_of_time && choice.score.0.abs() < best.0) {
            best = (choice.score.0.abs(), stones);
        }
        if is_out_of_time {
            break;
        }
    }
    best.1
}
