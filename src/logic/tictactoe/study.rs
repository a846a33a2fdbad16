//! Finds the best few moves of a position, with their lines, in rounds that each search twice as long as the last.

use std::cell::RefCell;
use std::cmp::Reverse;

use super::engine::Engine;
use super::{Board, Score};
use crate::logic::grid::Pos;
use crate::logic::order::Order;
use crate::logic::search::{Meter, Work};

pub const CANDIDATES: usize = 3;
/// The search stops after this many rounds, so that a phone that is left open does not run down.
pub const ROUNDS: u32 = 10;
/// The budget for each candidate in the first round.
const FIRST_BUDGET: Work = 12_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// The score for the side to move.
    pub score: Score,
    /// The move, and then the best play of both sides after it.
    pub line: Vec<Pos>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Study {
    /// Best first. There are fewer than [`CANDIDATES`] when a threat leaves no more moves worth a look.
    pub candidates: Vec<Candidate>,
    pub rounds_done: u32,
}

/// Writes each round's findings into `study` as soon as the round is done.
pub async fn study_position(meter: &Meter, board: &Board, study: &RefCell<Study>) {
    let Some(mut engine) = Engine::new(board.rules()) else { return };
    for round in 0..ROUNDS {
        let budget = FIRST_BUDGET << round;
        // A proof cannot change, so it is not searched again.
        let mut candidates = study.borrow().candidates.clone();
        candidates.retain(|candidate| candidate.score.is_win());
        while candidates.len() < CANDIDATES {
            let taken: Vec<Pos> = candidates.iter().map(|candidate| candidate.line[0]).collect();
            let Some(choice) = engine.think_without(meter, board, budget, &taken).await else { break };
            let line = engine.principal_variation(meter, board, choice).await;
            candidates.push(Candidate { score: choice.score, line });
        }
        candidates.order_by_key(|candidate| Reverse(candidate.score));
        let is_settled = candidates.iter().all(|candidate| candidate.score.is_proved());
        *study.borrow_mut() = Study { candidates, rounds_done: round + 1 };
        if is_settled {
            return;
        }
    }
}
