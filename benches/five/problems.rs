//! Writes assets/five/problems.tsv from positions in the computer's own games.
//!
//! Saves refer to a problem by its line in the file, so a released line must never change or move.

use rand::seq::SliceRandom;

use super::games::{in_parallel, play_out, player, random_opening};
use gridforge::internals::logic::grid::Pos;
use gridforge::internals::logic::rng::seeded;
use gridforge::internals::logic::search::{Work, finish};
use gridforge::internals::logic::tictactoe::engine::Engine;
use gridforge::internals::logic::tictactoe::engine::network::weights::Weights;
use gridforge::internals::logic::tictactoe::instinct::Instinct;
use gridforge::internals::logic::tictactoe::ladder::Style;
use gridforge::internals::logic::tictactoe::notation::write_moves;
use gridforge::internals::logic::tictactoe::problems::JUDGING_BUDGET;
use gridforge::internals::logic::tictactoe::{Board, Rules, Task};

const MAX_STONES: usize = 44;

/// How many problems with one task are wanted.
struct Quota {
    task: Task,
    in_course: usize,
    in_supply: usize,
}

const QUOTAS: [Quota; 7] = [
    Quota { task: Task::Win(2), in_course: 5, in_supply: 20 },
    Quota { task: Task::Win(3), in_course: 10, in_supply: 40 },
    Quota { task: Task::Win(4), in_course: 10, in_supply: 40 },
    Quota { task: Task::Win(5), in_course: 9, in_supply: 30 },
    Quota { task: Task::Win(6), in_course: 8, in_supply: 15 },
    Quota { task: Task::Win(7), in_course: 8, in_supply: 10 },
    Quota { task: Task::Defend, in_course: 10, in_supply: 25 },
];
const GAMES_PER_BATCH: u32 = 40;
/// In the course, one problem in this many is a defence.
const DEFENCE_EVERY: usize = 6;
/// This is far below the game's budget for judging a move, so the game can prove whatever is proved here.
const BUDGET: Work = 100_000;

/// This style of play leaves both sides with threats, so that only the right move wins in time.
const RECKLESS: Style =
    Style::Heuristic(Instinct { misses_diagonals: 0, misses_forks: 50, caution: 60, noise: 60 });

#[derive(Clone)]
struct Found {
    task: Task,
    moves: Vec<Pos>,
    /// How hard the problem is, compared with others that have the same task.
    effort: Work,
}

/// The length of the shortest win by threats for the side to move, and the work of finding it.
fn shortest_win(engine: &mut Engine, board: &Board, max_moves: u32) -> Option<(u32, Work)> {
    finish(async |meter| {
        engine.shortest_win(meter, board, max_moves, BUDGET).await.map(|(moves, _)| (moves, meter.spent()))
    })
}

/// The boards after each move that does not lose to threats within `max_moves` moves. Returns `None` if there
/// are more than `limit` such moves.
fn holding_moves(engine: &mut Engine, board: &Board, max_moves: u32, limit: usize) -> Option<Vec<Board>> {
    let afters = board.legal_moves().filter_map(|cell| board.clone().after(cell));
    let holding: Vec<Board> =
        afters.filter(|after| shortest_win(engine, after, max_moves).is_none()).take(limit + 1).collect();
    (holding.len() <= limit).then_some(holding)
}

/// Whether one or two moves win and no other keeps a lead, so that right and wrong are far apart.
fn is_clear_cut_win(engine: &mut Engine, board: &Board) -> bool {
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

/// If exactly one move holds, and it leaves a fair game, returns a measure of how hard the other moves are to
/// refute.
fn only_defence(engine: &mut Engine, board: &Board) -> Option<Work> {
    let [after] = &holding_moves(engine, board, 5, 1)?[..] else { return None };
    let reply = finish(async |meter| engine.think(meter, after, 4 * JUDGING_BUDGET).await)?;
    if reply.score.is_proved() || reply.score.0 >= 300 {
        return None;
    }
    let afters = board.legal_moves().filter_map(|cell| board.clone().after(cell));
    let lengths =
        afters.filter_map(|after| shortest_win(engine, &after, 5)).map(|(moves, _)| Work::from(moves).pow(3));
    Some(lengths.sum())
}

/// Plays one game and looks for a problem in it. It takes at most one, so that no two problems are alike.
fn find_in_game(task: Task, seed: u32) -> Option<Found> {
    let opening = random_opening(3, 1, &mut seeded(seed, 0));
    let players = [0, 1].map(|side| player(RECKLESS, 2 * seed + side));
    let (moves, _) = play_out(Rules::FIVE, &opening, players);
    let engine = &mut Engine::with(Rules::FIVE, Weights::TRAINED, 16).unwrap();
    let max_moves = if let Task::Win(moves) = task { moves } else { 4 };
    (10..moves.len().min(MAX_STONES)).find_map(|count| {
        let board = Board::from_moves(Rules::FIVE, &moves[..count]).unwrap();
        let has_four = |mark| !board.winning_cells(mark).is_empty();
        if has_four(board.to_move()) || has_four(board.to_move().other()) {
            return None;
        }
        let effort = match (task, shortest_win(engine, &board, max_moves)) {
            (Task::Win(2), Some((2, _))) => holding_moves(engine, &board, 4, 14).map(|_| count as Work)?,
            (Task::Win(wanted), Some((length, work)))
                if length == wanted && is_clear_cut_win(engine, &board) =>
            {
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
    for Quota { task, in_course, in_supply } in QUOTAS {
        let mut kept: Vec<Found> = Vec::new();
        while kept.len() < in_course + in_supply {
            kept.extend(
                in_parallel(GAMES_PER_BATCH, |number| find_in_game(task, games + number))
                    .into_iter()
                    .flatten(),
            );
            games += GAMES_PER_BATCH;
        }
        println!("{task:?}: found after {games} games");
        kept.truncate(in_course + in_supply);
        kept.sort_by_key(|found| found.effort);
        // The course takes an even spread, from the easiest to the hardest. The defences come last in
        // `QUOTAS`, so they can be inserted between the wins.
        let picks: Vec<usize> = (0..in_course).map(|index| index * kept.len() / in_course).collect();
        for (index, &pick) in picks.iter().enumerate() {
            let place = if task == Task::Defend { DEFENCE_EVERY * (index + 1) - 1 } else { course.len() };
            course.insert(place, kept[pick].clone());
        }
        for (index, found) in kept.into_iter().enumerate() {
            if !picks.contains(&index) {
                supply.push(found);
            }
        }
    }
    supply.shuffle(&mut seeded(0, 0));
    let line = |found: &Found| {
        let task = if let Task::Win(moves) = found.task { format!("win {moves}") } else { "defend".into() };
        format!("{task}\t{}\n", write_moves(&found.moves, Rules::FIVE.size))
    };
    std::fs::write("assets/five/problems.tsv", course.iter().chain(&supply).map(line).collect::<String>())
        .unwrap();
}

/// Writes assets/five/openings.txt. Each opening is four stones near the middle that searches with three
/// different budgets all call even.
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
