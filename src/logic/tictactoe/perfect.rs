//! Perfect play on 3x3, by a minimax search to the end of the game. The board has so few positions that the
//! score of each can be cached in an array.

use std::cmp::Ordering;

use super::{Board, Mark, Outcome};
use crate::logic::grid::Pos;

/// The result of a move for the player who makes it, with best play from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Loss,
    Draw,
    Win,
}

/// The value of each legal move on a small board.
pub fn analyse(board: &Board) -> Vec<(Pos, Value)> {
    let value = |score: i8| match score.cmp(&0) {
        Ordering::Less => Value::Loss,
        Ordering::Equal => Value::Draw,
        Ordering::Greater => Value::Win,
    };
    Minimax::new().moves(board).into_iter().map(|next| (next.cell, value(next.score))).collect()
}

/// The moves with the best result, where a quicker win is better. Ties go to the moves that set most traps,
/// which are replies that make the opponent's result worse than it need be.
pub fn best_moves(board: &Board) -> Vec<Pos> {
    let mut minimax = Minimax::new();
    let mut ranked = Vec::new();
    for ScoredMove { cell, after, score } in minimax.moves(board) {
        let opponents_best_result = -score.signum();
        let replies = minimax.moves(&after);
        let traps = replies.iter().filter(|reply| reply.score.signum() < opponents_best_result).count();
        ranked.push(((score, traps), cell));
    }
    let best = ranked.iter().map(|&(rank, _)| rank).max();
    ranked.into_iter().filter(|&(rank, _)| Some(rank) == best).map(|(_, cell)| cell).collect()
}

/// The score of a move that wins at once. Each further ply brings a score one closer to zero, which is a draw.
const WIN: i8 = 10;

struct ScoredMove {
    cell: Pos,
    after: Board,
    score: i8,
}

struct Minimax {
    /// The scores found so far, indexed by [`index_of`].
    cache: Vec<Option<i8>>,
}

impl Minimax {
    fn new() -> Minimax {
        Minimax { cache: vec![None; 3usize.pow(9)] }
    }

    fn moves(&mut self, board: &Board) -> Vec<ScoredMove> {
        let mut moves = Vec::new();
        for cell in board.legal_moves() {
            if let Some(after) = board.clone().after(cell) {
                let score = self.score(&after);
                moves.push(ScoredMove { cell, after, score });
            }
        }
        moves
    }

    /// The score of `board` for the player who has just moved.
    fn score(&mut self, board: &Board) -> i8 {
        let index = index_of(board);
        if let Some(score) = self.cache[index] {
            return score;
        }
        let score = match board.outcome() {
            Some(Outcome::Won(..)) => WIN,
            Some(Outcome::Drawn) => 0,
            None => {
                let best_reply = self.moves(board).iter().map(|reply| reply.score).max().unwrap_or(0);
                -best_reply + best_reply.signum()
            }
        };
        self.cache[index] = Some(score);
        score
    }
}

/// The board as a number in base three, with one digit for each cell.
fn index_of(board: &Board) -> usize {
    let mut index = 0;
    for cell in board.bounds().cells() {
        let digit = match board.at(cell) {
            None => 0,
            Some(Mark::X) => 1,
            Some(Mark::O) => 2,
        };
        index = 3 * index + digit;
    }
    index
}
