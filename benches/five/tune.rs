//! Tunes assets/five/weights.tsv by self-play. Each run goes on from the weights that are there.
//!
//! The worth of a position learns to predict how the game ends, and the promise of a move to predict the
//! move that the search chose. Both are logistic regressions.

use rand::seq::SliceRandom;

use super::games::{in_parallel, random_opening};
use crate::logic::rng::{named_seed, seeded};
use crate::logic::search::{Work, finish};
use crate::logic::tictactoe::engine::Engine;
use crate::logic::tictactoe::engine::cells::cell_at;
use crate::logic::tictactoe::engine::position::Position;
use crate::logic::tictactoe::engine::score::CLEAR_LEAD;
use crate::logic::tictactoe::engine::shape::{SHAPES, Shape};
use crate::logic::tictactoe::engine::tactics::{Situation, defences, situation, win_by_fours};
use crate::logic::tictactoe::engine::weights::Weights;
use crate::logic::tictactoe::{Board, Outcome, Rules, Score};

const ROWS: usize = SHAPES + SHAPES * (SHAPES + 1) / 2;
const FILE: &str = "assets/five/weights.tsv";
const GAMES: u32 = 3000;
const BUDGET: Work = 40_000;
/// Later moves are mostly the filling of a dead board.
const MOST_STONES: usize = 70;
const EPOCHS: u32 = 5;
/// The points that make an outcome, or a move, e times as likely.
const SCORE_SCALE: f32 = CLEAR_LEAD as f32 / 1.1;
const PROMISE_SCALE: f32 = 32.0;

/// The shapes that a cell holds for the side to move, and for the other.
type Seen = [[Shape; 4]; 2];
/// A number for each weight.
type Table = Vec<[f32; 4]>;

struct Sample {
    cells: Vec<Seen>,
    /// The moves that do not lose at once, the chosen one first. Empty in a lost position.
    moves: Vec<Seen>,
    /// The chance that the side to move wins.
    chance: f32,
    mover: usize,
}

fn chance_of(points: f32) -> f32 {
    1.0 / (1.0 + (-points / SCORE_SCALE).exp())
}

/// Only positions of the kind that the search estimates.
fn sample(position: &mut Position, score: Score, chosen: usize) -> Option<Sample> {
    let mut moves: Vec<usize> = match situation(position) {
        Situation::Free => position.empty_cells().collect(),
        Situation::Threatened => defences(position).iter().collect(),
        _ => return None,
    };
    if win_by_fours(position).is_some() {
        return None;
    } else if score.is_loss() {
        moves.clear();
    }
    moves.sort_by_key(|&cell| cell != chosen);
    let mover = position.side;
    let seen = |cell| [mover, mover ^ 1].map(|side| position.prospect(cell, side).shapes);
    let cells = position.empty_cells().map(seen).collect();
    Some(Sample {
        cells,
        moves: moves.into_iter().map(seen).collect(),
        chance: chance_of(score.0 as f32),
        mover,
    })
}

fn self_play(weights: &Weights, seed: u32) -> Vec<Sample> {
    let mut engine = Engine::with(Rules::FIVE, weights, 15).unwrap();
    let opening = random_opening(2 + seed as usize % 5, 6, &mut seeded(seed, 0));
    let mut board = Board::from_moves(Rules::FIVE, &opening).unwrap();
    let mut samples = Vec::new();
    while board.marks() < MOST_STONES
        && let Some(choice) = finish(async |meter| engine.think(meter, &board, BUDGET).await)
    {
        samples.extend(sample(&mut engine.position, choice.score, cell_at(choice.cell)));
        board = board.after(choice.cell).unwrap();
    }
    for sample in &mut samples {
        let result = match board.outcome() {
            Some(Outcome::Won(winner, _)) => f32::from(winner as usize == sample.mover),
            _ => 0.5,
        };
        // The search's own score steadies the result of one game.
        sample.chance = (sample.chance + result) / 2.0;
    }
    samples
}

/// Calls `visit` with the row and the column of each weight that counts for a cell, starting at `column`.
fn each_weight(seen: Seen, column: usize, mut visit: impl FnMut(usize, usize)) {
    for (side, shapes) in seen.into_iter().enumerate() {
        for row in Weights::rows(shapes) {
            visit(row, column + side);
        }
    }
}

/// Adds the slope of the error in predicting the result, and returns that error.
fn learn_worth(sample: &Sample, table: &Table, slopes: &mut Table) -> f32 {
    let mut counts = vec![[0.0; 2]; ROWS];
    for &seen in &sample.cells {
        each_weight(seen, 0, |row, column| counts[row][column] += [1.0, -1.0][column]);
    }
    let points =
        counts.iter().zip(table).map(|(count, weight)| count[0] * weight[0] + count[1] * weight[1]).sum();
    let error = chance_of(points) - sample.chance;
    // Lone stones are on so many cells that no whole number is small enough for them.
    for (row, _) in row_shapes()
        .iter()
        .enumerate()
        .filter(|(_, shapes)| shapes.iter().all(|&shape| shape > Shape::OpenOne))
    {
        slopes[row][0] += error * counts[row][0];
        slopes[row][1] += error * counts[row][1];
    }
    error * error
}

/// The same for predicting the move.
fn learn_promise(sample: &Sample, table: &Table, slopes: &mut Table) -> f32 {
    let odds_of = |&seen: &Seen| {
        let mut promise = 0.0;
        each_weight(seen, 2, |row, column| promise += table[row][column]);
        f64::from(promise / PROMISE_SCALE).exp()
    };
    let odds: Vec<f64> = sample.moves.iter().map(odds_of).collect();
    let total: f64 = odds.iter().sum();
    for (index, (&seen, odds)) in sample.moves.iter().zip(&odds).enumerate() {
        let error = (odds / total) as f32 - f32::from(index == 0);
        each_weight(seen, 2, |row, column| slopes[row][column] += error);
    }
    odds.first().map_or(0.0, |chosen| -(chosen / total).ln() as f32)
}

/// The shape or the pair of shapes of each row.
fn row_shapes() -> &'static [Vec<Shape>] {
    static ROW_SHAPES: std::sync::LazyLock<Vec<Vec<Shape>>> = std::sync::LazyLock::new(|| {
        let pairs =
            (0..SHAPES).flat_map(|high| (0..=high).map(move |low| vec![Shape::ALL[high], Shape::ALL[low]]));
        Shape::ALL.map(|shape| vec![shape]).into_iter().chain(pairs).collect()
    });
    &ROW_SHAPES
}

/// Gradient descent in which each weight's steps shrink with the slopes that it has met (AdaGrad).
fn fit(table: &mut Table, samples: &mut [Sample]) {
    let mut met = vec![[1.0f32; 4]; ROWS];
    for epoch in 0..EPOCHS {
        samples.shuffle(&mut seeded(epoch, 0));
        let mut errors = [0.0; 2];
        for batch in samples.chunks(64) {
            let mut slopes = vec![[0.0; 4]; ROWS];
            for sample in batch {
                errors[0] += learn_worth(sample, table, &mut slopes);
                errors[1] += learn_promise(sample, table, &mut slopes);
            }
            let weights = table.as_flattened_mut().iter_mut().zip(met.as_flattened_mut());
            for ((weight, met), slope) in weights.zip(slopes.as_flattened()) {
                *met += slope * slope;
                *weight -= 3.0 * slope / met.sqrt();
            }
        }
        let [result, choice] = errors.map(|error| error / samples.len() as f32);
        println!("epoch {epoch}: squared error of results {result:.4}, surprise at moves {choice:.3}");
    }
}

pub fn tune() {
    let text = std::fs::read_to_string(FILE).unwrap();
    let weights = Weights::read(&text);
    // Other weights, other games.
    let first_seed = named_seed(0, &text) / 2;
    let games = in_parallel(GAMES, |number| self_play(&weights, first_seed + number));
    let mut samples: Vec<Sample> = games.into_iter().flatten().collect();
    println!("{} positions from {GAMES} games", samples.len());
    let mut table: Table = weights.0.iter().map(|row| row.map(f32::from)).collect();
    fit(&mut table, &mut samples);

    let mut text = String::from("shapes\tmoving\twaiting\tattack\tdefence\n");
    for (shapes, row) in row_shapes().iter().zip(table) {
        let names: Vec<String> = shapes.iter().map(|shape| format!("{shape:?}")).collect();
        let [moving, waiting, attack, defence] = row.map(|weight| weight.round() as i16);
        text += &format!("{}\t{moving}\t{waiting}\t{attack}\t{defence}\n", names.join("+"));
    }
    std::fs::write(FILE, text).unwrap();
}
