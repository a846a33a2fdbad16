//! The main search: negamax alpha-beta, in the form of principal variation search.
//!
//! Moves are tried best first: the move from the transposition table, then the others by move score, with a
//! bonus for the killer move. Late move reductions search the less promising moves less deeply, and late move
//! pruning skips the least promising. Neither is used while every move tried so far has lost, so a win or a
//! loss that the search reports is a proof.
//!
//! The search keeps its own stack of nodes instead of recursing, so that it can pause after any move.

use super::cells::{CELLS, Cell, NO_CELL};
use super::moves::Moves;
use super::position::Position;
use super::score::Score;
use super::tactics::{Situation, situation, win_by_fours};
use super::transposition::TranspositionTable;
use crate::logic::search::{Meter, Work};

/// Depth is counted in fractions of a ply. This is one whole ply, which a move in a free position costs.
pub const PLY: i32 = 16;
/// The depth that an answer to an open three costs. There are few answers, so such lines can go deeper.
const DEFENCE_COST: i32 = 6;
/// The depth that blocking a four costs. It has only one answer.
const BLOCK_COST: i32 = 2;
/// A position that no earlier search has left a move for is seldom important, so it costs this much more depth.
/// This is known as an internal iterative reduction.
const UNKNOWN_POSITION_COST: i32 = 6;
/// A move is reduced by one unit of depth for each this many points that it lies behind the top move score.
const MOVE_SCORE_PER_REDUCTION: i32 = 3;
/// A move is also reduced by this much depth for each move that was tried before it.
const REDUCTION_PER_MOVE: i32 = 5;
/// A move is pruned if its reduction exceeds the remaining depth by more than this.
const PRUNING_SLACK: i32 = 9;
/// The most that each ply of search after the first is assumed to lower an estimate.
const FUTILITY_MARGIN_PER_PLY: i32 = 46;
/// The most that a search is assumed to raise an estimate: this much, and the next constant for each ply.
const RAZORING_MARGIN: i32 = 510;
const RAZORING_MARGIN_PER_PLY: i32 = 170;
/// Added to the move score of the killer move: the move that last caused a cutoff at the same ply.
const KILLER_BONUS: i32 = 48;

/// The depth to search to, and the window: only scores between `alpha` and `beta` need to be exact.
#[derive(Clone, Copy)]
pub struct Request {
    pub depth: i32,
    pub alpha: Score,
    pub beta: Score,
}

impl Request {
    /// The request for the position after a move that uses up `cost` depth, from the opponent's point of
    /// view.
    pub fn after(self, cost: i32) -> Request {
        Request { depth: self.depth - cost, alpha: -self.beta, beta: -self.alpha }
    }

    /// A request that asks only whether the score is above `alpha`, which is quicker to answer.
    pub fn null_window(self) -> Request {
        Request { beta: Score(self.alpha.0 + 1), ..self }
    }

    fn is_null_window(self) -> bool {
        self.beta.0 - self.alpha.0 == 1
    }
}

/// The late move reduction: how much less deeply a move is searched than the best-looking move.
pub fn reduction(points_behind_top: i32, moves_tried: i32) -> i32 {
    points_behind_top.max(0) / MOVE_SCORE_PER_REDUCTION + moves_tried * REDUCTION_PER_MOVE
}

/// What a stored score says about the true score. A search that ends outside its window gives only a bound.
#[derive(Clone, Copy, PartialEq)]
enum Bound {
    Lower,
    Upper,
    Exact,
}

/// The fields are narrow so that more entries fit in the processor's cache.
#[derive(Clone, Copy)]
struct TranspositionEntry {
    score: i16,
    best: u16,
    depth: i16,
    bound: Bound,
}

impl TranspositionEntry {
    /// The stored score, if it answers `request` without another search.
    fn answer(self, request: Request) -> Option<Score> {
        let score = Score(self.score.into());
        let is_deep_enough = i32::from(self.depth) >= request.depth;
        let settles_window = match self.bound {
            Bound::Lower => score >= request.beta,
            Bound::Upper => score <= request.alpha,
            Bound::Exact => true,
        };
        if score.is_proved() || (is_deep_enough && settles_window) { Some(score) } else { None }
    }
}

/// A position whose moves are being tried.
struct Node {
    /// What the parent asked of this node.
    request: Request,
    /// The index at which this node's moves start in [`AlphaBeta::moves`].
    first_move: usize,
    /// The depth that a move from here uses up, before any reduction.
    cost: i32,
    top_move_score: i32,
    /// Whether late moves may be pruned. Answers to a threat never are.
    may_prune: bool,
    moves_tried: i32,
    /// The move that is being searched.
    current: Cell,
    pass: Pass,
    best: Cell,
    best_score: Score,
}

/// How the current move is being searched. A late move starts with the cheapest pass, and goes on to the next
/// pass only if it looks better than the best move so far.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Reduced,
    NullWindow,
    FullWindow,
}

impl Node {
    /// The node's request, with `alpha` raised to the best score found so far.
    fn current_request(&self) -> Request {
        Request { alpha: self.request.alpha.max(self.best_score), ..self.request }
    }
}

/// What the search does next. These stand for the call and the return of a recursive search.
enum Step {
    Enter(Request),
    Leave(Score),
}

pub struct AlphaBeta {
    table: TranspositionTable<TranspositionEntry>,
    nodes: Vec<Node>,
    moves: Moves,
    /// The killer move of each ply, indexed by the number of stones on the board.
    killers: Vec<Cell>,
}

impl AlphaBeta {
    pub fn new(table_bits: u32) -> AlphaBeta {
        AlphaBeta {
            table: TranspositionTable::new(table_bits),
            nodes: Vec::new(),
            moves: Moves::default(),
            killers: vec![NO_CELL; CELLS],
        }
    }

    /// The best move that an earlier search stored for this position.
    pub fn hash_move(&self, position: &Position) -> Option<Cell> {
        let cell = Cell::from(self.table.probe(position.hash())?.best);
        if position.lines.is_empty(cell) { Some(cell) } else { None }
    }

    /// The score of `position` for the side to move, or `None` if the work limit is reached first.
    pub async fn search(
        &mut self,
        meter: &Meter,
        work_limit: Work,
        position: &mut Position,
        request: Request,
    ) -> Option<Score> {
        let stones = position.stones();
        self.nodes.clear();
        self.moves.truncate(0);
        let mut step = Step::Enter(request);
        while !meter.has_reached(work_limit) {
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

    /// Scores a position at once if that is possible. Otherwise generates its moves and plays the first.
    fn enter(&mut self, position: &mut Position, request: Request) -> Step {
        let situation = situation(position);
        let mut cost = match situation {
            Situation::Decided(score, _) => return Step::Leave(score),
            _ if position.is_full() => return Step::Leave(Score(0)),
            Situation::InCheck(_) => BLOCK_COST,
            Situation::Threatened => DEFENCE_COST,
            Situation::Free => PLY,
        };
        let entry = self.table.probe(position.hash());
        if let Some(score) = entry.and_then(|entry| entry.answer(request)) {
            return Step::Leave(score);
        }
        // A forced block is always played out, even when no depth is left.
        if !matches!(situation, Situation::InCheck(_))
            && let Some(score) = self.static_score(position, request, situation)
        {
            return Step::Leave(score);
        }

        let first_move = self.moves.len();
        self.moves.add_all(position, situation);
        let moves = self.moves.starting_at(first_move);
        let Some(top_move_score) = moves.iter().map(|next| next.move_score).max() else {
            // There is no defence: after any move, the opponent makes an open four and then five.
            return Step::Leave(-Score::win_in(4));
        };
        let hash_move = entry.map_or(NO_CELL, |entry| entry.best.into());
        let killer = self.killers[position.stones()];
        if hash_move == NO_CELL && situation == Situation::Free && request.depth > 2 * PLY {
            cost += UNKNOWN_POSITION_COST;
        }
        for next in moves {
            if next.cell == hash_move {
                next.move_score = top_move_score + KILLER_BONUS + 1;
            } else if next.cell == killer {
                next.move_score += KILLER_BONUS;
            }
        }
        let node = Node {
            request,
            first_move,
            cost,
            top_move_score,
            may_prune: situation == Situation::Free,
            moves_tried: 0,
            current: NO_CELL,
            pass: Pass::FullWindow,
            best: NO_CELL,
            best_score: Score::LOWEST,
        };
        self.try_next(position, node)
    }

    /// Scores a position without searching its quiet moves, if it is a leaf, is far outside the window, or has
    /// a win by fours. Returns `None` if the position needs a search.
    fn static_score(
        &mut self,
        position: &mut Position,
        request: Request,
        situation: Situation,
    ) -> Option<Score> {
        let estimate = position.estimate();
        let margin = FUTILITY_MARGIN_PER_PLY * (request.depth - PLY).max(0) / PLY;
        // Razoring: the remaining depth is unlikely to bring so low an estimate up to alpha.
        let optimistic_estimate =
            estimate.plus(RAZORING_MARGIN + RAZORING_MARGIN_PER_PLY * request.depth / PLY);
        let is_hopeless =
            request.is_null_window() && !request.alpha.is_proved() && optimistic_estimate <= request.alpha;
        let is_leaf = request.depth <= 0 || is_hopeless;
        // Reverse futility pruning: the remaining depth is unlikely to bring so high an estimate below beta.
        let may_prune = is_leaf || (request.is_null_window() && situation == Situation::Free);
        let pessimistic_estimate = estimate.plus(-margin);
        if may_prune && pessimistic_estimate >= request.beta {
            return Some(pessimistic_estimate);
        }
        if let Some((score, cell)) = win_by_fours(position) {
            self.store(position, score, cell, request);
            return Some(score);
        }
        if is_leaf { Some(estimate) } else { None }
    }

    /// Plays the node's next move, or finishes the node if no move is left that is worth trying.
    fn try_next(&mut self, position: &mut Position, mut node: Node) -> Step {
        let Some(next) = self.moves.take_best(node.first_move) else { return self.finish(position, node) };
        let request = node.current_request();
        let reduction = reduction(node.top_move_score - next.move_score, node.moves_tried);
        // `best_score` starts as a loss, so this holds for the first move too.
        let all_have_lost = node.best_score.is_loss();
        if node.may_prune && !all_have_lost && reduction > request.depth + PRUNING_SLACK {
            return self.finish(position, node);
        }
        let (pass, request) = if all_have_lost {
            (Pass::FullWindow, request.after(node.cost))
        } else {
            (Pass::Reduced, request.null_window().after(node.cost + reduction))
        };
        node.pass = pass;
        node.current = next.cell;
        node.moves_tried += 1;
        position.play(next.cell);
        self.nodes.push(node);
        Step::Enter(request)
    }

    /// Continues `node` now that its current move has scored `score`: searches that move again in the next
    /// pass, cuts off, or goes on to the next move.
    fn resume(&mut self, position: &mut Position, mut node: Node, score: Score) -> Step {
        let request = node.current_request();
        // A proved win needs no further pass.
        let needs_confirming = score > request.alpha && !score.is_win();
        let next_pass = match node.pass {
            Pass::Reduced if needs_confirming => Some((Pass::NullWindow, request.null_window())),
            Pass::NullWindow if needs_confirming && score < request.beta => Some((Pass::FullWindow, request)),
            _ => None,
        };
        if let Some((pass, request)) = next_pass {
            let request = request.after(node.cost);
            self.nodes.push(Node { pass, ..node });
            return Step::Enter(request);
        }
        position.take_back();
        if score > node.best_score {
            node.best_score = score;
            node.best = node.current;
        }
        if score >= request.beta {
            // This is a beta cutoff: the opponent will avoid this position, so its other moves do not matter.
            self.killers[position.stones()] = node.current;
            return self.finish(position, node);
        }
        self.try_next(position, node)
    }

    fn finish(&mut self, position: &Position, node: Node) -> Step {
        self.moves.truncate(node.first_move);
        self.store(position, node.best_score, node.best, node.request);
        Step::Leave(node.best_score)
    }

    fn store(&mut self, position: &Position, score: Score, best: Cell, request: Request) {
        let bound = if score >= request.beta {
            Bound::Lower
        } else if score <= request.alpha {
            Bound::Upper
        } else {
            Bound::Exact
        };
        let entry = TranspositionEntry {
            score: score.0 as i16,
            best: best as u16,
            depth: request.depth as i16,
            bound,
        };
        self.table.store(position.hash(), entry);
    }
}
