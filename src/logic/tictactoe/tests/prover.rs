//! A plain prover for five or more on 15x15, which shares no code with the engine.
//!
//! It takes suggestions for the attacker's moves, and trusts none: it tries every empty cell for the defender.

use crate::logic::grid::{Pos, pos};
use crate::logic::tictactoe::{Board, Mark};

/// Gives the moves worth trying for the side to move, which must make five within the given number of moves.
pub type Suggest<'a> = &'a mut dyn FnMut(&Board, u32) -> Vec<Pos>;

/// The cells on the lines through `last` on which `mark` would make five.
fn fives_near(board: &Board, last: Pos, mark: Mark) -> Vec<Pos> {
    let steps = [pos(1, 0), pos(0, 1), pos(1, 1), pos(1, -1)];
    let cells =
        steps.into_iter().flat_map(|step| (-4..=4).map(move |distance| (last + step.times(distance), step)));
    cells
        .filter(|&(cell, step)| board.is_legal(cell) && board.wins_along(cell, step, mark).is_some())
        .map(|(cell, _)| cell)
        .collect()
}

/// Whether the side to move makes five within `moves` moves, whatever the other does.
pub fn wins(board: &Board, moves: u32, suggest: Suggest) -> bool {
    let has_five = !board.winning_cells(board.to_move()).is_empty();
    if has_five || moves < 2 {
        return has_five && moves > 0;
    }
    suggest(board, moves).into_iter().any(|cell| wins_with(board, cell, moves, suggest))
}

/// Like [`wins`], but the first move must be on `cell`.
pub fn wins_with(board: &Board, cell: Pos, moves: u32, suggest: Suggest) -> bool {
    let attacker = board.to_move();
    let Some(after) = board.clone().after(cell) else { return false };
    if !after.winning_cells(attacker.other()).is_empty() {
        return false;
    }
    // A four must be blocked, and two cannot be.
    let mut defences = fives_near(&after, cell, attacker);
    match defences.len() {
        0 => defences = after.legal_moves().collect(),
        1 => {}
        _ => return true,
    }
    if after.outcome().is_some() {
        return false;
    }
    // Most defences ignore the threat, and fall to an open four that has worked before.
    let mut open_four = None;
    for defence in defences {
        let board = after.clone().after(defence).unwrap();
        let is_open_four = |&cell: &Pos| {
            board.clone().after(cell).is_some_and(|next| {
                fives_near(&next, cell, attacker).len() > 1
                    && fives_near(&next, defence, attacker.other()).is_empty()
            })
        };
        if moves > 2 && !open_four.as_ref().is_some_and(is_open_four) {
            open_four = board.legal_moves().find(is_open_four);
        }
        if open_four.is_none() && !wins(&board, moves - 1, suggest) {
            return false;
        }
    }
    true
}
