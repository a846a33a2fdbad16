//! Choosing a move: ever deeper searches, until the budget ends or the result is proved.

use std::cmp::Reverse;

use super::cells::Cell;
use super::moves::Moves;
use super::position::Position;
use super::score::{BEYOND, Score};
use super::tactics::{Situation, situation};
use super::tree::{PLY, Request, Tree, surcharge};
use crate::logic::order::Order;
use crate::logic::search::{Meter, Work};

/// How much deeper each round goes.
const DEEPENING: i32 = 16;
/// A move that would cost this much more depth than the round has waits for a later one.
const ROOT_OVERDRAFT: i32 = 28;
const MAX_DEPTH: i32 = 100 * PLY;

struct Candidate {
    cell: Cell,
    promise: i32,
    /// Points added to its score, for a player's taste.
    liking: i32,
}

pub struct Root<'a> {
    meter: &'a Meter,
    deadline: Work,
    position: &'a mut Position,
    tree: &'a mut Tree,
    /// Those not proved to lose, best first.
    candidates: Vec<Candidate>,
    /// That of the first candidate.
    score: Score,
    /// Of those proved to lose, the one that lasts longest.
    slowest_loss: (Score, Cell),
}

impl<'a> Root<'a> {
    /// The score and the best move, on a board that is not full.
    pub async fn choose(
        meter: &'a Meter,
        deadline: Work,
        position: &'a mut Position,
        tree: &'a mut Tree,
        liking: &mut dyn FnMut(&Position, Cell) -> i32,
    ) -> (Score, Cell) {
        let situation = situation(position);
        if let Situation::Decided(score, cell) = situation {
            return (score, cell);
        }
        let mut moves = Moves::default();
        moves.add_all(position, situation);
        if moves.len() == 0 {
            // Nothing helps, but a block still looks like a fight.
            moves.add(position, position.sharp(position.side ^ 1).iter());
        }
        let mut candidates: Vec<Candidate> = moves
            .starting_at(0)
            .iter()
            .map(|next| Candidate {
                cell: next.cell,
                promise: next.promise,
                liking: liking(position, next.cell),
            })
            .collect();
        let remembered = tree.best_known(position);
        candidates.order_by_key(|next| Reverse((Some(next.cell) == remembered, next.promise)));
        let slowest_loss = (Score::LOWEST, candidates[0].cell);
        let score = position.estimate();
        Root { meter, deadline, position, tree, candidates, score, slowest_loss }.deepen().await
    }

    async fn deepen(mut self) -> (Score, Cell) {
        let mut depth = PLY;
        while self.round(depth).await.is_some() && depth < MAX_DEPTH {
            if self.score.is_win() || self.candidates.is_empty() {
                break;
            }
            depth += DEEPENING;
        }
        match self.candidates.first() {
            Some(best) => (self.score.plus(-best.liking), best.cell),
            None => self.slowest_loss,
        }
    }

    /// `None` if the deadline came first. What it found until then stands.
    async fn round(&mut self, depth: i32) -> Option<()> {
        let top_promise = self.candidates.iter().map(|next| next.promise).max()?;
        let mut index = 0;
        while let Some(next) = self.candidates.get(index) {
            let surcharge = surcharge(top_promise - next.promise, index as i32);
            if index > 0 && surcharge > depth + ROOT_OVERDRAFT {
                index += 1;
                continue;
            }
            let cell = next.cell;
            let liking = next.liking;
            let alpha = if index == 0 { -BEYOND } else { self.score.plus(-liking) };
            let request = Request { depth, alpha, beta: BEYOND };
            let cheaper = [request.narrowed().after(PLY + surcharge), request.narrowed().after(PLY)];
            let mut score = BEYOND;
            for trial in cheaper.into_iter().filter(|_| index > 0).chain([request.after(PLY)]) {
                if score > alpha && !score.is_win() {
                    score = self.after(cell, trial).await?;
                }
            }
            if score.is_loss() {
                self.candidates.remove(index);
                if score > self.slowest_loss.0 {
                    self.slowest_loss = (score, cell);
                }
                continue;
            } else if score > alpha {
                self.score = score.plus(liking);
                self.candidates[..=index].rotate_right(1);
            }
            if score.is_win() {
                break;
            }
            index += 1;
        }
        Some(())
    }

    async fn after(&mut self, cell: Cell, request: Request) -> Option<Score> {
        self.position.play(cell);
        let score = self.tree.search(self.meter, self.deadline, self.position, request).await;
        self.position.take_back();
        score.map(Score::before)
    }
}
