//! What the coach shows.

use super::engine::Engine;
use super::ladder::FULL_BUDGET;
use super::{Board, Game, Outcome, Value, analyse};
use crate::logic::grid::Pos;
use crate::logic::search::Meter;

/// Advice for the player whose move it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// On 3x3, the result of every move.
    pub values: Vec<(Pos, Value)>,
    /// On big boards, cells where the opponent would win, or make two threats at once.
    pub dangers: Vec<Pos>,
    /// The same for the player.
    pub chances: Vec<Pos>,
    pub suggestion: Option<Pos>,
}

pub async fn advise(meter: &Meter, board: &Board) -> Advice {
    if board.is_small() {
        return Advice { values: analyse(board), ..Advice::default() };
    }
    let Some(mut engine) = Engine::new(board.rules()) else { return Advice::default() };
    let [dangers, chances] = [board.to_move().other(), board.to_move()].map(|mark| {
        let wins = board.winning_cells(mark);
        if wins.is_empty() { engine.forks(board, mark) } else { wins }
    });
    let suggestion = match board.marks() {
        0 => Some(board.middle()),
        _ => engine.think(meter, board, FULL_BUDGET).await.map(|choice| choice.cell),
    };
    Advice { values: Vec::new(), dangers, chances, suggestion }
}

/// In a 3x3 game that someone won: the number, from 0, of the move with which the loser gave it up for good.
pub fn losing_move(game: &Game) -> Option<usize> {
    let end = game.board();
    let Some(Outcome::Won(winner, _)) = end.outcome().filter(|_| end.is_small()) else { return None };
    (0..game.moves.len()).rev().find(|&number| {
        let before = game.board_after(number);
        before.to_move() != winner && {
            let values = analyse(&before);
            values.contains(&(game.moves[number], Value::Loss))
                && values.iter().any(|&(_, value)| value > Value::Loss)
        }
    })
}
