//! The coach, which advises the player during a game and points out the losing move after one.

use super::engine::Engine;
use super::ladder::FULL_BUDGET;
use super::{Board, Game, Mark, Outcome, Value, analyse};
use crate::logic::grid::Pos;
use crate::logic::search::Meter;

/// Advice for the player whose move it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// On 3x3, the result of every move.
    pub values: Vec<(Pos, Value)>,
    /// On big boards, cells where the opponent would win, or make two threats at once.
    pub dangers: Vec<Pos>,
    /// On big boards, cells where the player would win, or make two threats at once.
    pub chances: Vec<Pos>,
    pub suggestion: Option<Pos>,
}

pub async fn advise(meter: &Meter, board: &Board) -> Advice {
    if board.is_small() {
        return Advice { values: analyse(board), ..Advice::default() };
    }
    let Some(mut engine) = Engine::new(board.rules()) else { return Advice::default() };
    let dangers = decisive_cells(&mut engine, board, board.to_move().other());
    let chances = decisive_cells(&mut engine, board, board.to_move());
    let suggestion = match board.marks() {
        0 => Some(board.middle()),
        _ => engine.think(meter, board, FULL_BUDGET).await.map(|choice| choice.cell),
    };
    Advice { values: Vec::new(), dangers, chances, suggestion }
}

/// The cells on which `mark` would win, or else those on which it would make two threats at once.
fn decisive_cells(engine: &mut Engine, board: &Board, mark: Mark) -> Vec<Pos> {
    let wins = board.winning_cells(mark);
    if wins.is_empty() { engine.forks(board, mark) } else { wins }
}

/// The index of the loser's last avoidable losing move, in a 3x3 game that someone has won.
pub fn losing_move(game: &Game) -> Option<usize> {
    let end = game.board();
    if !end.is_small() {
        return None;
    }
    let Some(Outcome::Won(winner, _)) = end.outcome() else { return None };
    for (index, &cell) in game.moves.iter().enumerate().rev() {
        let before = game.board_after(index);
        if before.to_move() == winner {
            continue;
        }
        let values = analyse(&before);
        let loses = values.contains(&(cell, Value::Loss));
        let was_avoidable = values.iter().any(|&(_, value)| value > Value::Loss);
        if loses && was_avoidable {
            return Some(index);
        }
    }
    None
}
