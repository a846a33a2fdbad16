//! Alpha-beta search. It keeps its own stack, so that it can pause anywhere and no node allocates.
//!
//! A move costs more depth the less promising it is, and the least promising are skipped. But no move is
//! skipped while all those tried have lost, so a win or a loss that comes out of it is a proof.

use super::cells::{CELLS, Cell, NO_CELL};
use super::memory::Memory;
use super::moves::Moves;
use super::position::Position;
use super::score::Score;
use super::tactics::{Situation, situation, win_by_fours};
use crate::logic::search::{Meter, Work};

/// The depth that the best move of a free position costs.
pub const PLY: i32 = 16;
/// The depth that the best answer to an open three costs.
const DEFENCE_COST: i32 = 4;
/// A move costs one more for each this much promise that it has less than the best.
const PROMISE_PER_DEPTH: i32 = 3;
/// And this much more for each move tried before it.
const COST_PER_MOVE: i32 = 3;
/// A move that would cost this much more depth than is left is skipped.
const OVERDRAFT: i32 = 12;
/// How far one ply of search is taken to move an estimate, at most.
const MARGIN_PER_PLY: i32 = 80;
/// Added to the promise of the move that last refuted a sibling.
const KILLER_BONUS: i32 = 48;

/// Search to this depth, and tell apart only the scores between `alpha` and `beta`.
#[derive(Clone, Copy)]
pub struct Request {
    pub depth: i32,
    pub alpha: Score,
    pub beta: Score,
}

impl Request {
    /// For the position after a move that costs `cost`.
    pub fn after(self, cost: i32) -> Request {
        Request { depth: self.depth - cost, alpha: -self.beta, beta: -self.alpha }
    }

    /// Asks only whether the score is above `alpha`, which is quicker.
    pub fn narrowed(self) -> Request {
        Request { beta: Score(self.alpha.0 + 1), ..self }
    }

    fn is_narrow(self) -> bool {
        self.beta.0 - self.alpha.0 == 1
    }
}

/// The depth that a move costs on top of the best one's.
pub fn surcharge(promise_behind: i32, tried: i32) -> i32 {
    promise_behind.max(0) / PROMISE_PER_DEPTH + tried * COST_PER_MOVE
}

#[derive(Clone, Copy, PartialEq)]
enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

/// Small, so that more of them fit in the processor's cache.
#[derive(Clone, Copy)]
struct TranspositionEntry {
    score: i16,
    best: u16,
    depth: i16,
    bound: Bound,
}

impl TranspositionEntry {
    fn answer(self, request: Request) -> Option<Score> {
        let score = Score(self.score.into());
        let settles = match self.bound {
            Bound::AtLeast => score >= request.beta,
            Bound::AtMost => score <= request.alpha,
            Bound::Exact => true,
        };
        (score.is_proved() || settles && i32::from(self.depth) >= request.depth).then_some(score)
    }
}

/// A position whose moves are being tried.
struct Node {
    asked: Request,
    /// Where its moves start in [`Tree::moves`].
    start: usize,
    /// What its best move costs.
    cost: i32,
    top_promise: i32,
    may_skip: bool,
    tried: i32,
    /// The move being searched, and how.
    current: Cell,
    trial: Trial,
    best: Cell,
    best_score: Score,
}

/// A late move is searched cheaply at first, and again each time that it looks better than the best.
#[derive(Clone, Copy, PartialEq)]
enum Trial {
    Shallow,
    Narrow,
    Full,
}

impl Node {
    fn request(&self) -> Request {
        Request { alpha: self.asked.alpha.max(self.best_score), ..self.asked }
    }
}

enum Step {
    Enter(Request),
    Leave(Score),
}

pub struct Tree {
    memory: Memory<TranspositionEntry>,
    nodes: Vec<Node>,
    moves: Moves,
    /// By the number of stones.
    killers: Vec<Cell>,
}

impl Tree {
    pub fn new(memory_bits: u32) -> Tree {
        Tree {
            memory: Memory::new(memory_bits),
            nodes: Vec::new(),
            moves: Moves::default(),
            killers: vec![NO_CELL; CELLS],
        }
    }

    /// The best move that an earlier search found here.
    pub fn best_known(&self, position: &Position) -> Option<Cell> {
        self.memory
            .recall(position.hash())
            .map(|entry| entry.best.into())
            .filter(|&cell| position.is_empty(cell))
    }

    /// `None` if the deadline came first.
    pub async fn search(
        &mut self,
        meter: &Meter,
        deadline: Work,
        position: &mut Position,
        request: Request,
    ) -> Option<Score> {
        let stones = position.stones();
        self.nodes.clear();
        self.moves.truncate(0);
        let mut step = Step::Enter(request);
        while !meter.has_reached(deadline) {
            step = match step {
                Step::Enter(request) => self.enter(position, request),
                Step::Leave(score) => match self.nodes.pop() {
                    Some(node) => self.resume(position, node, score.before()),
                    None => return Some(score),
                },
            };
            meter.spend(position.take_work()).await;
        }
        position.take_back_to(stones);
        None
    }

    fn enter(&mut self, position: &mut Position, asked: Request) -> Step {
        let situation = situation(position);
        let cost = match situation {
            Situation::Decided(score, _) => return Step::Leave(score),
            _ if position.is_full() => return Step::Leave(Score(0)),
            Situation::InCheck(_) => 0,
            Situation::Threatened => DEFENCE_COST,
            Situation::Free => PLY,
        };
        let entry = self.memory.recall(position.hash());
        if let Some(score) = entry.and_then(|entry| entry.answer(asked)) {
            return Step::Leave(score);
        } else if cost > 0
            && let Some(score) = self.judge_unsearched(position, asked, situation)
        {
            return Step::Leave(score);
        }

        let start = self.moves.len();
        self.moves.add_all(position, situation);
        let moves = self.moves.starting_at(start);
        let Some(top_promise) = moves.iter().map(|next| next.promise).max() else {
            return Step::Leave(-Score::win_in(4));
        };
        let remembered = entry.map_or(NO_CELL, |entry| entry.best.into());
        let killer = self.killers[position.stones()];
        for next in moves {
            if next.cell == remembered {
                next.promise = top_promise + KILLER_BONUS + 1;
            } else if next.cell == killer {
                next.promise += KILLER_BONUS;
            }
        }
        let node = Node {
            asked,
            start,
            cost,
            top_promise,
            may_skip: situation == Situation::Free,
            tried: 0,
            current: NO_CELL,
            trial: Trial::Full,
            best: NO_CELL,
            best_score: Score::LOWEST,
        };
        self.try_next(position, node)
    }

    /// A score without trying any quiet move, where the depth is used up or more would hardly matter.
    fn judge_unsearched(
        &mut self,
        position: &mut Position,
        asked: Request,
        situation: Situation,
    ) -> Option<Score> {
        let estimate = position.estimate();
        let margin = MARGIN_PER_PLY * asked.depth.max(0) / PLY;
        let is_leaf = asked.depth <= 0;
        let may_prune = is_leaf || asked.is_narrow() && situation == Situation::Free;
        if may_prune && estimate.plus(-margin) >= asked.beta {
            return Some(estimate.plus(-margin));
        } else if let Some((score, cell)) = win_by_fours(position) {
            self.remember(position, score, cell, asked);
            return Some(score);
        }
        is_leaf.then_some(estimate)
    }

    fn try_next(&mut self, position: &mut Position, mut node: Node) -> Step {
        let Some(next) = self.moves.take_best(node.start) else { return self.finish(position, node) };
        let request = node.request();
        let surcharge = surcharge(node.top_promise - next.promise, node.tried);
        if node.may_skip && !node.best_score.is_loss() && surcharge > request.depth + OVERDRAFT {
            return self.finish(position, node);
        }
        // While every move loses, the next is the main line.
        let (trial, request) = match node.best_score.is_loss() {
            true => (Trial::Full, request.after(node.cost)),
            false => (Trial::Shallow, request.narrowed().after(node.cost + surcharge)),
        };
        node.trial = trial;
        node.current = next.cell;
        node.tried += 1;
        position.play(next.cell);
        self.nodes.push(node);
        Step::Enter(request)
    }

    /// Goes on after the current move of `node` has scored `score`.
    fn resume(&mut self, position: &mut Position, mut node: Node, score: Score) -> Step {
        let request = node.request();
        let is_better = score > request.alpha && !score.is_win();
        let again = match node.trial {
            Trial::Shallow if is_better => Some((Trial::Narrow, request.narrowed())),
            Trial::Narrow if is_better && score < request.beta => Some((Trial::Full, request)),
            _ => None,
        };
        if let Some((trial, request)) = again {
            let request = request.after(node.cost);
            self.nodes.push(Node { trial, ..node });
            return Step::Enter(request);
        }
        position.take_back();
        if score > node.best_score {
            node.best_score = score;
            node.best = node.current;
        }
        if score >= request.beta {
            self.killers[position.stones()] = node.current;
            return self.finish(position, node);
        }
        self.try_next(position, node)
    }

    fn finish(&mut self, position: &Position, node: Node) -> Step {
        self.moves.truncate(node.start);
        self.remember(position, node.best_score, node.best, node.asked);
        Step::Leave(node.best_score)
    }

    fn remember(&mut self, position: &Position, score: Score, best: Cell, asked: Request) {
        let bound = if score >= asked.beta {
            Bound::AtLeast
        } else if score <= asked.alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        };
        let entry =
            TranspositionEntry { score: score.0 as i16, best: best as u16, depth: asked.depth as i16, bound };
        self.memory.keep(position.hash(), entry);
    }
}
