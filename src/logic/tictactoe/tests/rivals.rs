//! Opponents to measure the computer against. The benchmarks use them too.

use rand::RngExt;

use crate::logic::grid::{Pos, pos};
use crate::logic::rng::{Rng, seeded};
use crate::logic::search::finish;
use crate::logic::tictactoe::{Arena, Board, Mark, Outcome, Strength, choose_move};

pub type Rival = fn(&Board, Rng) -> Option<Pos>;

fn computer(board: &Board, strength: Strength, mut rng: Rng) -> Option<Pos> {
    finish(async |meter| choose_move(meter, board, strength, &mut rng).await)
}

pub fn classic(board: &Board, rng: Rng) -> Option<Pos> {
    computer(board, Strength::Classic, rng)
}

/// Looks one move ahead: each window of a line's length that holds only one side's marks scores for
/// its free cells, steeply by how full it is, and a little more for attack than for defence.
pub fn pattern_scorer(board: &Board, mut rng: Rng) -> Option<Pos> {
    let window_worth = |start: Pos, step: Pos| {
        let cells = (0..board.rules().line).map(|distance| start + step.times(distance));
        let count = |mark| cells.clone().filter(|&cell| board.at(cell) == Some(mark)).count();
        match (count(board.to_move()), count(board.to_move().other())) {
            _ if !cells.clone().all(|cell| board.bounds().contains(cell)) => 0,
            (own, 0) => [7, 35, 800, 15_000, 800_000][own],
            (0, theirs) => [7, 15, 400, 1_800, 100_000][theirs],
            _ => 0,
        }
    };
    board.legal_moves().max_by_key(|&cell| {
        let windows = [pos(1, 0), pos(0, 1), pos(1, 1), pos(1, -1)]
            .into_iter()
            .flat_map(|step| (0..board.rules().line).map(move |back| (cell - step.times(back), step)));
        (windows.map(|(start, step)| window_worth(start, step)).sum::<u32>(), rng.random::<u32>())
    })
}

/// Plays one game, and returns whether Hard won, or `None` for a draw. Hard moves first if the seed is even.
pub fn hard_beats(rival: Rival, arena: Arena, seed: u32) -> Option<bool> {
    let mut board = Board::new(arena.rules());
    let hard = [Mark::X, Mark::O][seed as usize % 2];
    for turn in 0.. {
        let rng = seeded(seed, turn);
        let choice =
            if board.to_move() == hard { computer(&board, Strength::HARD, rng) } else { rival(&board, rng) };
        let Some(cell) = choice else { break };
        board = board.after(cell)?;
    }
    if let Outcome::Won(winner, _) = board.outcome()? { Some(winner == hard) } else { None }
}
