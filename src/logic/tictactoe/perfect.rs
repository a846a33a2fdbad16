//! 3x3, searched to the end.

use std::cmp::Ordering;

use super::{Board, Outcome};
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
    Minimax::new().moves(board).into_iter().map(|(cell, _, score)| (cell, value(score))).collect()
}

/// The moves with the best result, the quickest win among them, and of those the ones that leave the
/// opponent the most replies that throw a draw away.
pub fn best_moves(board: &Board) -> Vec<Pos> {
    let mut minimax = Minimax::new();
    let mut ranked = Vec::new();
    for (cell, next, score) in minimax.moves(board) {
        let replies = minimax.moves(&next);
        let traps = replies.iter().filter(|&&(_, _, reply)| reply.signum() < -score.signum()).count();
        ranked.push(((score, traps), cell));
    }
    let best = ranked.iter().map(|&(rank, _)| rank).max();
    ranked.into_iter().filter(|&(rank, _)| Some(rank) == best).map(|(_, cell)| cell).collect()
}

/// Scores for the player who has just moved: above 0 is a win, and higher is sooner.
struct Minimax(Vec<Option<i8>>);

impl Minimax {
    fn new() -> Minimax {
        Minimax(vec![None; 3usize.pow(9)])
    }

    fn moves(&mut self, board: &Board) -> Vec<(Pos, Board, i8)> {
        let scored = |cell: Pos| {
            let next = board.clone().after(cell)?;
            let score = self.score(&next);
            Some((cell, next, score))
        };
        board.legal_moves().filter_map(scored).collect()
    }

    fn score(&mut self, board: &Board) -> i8 {
        let index = board
            .bounds()
            .cells()
            .fold(0, |index, cell| 3 * index + board.at(cell).map_or(0, |mark| 1 + mark as usize));
        let score = self.0[index].unwrap_or_else(|| match board.outcome() {
            Some(Outcome::Won(..)) => 10,
            Some(Outcome::Drawn) => 0,
            None => {
                let best_reply = self.moves(board).into_iter().map(|(_, _, score)| score).max().unwrap_or(0);
                best_reply.signum() - best_reply
            }
        });
        self.0[index] = Some(score);
        score
    }
}
