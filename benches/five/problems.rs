//! Writes assets/five/problems.tsv from the engine's own games. Saves know problems by their line, so once
//! released the file may only grow.

use rand::seq::SliceRandom;

use super::games::{in_parallel, play_out, player, random_opening};
use crate::logic::grid::Pos;
use crate::logic::rng::seeded;
use crate::logic::search::{Work, finish};
use crate::logic::tictactoe::engine::Engine;
use crate::logic::tictactoe::engine::weights::Weights;
use crate::logic::tictactoe::instinct::Instinct;
use crate::logic::tictactoe::ladder::Temper;
use crate::logic::tictactoe::notation::write_moves;
use crate::logic::tictactoe::problems::JUDGING_BUDGET;
use crate::logic::tictactoe::{Board, Rules, Task};

const MOST_STONES: usize = 44;
/// Each task, with how many of it the course and the supply have.
const WANTED: [(Task, usize, usize); 7] = [
    (Task::Win(2), 5, 20),
    (Task::Win(3), 10, 40),
    (Task::Win(4), 10, 40),
    (Task::Win(5), 9, 30),
    (Task::Win(6), 8, 15),
    (Task::Win(7), 8, 10),
    (Task::Defend, 10, 25),
];
/// Every this-many-th problem of the course is a defence.
const DEFENCE_EVERY: usize = 6;
/// Well inside what the game spends on judging a move.
const BUDGET: Work = 100_000;

/// It leaves both sides with threats, so that only the right move is quick enough.
const RECKLESS: Temper =
    Temper::Glances(Instinct { misses_diagonals: 0, misses_forks: 50, caution: 60, whim: 60 });

#[derive(Clone)]
struct Found {
    task: Task,
    moves: Vec<Pos>,
    /// How hard it is among those of its task.
    effort: Work,
}

/// The length of the shortest win by threats for the side to move, and the work of finding it.
fn shortest_win(engine: &mut Engine, board: &Board, most: u32) -> Option<(u32, Work)> {
    finish(async |meter| {
        engine.shortest_win(meter, board, most, BUDGET).await.map(|(moves, _)| (moves, meter.spent()))
    })
}

/// The moves that do not lose to threats within `most` moves. `None` if there are more than `limit`.
fn holding_moves(engine: &mut Engine, board: &Board, most: u32, limit: usize) -> Option<Vec<Board>> {
    let afters = board.legal_moves().filter_map(|cell| board.clone().after(cell));
    let holding: Vec<Board> =
        afters.filter(|after| shortest_win(engine, after, most).is_none()).take(limit + 1).collect();
    (holding.len() <= limit).then_some(holding)
}

/// Whether right and wrong are far apart: one or two moves win, and no other keeps a lead.
fn is_sharp_win(engine: &mut Engine, board: &Board) -> bool {
    let Some(holding) = holding_moves(engine, board, 5, 12) else { return false };
    let mut winners = 0;
    for after in holding {
        if finish(async |meter| engine.longest_defence(meter, &after, BUDGET).await).is_some() {
            winners += 1;
            continue;
        }
        let reply = finish(async |meter| engine.think(meter, &after, BUDGET).await);
        if winners > 2 || reply.is_none_or(|reply| reply.score.0 < -100) {
            return false;
        }
    }
    (1..=2).contains(&winners)
}

/// The work of refuting the other moves, if just one holds, and holds well.
fn only_defence(engine: &mut Engine, board: &Board) -> Option<Work> {
    let [after] = &holding_moves(engine, board, 5, 1)?[..] else { return None };
    let reply = finish(async |meter| engine.think(meter, after, 4 * JUDGING_BUDGET).await)?;
    let afters = board.legal_moves().filter_map(|cell| board.clone().after(cell));
    let lengths =
        afters.filter_map(|after| shortest_win(engine, &after, 5)).map(|(moves, _)| Work::from(moves).pow(3));
    (!reply.score.is_proved() && reply.score.0 < 300).then(|| lengths.sum())
}

/// At most one problem, so that no two are alike.
fn find_in_game(task: Task, seed: u32) -> Option<Found> {
    let opening = random_opening(3, 1, &mut seeded(seed, 0));
    let players = [0, 1].map(|side| player(RECKLESS, 2 * seed + side));
    let (moves, _) = play_out(Rules::FIVE, &opening, players);
    let engine = &mut Engine::with(Rules::FIVE, &Weights::tuned(), 16).unwrap();
    let most = if let Task::Win(moves) = task { moves } else { 4 };
    (10..moves.len().min(MOST_STONES)).find_map(|count| {
        let board = Board::from_moves(Rules::FIVE, &moves[..count]).unwrap();
        let has_four = |mark| !board.winning_cells(mark).is_empty();
        if has_four(board.to_move()) || has_four(board.to_move().other()) {
            return None;
        }
        let effort = match (task, shortest_win(engine, &board, most)) {
            (Task::Win(2), Some((2, _))) => holding_moves(engine, &board, 4, 14).map(|_| count as Work)?,
            (Task::Win(wanted), Some((length, work))) if length == wanted && is_sharp_win(engine, &board) => {
                work + 20 * count as Work
            }
            (Task::Defend, None) => only_defence(engine, &board)?,
            _ => return None,
        };
        Some(Found { task, moves: moves[..count].to_vec(), effort })
    })
}

pub fn problems() {
    let mut course: Vec<Found> = Vec::new();
    let mut supply: Vec<Found> = Vec::new();
    let mut games = 0;
    for (task, in_course, in_supply) in WANTED {
        let mut kept: Vec<Found> = Vec::new();
        while kept.len() < in_course + in_supply {
            kept.extend(in_parallel(40, |number| find_in_game(task, games + number)).into_iter().flatten());
            games += 40;
        }
        println!("{task:?}: found after {games} games");
        kept.truncate(in_course + in_supply);
        kept.sort_by_key(|found| found.effort);
        // The course takes an even spread from the easiest up, each to its place.
        let picks: Vec<usize> = (0..in_course).map(|index| index * kept.len() / in_course).collect();
        for (index, &pick) in picks.iter().enumerate() {
            let place = if task == Task::Defend { DEFENCE_EVERY * (index + 1) - 1 } else { course.len() };
            course.insert(place, kept[pick].clone());
        }
        supply.extend(
            kept.into_iter().enumerate().filter(|(index, _)| !picks.contains(index)).map(|(_, found)| found),
        );
    }
    supply.shuffle(&mut seeded(0, 0));
    let line = |found: &Found| {
        let task = if let Task::Win(moves) = found.task { format!("win {moves}") } else { "defend".into() };
        format!("{task}\t{}\n", write_moves(&found.moves, Rules::FIVE.size))
    };
    std::fs::write("assets/five/problems.tsv", course.iter().chain(&supply).map(line).collect::<String>())
        .unwrap();
}

/// Writes assets/five/openings.txt: four stones near the middle, which two depths of search both call even.
pub fn openings() {
    let even = |seed| {
        let moves = random_opening(4, 1, &mut seeded(seed, 0));
        let board = Board::from_moves(Rules::FIVE, &moves)?;
        let mut engine = Engine::new(Rules::FIVE)?;
        let mut is_even = |budget| {
            finish(async |meter| engine.think(meter, &board, budget).await)
                .is_some_and(|choice| choice.score.0.abs() < 60)
        };
        (is_even(5_000) && is_even(100_000) && is_even(2_000_000))
            .then(|| write_moves(&moves, Rules::FIVE.size) + "\n")
    };
    let lines: Vec<String> = in_parallel(9000, even).into_iter().flatten().take(60).collect();
    println!("{} openings", lines.len());
    std::fs::write("assets/five/openings.txt", lines.concat()).unwrap();
}
