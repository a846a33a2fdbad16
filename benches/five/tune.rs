//! Tunes assets/five/weights.tsv by self-play. Each run starts from the weights that are in the file.
//!
//! The evaluation is fitted to predict how the game ends (Texel tuning), and the move score to predict the
//! move that the search chose. Both are logistic regressions, trained by gradient descent.

use rand::seq::SliceRandom;

use super::games::{in_parallel, random_opening};
use gridforge::internals::logic::rng::{named_seed, seeded};
use gridforge::internals::logic::search::{Work, finish};
use gridforge::internals::logic::tictactoe::engine::Engine;
use gridforge::internals::logic::tictactoe::engine::cells::cell_at;
use gridforge::internals::logic::tictactoe::engine::position::Position;
use gridforge::internals::logic::tictactoe::engine::score::CLEAR_LEAD;
use gridforge::internals::logic::tictactoe::engine::shape::{SHAPES, Shape};
use gridforge::internals::logic::tictactoe::engine::tactics::{Situation, defences, situation, win_by_fours};
use gridforge::internals::logic::tictactoe::engine::weights::Weights;
use gridforge::internals::logic::tictactoe::{Board, Outcome, Rules, Score};

const ROWS: usize = SHAPES + SHAPES * (SHAPES + 1) / 2;
const FILE: &str = "assets/five/weights.tsv";
const GAMES: u32 = 3000;
const BUDGET: Work = 40_000;
/// Games stop here, because later moves mostly fill a board on which nobody can win.
const MAX_STONES: usize = 70;
const EPOCHS: u32 = 5;
const BATCH_SIZE: usize = 64;
const LEARNING_RATE: f32 = 3.0;
/// The columns of a row of weights. Each column for the side to move is followed by the opponent's.
const MOVING: usize = 0;
const WAITING: usize = 1;
const ATTACK: usize = 2;
/// The points that multiply the odds of a win, or of a move being chosen, by e.
const SCORE_SCALE: f32 = CLEAR_LEAD as f32 / 1.1;
const MOVE_SCORE_SCALE: f32 = 32.0;

/// The shapes that a cell holds for the side to move, and for the other.
type CellShapes = [[Shape; 4]; 2];
/// A number for each weight.
type Table = Vec<[f32; 4]>;

struct Sample {
    cells: Vec<CellShapes>,
    /// The moves that do not lose at once, the chosen one first. Empty in a lost position.
    moves: Vec<CellShapes>,
    /// The chance that the side to move wins.
    chance: f32,
    mover: usize,
}

fn chance_of(points: f32) -> f32 {
    1.0 / (1.0 + (-points / SCORE_SCALE).exp())
}

/// Makes a training sample, if the position is one that the search would estimate and not solve.
fn sample(position: &mut Position, score: Score, chosen: usize) -> Option<Sample> {
    let mut moves: Vec<usize> = match situation(position) {
        Situation::Free => position.empty_cells().collect(),
        Situation::Threatened => defences(position).iter().collect(),
        _ => return None,
    };
    if win_by_fours(position).is_some() {
        return None;
    }
    if score.is_loss() {
        moves.clear();
    }
    moves.sort_by_key(|&cell| cell != chosen);
    let mover = position.side;
    let shapes_at = |cell| [mover, mover ^ 1].map(|side| position.prospect(cell, side).shapes);
    let cells = position.empty_cells().map(shapes_at).collect();
    Some(Sample {
        cells,
        moves: moves.into_iter().map(shapes_at).collect(),
        chance: chance_of(score.0 as f32),
        mover,
    })
}

fn self_play(weights: &Weights, seed: u32) -> Vec<Sample> {
    let mut engine = Engine::with(Rules::FIVE, weights, 15).unwrap();
    let opening = random_opening(2 + seed as usize % 5, 6, &mut seeded(seed, 0));
    let mut board = Board::from_moves(Rules::FIVE, &opening).unwrap();
    let mut samples = Vec::new();
    while board.marks() < MAX_STONES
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

/// Calls `visit` with the row and column of each weight that counts for a cell. The shapes of the side to
/// move use `column`, and the opponent's use the column after it.
fn each_weight(cell: CellShapes, column: usize, mut visit: impl FnMut(usize, usize)) {
    for (side, shapes) in cell.into_iter().enumerate() {
        for row in Weights::rows(shapes) {
            visit(row, column + side);
        }
    }
}

/// Adds the gradient of the error in predicting the game's result, and returns the squared error.
fn learn_evaluation(sample: &Sample, table: &Table, gradient: &mut Table) -> f32 {
    let mut counts = vec![[0.0; 2]; ROWS];
    for &cell in &sample.cells {
        each_weight(cell, MOVING, |row, column| {
            counts[row][column] += if column == MOVING { 1.0 } else { -1.0 }
        });
    }
    let points = counts
        .iter()
        .zip(table)
        .map(|(count, weight)| count[MOVING] * weight[MOVING] + count[WAITING] * weight[WAITING])
        .sum();
    let error = chance_of(points) - sample.chance;
    // The rows of the weakest shapes are not trained. They apply to so many cells that even a weight of 1
    // would be too large.
    for (row, shapes) in row_shapes().iter().enumerate() {
        if shapes.iter().all(|&shape| shape > Shape::OpenOne) {
            gradient[row][MOVING] += error * counts[row][MOVING];
            gradient[row][WAITING] += error * counts[row][WAITING];
        }
    }
    error * error
}

/// Adds the gradient of the error in predicting the chosen move by softmax, and returns the cross-entropy.
fn learn_move_score(sample: &Sample, table: &Table, gradient: &mut Table) -> f32 {
    let odds_of = |&cell: &CellShapes| {
        let mut move_score = 0.0;
        each_weight(cell, ATTACK, |row, column| move_score += table[row][column]);
        f64::from(move_score / MOVE_SCORE_SCALE).exp()
    };
    let odds: Vec<f64> = sample.moves.iter().map(odds_of).collect();
    let total: f64 = odds.iter().sum();
    for (index, (&cell, odds)) in sample.moves.iter().zip(&odds).enumerate() {
        let target = if index == 0 { 1.0 } else { 0.0 };
        let error = (odds / total) as f32 - target;
        each_weight(cell, ATTACK, |row, column| gradient[row][column] += error);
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

/// Trains the weights by AdaGrad: gradient descent in which a weight's steps shrink as its squared slopes add
/// up.
fn fit(table: &mut Table, samples: &mut [Sample]) {
    let mut squared_slopes = vec![[1.0f32; 4]; ROWS];
    for epoch in 0..EPOCHS {
        samples.shuffle(&mut seeded(epoch, 0));
        let mut result_error = 0.0;
        let mut move_error = 0.0;
        for batch in samples.chunks(BATCH_SIZE) {
            let mut gradient = vec![[0.0; 4]; ROWS];
            for sample in batch {
                result_error += learn_evaluation(sample, table, &mut gradient);
                move_error += learn_move_score(sample, table, &mut gradient);
            }
            let weights = table.as_flattened_mut().iter_mut().zip(squared_slopes.as_flattened_mut());
            for ((weight, squared_slopes), slope) in weights.zip(gradient.as_flattened()) {
                *squared_slopes += slope * slope;
                *weight -= LEARNING_RATE * slope / squared_slopes.sqrt();
            }
        }
        let result = result_error / samples.len() as f32;
        let choice = move_error / samples.len() as f32;
        println!("epoch {epoch}: squared error of results {result:.4}, surprise at moves {choice:.3}");
    }
}

pub fn tune() {
    let text = std::fs::read_to_string(FILE).unwrap();
    let weights = Weights::read(&text);
    // The seed depends on the weights, so that each run plays different games.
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
