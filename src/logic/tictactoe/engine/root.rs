//! The root of the search, which chooses a move by iterative deepening.
//!
//! Each iteration searches the candidates more deeply than the last, starting with the best so far. The
//! search can therefore stop at any moment and still have a good move.

use std::cmp::Reverse;

use super::alpha_beta::{AlphaBeta, PLY, Request, reduction};
use super::cells::Cell;
use super::moves::{Move, Moves};
use super::position::Position;
use super::score::{ESTIMATE_LIMIT, Score};
use super::tactics::{Situation, situation};
use crate::logic::order::Order;
use crate::logic::search::{Meter, Work};

/// How much deeper each iteration goes than the last.
const DEPTH_STEP: i32 = 22;
/// The best move is first searched in a window this far either side of its last score (an aspiration window).
const ASPIRATION: i32 = 150;
/// A move whose reduction exceeds the iteration's depth by more than this waits for a later iteration.
const ROOT_PRUNING_SLACK: i32 = 33;
const MAX_DEPTH: i32 = 100 * PLY;

struct Candidate {
    cell: Cell,
    move_score: i32,
    /// Points that are added to the move's score to give a computer player its style.
    bias: i32,
}

pub struct Root<'a> {
    meter: &'a Meter,
    work_limit: Work,
    position: &'a mut Position,
    alpha_beta: &'a mut AlphaBeta,
    /// The moves that are not proved to lose, best first.
    candidates: Vec<Candidate>,
    /// The score of the first candidate, including its bias.
    score: Score,
    /// The score and cell of the move that lasts longest among those proved to lose.
    slowest_loss: (Score, Cell),
}

impl<'a> Root<'a> {
    /// Returns the score of the position and its best move. `bias` gives the points to add to each move, or
    /// `None` for a move that is to be left out. Returns `None` if that leaves no move worth making.
    pub async fn choose(
        meter: &'a Meter,
        work_limit: Work,
        position: &'a mut Position,
        alpha_beta: &'a mut AlphaBeta,
        bias: &mut dyn FnMut(&Position, Cell) -> Option<i32>,
    ) -> Option<(Score, Cell)> {
        let mut moves = Moves::default();
        match situation(position) {
            Situation::Decided(score, cell) if bias(position, cell).is_some() => return Some((score, cell)),
            // The move that wins is left out, but others may win too. The network never sees such positions in
            // training, so the moves are ordered by the threats that they make.
            Situation::Decided(score, _) if score.is_win() => {
                for cell in position.lines.empty_cells() {
                    moves.push(cell, position.strength(cell, position.side));
                }
            }
            situation => moves.add_all(position, situation),
        }
        if moves.len() == 0 {
            // Every move loses, but blocking one of the threats looks more natural than playing elsewhere.
            for cell in position.strong_cells(position.opponent()).iter() {
                moves.push(cell, position.strength(cell, position.opponent()));
            }
        }
        let mut candidates = Vec::new();
        for &mut Move { cell, move_score } in moves.starting_at(0) {
            candidates.extend(bias(position, cell).map(|bias| Candidate { cell, move_score, bias }));
        }
        let hash_move = alpha_beta.hash_move(position);
        // The move from the transposition table goes first, and the others follow by move score.
        candidates.order_by_key(|next| Reverse((Some(next.cell) == hash_move, next.move_score)));
        let slowest_loss = (Score::LOWEST, candidates.first()?.cell);
        let score = position.estimate();
        Some(Root { meter, work_limit, position, alpha_beta, candidates, score, slowest_loss }.deepen().await)
    }

    async fn deepen(mut self) -> (Score, Cell) {
        let mut depth = PLY;
        loop {
            let is_complete = self.search_candidates(depth).await.is_some();
            if !is_complete || depth >= MAX_DEPTH || self.score.is_win() || self.candidates.is_empty() {
                break;
            }
            depth += DEPTH_STEP;
        }
        match self.candidates.first() {
            Some(best) => (self.score.plus(-best.bias), best.cell),
            None => self.slowest_loss,
        }
    }

    /// Runs one iteration, which moves the best candidate to the front and removes those that lose.
    /// Returns `None` if the work limit is reached first. What was found until then still stands.
    async fn search_candidates(&mut self, depth: i32) -> Option<()> {
        let top_move_score = self.candidates.iter().map(|next| next.move_score).max()?;
        let mut index = 0;
        while let Some(&Candidate { cell, move_score, bias }) = self.candidates.get(index) {
            let is_first = index == 0;
            let reduction = reduction(top_move_score - move_score, index as i32);
            if !is_first && reduction > depth + ROOT_PRUNING_SLACK {
                index += 1;
                continue;
            }
            let alpha = if is_first { -ESTIMATE_LIMIT } else { self.score.plus(-bias) };
            let request = Request { depth, alpha, beta: ESTIMATE_LIMIT };
            let score = if is_first {
                self.search_best_move(cell, request, self.score.plus(-bias)).await?
            } else {
                self.search_late_move(cell, request, reduction).await?
            };
            if score.is_loss() {
                self.candidates.remove(index);
                let (slowest_score, _) = self.slowest_loss;
                if score > slowest_score {
                    self.slowest_loss = (score, cell);
                }
                continue;
            }
            if score > alpha {
                self.score = score.plus(bias);
                self.candidates[..=index].rotate_right(1);
            }
            if score.is_win() {
                break;
            }
            index += 1;
        }
        Some(())
    }

    /// Searches the best move of the last iteration. A narrow window is quicker, and its score seldom leaves it.
    async fn search_best_move(&mut self, cell: Cell, request: Request, expected: Score) -> Option<Score> {
        let narrow =
            Request { alpha: expected.plus(-ASPIRATION), beta: expected.plus(ASPIRATION), ..request };
        let score = self.search_move(cell, narrow.after(PLY)).await?;
        if score.is_proved() || (narrow.alpha < score && score < narrow.beta) {
            return Some(score);
        }
        self.search_move(cell, request.after(PLY)).await
    }

    /// Searches a move in up to three passes, from the cheapest to the most exact. It stops as soon as the
    /// move proves to be a win, or no better than the best so far.
    async fn search_late_move(&mut self, cell: Cell, request: Request, reduction: i32) -> Option<Score> {
        let reduced = request.null_window().after(PLY + reduction);
        let full_depth = request.null_window().after(PLY);
        for pass in [reduced, full_depth] {
            let score = self.search_move(cell, pass).await?;
            if score <= request.alpha || score.is_win() {
                return Some(score);
            }
        }
        self.search_move(cell, request.after(PLY)).await
    }

    /// The score of a move for the side that makes it. `request` is for the position after the move.
    async fn search_move(&mut self, cell: Cell, request: Request) -> Option<Score> {
        self.position.play(cell);
        let score = self.alpha_beta.search(self.meter, self.work_limit, self.position, request).await;
        self.position.take_back();
        score.map(Score::before)
    }
}
