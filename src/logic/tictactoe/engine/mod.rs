//! The opponent for big boards: alpha-beta over the most promising moves, with a search for forced wins
//! made of fours at the root and at every leaf.

mod position;

use std::cmp::Reverse;

use rand::RngExt;

use super::{Board, Mark};
use crate::logic::grid::{Pos, pos};
use crate::logic::order::Order;
use crate::logic::rng::Rng;
use crate::logic::search::{Meter, Work};
use position::Position;

/// About a second in the browser, where a search gets half of each frame.
pub const BUDGET: Work = 7_000_000;

const WIN: i32 = 1_000_000;
/// Scores beyond this are proved wins.
const PROVED: i32 = WIN - 1_000;
const ROOT_MOVES: usize = 20;
const INNER_MOVES: usize = 10;
const MAX_DEPTH: u32 = 14;
const ROOT_FOURS: u32 = 16;
const LEAF_FOURS: u32 = 4;
const NODE_WORK: Work = 40;
const TRANSPOSITION_SLOTS: usize = 1 << 15;

/// The cells on which `mark` would make two winning threats at once.
pub fn forks(board: &Board, mark: Mark) -> Vec<Pos> {
    let position = Position::new(board);
    position.forks(mark as usize).map(|cell| position.cell(cell)).collect()
}

/// `None` on a full board.
pub async fn best_move(meter: &Meter, board: &Board, budget: Work, rng: &mut Rng) -> Option<Pos> {
    let mut engine = Engine {
        meter,
        deadline: meter.deadline(budget / 4),
        position: Position::new(board),
        transpositions: vec![TranspositionEntry::default(); TRANSPOSITION_SLOTS],
    };
    let side = engine.position.side;
    let urgent = [side, side ^ 1].into_iter().find_map(|side| engine.position.cells_missing(side, 1).next());
    let chosen = match urgent {
        Some(cell) => Some(cell),
        None => engine.shortest_forced_win().await,
    };
    engine.deadline += budget - budget / 4;
    let chosen = match chosen {
        Some(cell) => Some(cell),
        None => engine.deepen(rng).await,
    };
    let from_middle = |cell: &Pos| (cell.times(2) - pos(1, 1).times(board.size() - 1)).length_squared();
    chosen.map(|cell| engine.position.cell(cell)).or_else(|| board.legal_moves().min_by_key(from_middle))
}

/// What an earlier visit to a position found.
#[derive(Clone, Copy, Default)]
struct TranspositionEntry {
    hash: u64,
    best: usize,
    depth: u32,
    at_least: i32,
    at_most: i32,
}

struct Engine<'a> {
    meter: &'a Meter,
    deadline: Work,
    position: Position,
    transpositions: Vec<TranspositionEntry>,
}

impl Engine<'_> {
    fn is_out_of_budget(&self) -> bool {
        self.meter.spent() >= self.deadline
    }

    async fn shortest_forced_win(&mut self) -> Option<usize> {
        for fours in 1..=ROOT_FOURS {
            if let Some(cell) = self.forced_win(fours).await {
                return Some(cell);
            }
        }
        None
    }

    /// The first of up to `fours` moves that each must be blocked, of which the last cannot be.
    async fn forced_win(&mut self, fours: u32) -> Option<usize> {
        let side = self.position.side;
        let mut moves: Vec<usize> = self.position.cells_missing(side, 2).collect();
        if self.position.fours[side ^ 1] > 0 {
            // A block that made a four of its own must be answered by the next four.
            let blocks: Vec<usize> = self.position.cells_missing(side ^ 1, 1).collect();
            moves.retain(|&cell| blocks == [cell]);
        }
        self.meter.spend(10 + 3 * moves.len() as Work).await;
        let threats: Vec<_> =
            moves.into_iter().map(|cell| (cell, self.position.threats_after(cell, side))).collect();
        if let Some(&(cell, _)) = threats.iter().find(|(_, (_, is_double))| *is_double) {
            return Some(cell);
        }
        for (cell, (block, _)) in threats {
            // A four that builds nothing further cannot lead anywhere new.
            let heat = self.position.heat[side][cell];
            let builds = heat.missing(3) > 0 || self.position.fours[side ^ 1] > 0;
            let Some(block) = block.filter(|_| fours > 1 && builds && !self.is_out_of_budget()) else {
                continue;
            };
            self.position.play(cell);
            self.position.play(block);
            self.meter.spend(NODE_WORK).await;
            let wins = Box::pin(self.forced_win(fours - 1)).await.is_some();
            self.position.take_back(block);
            self.position.take_back(cell);
            if wins {
                return Some(cell);
            }
        }
        None
    }

    /// Searches ever deeper until the budget ends or the result is proved.
    async fn deepen(&mut self, rng: &mut Rng) -> Option<usize> {
        let mut moves = self.candidates(ROOT_MOVES, || rng.random_range(0..4));
        // A move that leaves the opponent a long run of fours loses, however deep it lies.
        let mut safe = Vec::new();
        for &cell in &moves {
            self.position.play(cell);
            let deadline = std::mem::replace(&mut self.deadline, self.meter.deadline(BUDGET / 200));
            if self.forced_win(ROOT_FOURS).await.is_none() {
                safe.push(cell);
            }
            self.deadline = deadline;
            self.position.take_back(cell);
        }
        if !safe.is_empty() {
            moves = safe;
        }
        let max_depth = if moves.len() > 1 { MAX_DEPTH } else { 0 };
        for depth in 1..=max_depth {
            let mut best = 0;
            let mut alpha = -WIN;
            for (index, &cell) in moves.iter().enumerate() {
                let score = self.after(cell, depth - 1, alpha, WIN).await;
                if self.is_out_of_budget() {
                    break;
                } else if score > alpha {
                    best = index;
                    alpha = score;
                }
            }
            // When every move loses, the choice of the shallower search is the hardest to refute.
            if alpha > -PROVED {
                moves[..=best].rotate_right(1);
            }
            if alpha.abs() >= PROVED || self.is_out_of_budget() {
                break;
            }
        }
        moves.first().copied()
    }

    /// The score of playing `cell`, for the side that plays it.
    async fn after(&mut self, cell: usize, depth: u32, alpha: i32, beta: i32) -> i32 {
        self.position.play(cell);
        let score = -Box::pin(self.search(depth, -beta, -alpha)).await;
        self.position.take_back(cell);
        // Nearer wins and more distant losses are better.
        if score.abs() >= PROVED { score - score.signum() } else { score }
    }

    async fn search(&mut self, depth: u32, alpha: i32, beta: i32) -> i32 {
        self.meter.spend(NODE_WORK).await;
        let side = self.position.side;
        if self.position.fours[side] > 0 {
            return WIN;
        } else if self.is_out_of_budget() {
            return 0;
        } else if self.position.fours[side ^ 1] > 0 {
            return match self.position.cells_missing(side ^ 1, 1).collect::<Vec<_>>()[..] {
                [block] => self.after(block, depth, alpha, beta).await,
                _ => -WIN + 1,
            };
        }
        let slot = (self.position.hash % TRANSPOSITION_SLOTS as u64) as usize;
        let entry = Some(self.transpositions[slot]).filter(|entry| entry.hash == self.position.hash);
        match entry.filter(|entry| entry.depth >= depth) {
            Some(entry) if entry.at_least >= beta || entry.at_least == entry.at_most => {
                return entry.at_least;
            }
            Some(entry) if entry.at_most <= alpha => return entry.at_most,
            _ => {}
        }
        if self.forced_win(if depth == 0 { LEAF_FOURS } else { 1 }).await.is_some() {
            return WIN - 2 * LEAF_FOURS as i32;
        } else if depth == 0 {
            // Having the move makes one's own threats worth more.
            return self.position.worth[side] * 5 / 4 - self.position.worth[side ^ 1];
        }

        self.meter.spend(2 * NODE_WORK).await;
        let mut moves = self.candidates(INNER_MOVES, || 0);
        moves.order_by_key(|&cell| entry.is_none_or(|entry| entry.best != cell));
        let mut best = 0;
        let mut best_score = if moves.is_empty() { 0 } else { -WIN };
        for cell in moves {
            let score = self.after(cell, depth - 1, alpha.max(best_score), beta).await;
            if score > best_score {
                best = cell;
                best_score = score;
            }
            if best_score >= beta {
                break;
            }
        }
        self.transpositions[slot] = TranspositionEntry {
            hash: self.position.hash,
            best,
            depth,
            at_least: if best_score > alpha { best_score } else { -WIN },
            at_most: if best_score < beta { best_score } else { WIN },
        };
        best_score
    }

    /// The most promising moves, best first. `jitter` varies the order among near equals.
    fn candidates(&self, most: usize, mut jitter: impl FnMut() -> i32) -> Vec<usize> {
        let position = &self.position;
        let own = &position.heat[position.side];
        let other = &position.heat[position.side ^ 1];
        // Against an open three, only a block or a four of one's own will do.
        let must_defend = position.forks(position.side ^ 1).next().is_some();
        let mut ranked = Vec::with_capacity(own.len());
        for (cell, (&own, &other)) in own.iter().zip(other).enumerate() {
            let matters = match must_defend {
                true => own.missing(2) + other.missing(2) > 0,
                false => !(own.is_cold() && other.is_cold()),
            };
            if matters && !position.taken[cell] {
                let attack = 40 * own.missing(2) + 18 * own.missing(3) + 3 * own.missing(4);
                let defence = 44 * other.missing(2) + 13 * other.missing(3) + 2 * other.missing(4);
                ranked.push((Reverse(attack + defence + jitter()), cell));
            }
        }
        ranked.order();
        if !must_defend {
            ranked.truncate(most);
        }
        ranked.into_iter().map(|(_, cell)| cell).collect()
    }
}
