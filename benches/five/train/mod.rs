//! Trains the network from scratch on the self-play games, and writes assets/five/weights.bin.
//!
//! A line's weights are learned as the sum of two rows: one that all lines of its shape share, and one of its own.
//! A rare line thus starts from what is known about its shape. All weights are rounded during training as they
//! will be in the file, so that each can make up for the rounding of the others.

mod backprop;
mod samples;

use std::ops::RangeInclusive;

use rand::RngExt;

use super::self_play::{GAMES_FILE, TrainingGame};
use backprop::{Errors, Row, learn};
use gridforge::internals::logic::rng::{Rng, seeded};
use gridforge::internals::logic::tictactoe::Rules;
use gridforge::internals::logic::tictactoe::engine::network::add_scaled;
use gridforge::internals::logic::tictactoe::engine::network::classes::{CLASSES, classes};
use gridforge::internals::logic::tictactoe::engine::network::features::LINE_WEIGHTS;
use gridforge::internals::logic::tictactoe::engine::network::weights::{FINE_STEP, LINE_STEP, rows};
use gridforge::internals::logic::tictactoe::engine::shape::{SHAPES, Shapes};
use samples::Samples;

const WEIGHTS_FILE: &str = "assets/five/weights.bin";
const BATCH_SIZE: usize = 256;
const BATCHES: usize = 90_000;
const LEARNING_RATE: f32 = 0.008;
/// The learning rate rises from zero over this many batches, and then falls to zero at the end.
const WARM_UP_BATCHES: f32 = 200.0;
const WEIGHT_DECAY: f32 = 0.02;
/// This many of the last samples are not trained on, so that they can measure the result.
const HELD_OUT: usize = 20_000;

/// The Adam optimiser, which scales each weight's steps by how steep its slopes have lately been.
struct Adam {
    mean_slopes: Vec<Row>,
    mean_squares: Vec<Row>,
}

impl Adam {
    fn step(&mut self, weights: &mut [Row], gradient: &[Row], rate: f32) {
        // This keeps the averages of an unused weight from becoming subnormal numbers, which are very slow.
        const TINY: f32 = 1e-20;
        let averages =
            self.mean_slopes.as_flattened_mut().iter_mut().zip(self.mean_squares.as_flattened_mut());
        let weights = weights.as_flattened_mut().iter_mut().zip(gradient.as_flattened());
        for ((weight, slope), (mean, mean_square)) in weights.zip(averages) {
            *mean = 0.9 * *mean + 0.1 * slope + TINY;
            *mean_square = 0.999 * *mean_square + 0.001 * slope * slope + TINY;
            *weight -= rate * (*mean / (mean_square.sqrt() + 1e-3) + WEIGHT_DECAY * *weight);
        }
    }
}

/// Pairs the row of each exact line with the row of its shape.
fn lines_and_shapes() -> Vec<(usize, usize)> {
    let shapes = Shapes::new(Rules::FIVE).unwrap();
    let mut pairs = Vec::new();
    for (key, class) in shapes.keys().zip(classes(Rules::FIVE, &shapes)) {
        if usize::from(class) >= SHAPES {
            for first_row in [rows::LINES, rows::LINES + CLASSES] {
                pairs.push((first_row + usize::from(class), first_row + shapes.of(key) as usize));
            }
        }
    }
    pairs.sort();
    pairs.dedup();
    pairs
}

fn random_weights(rng: &mut Rng) -> Vec<Row> {
    let row = |row: usize| {
        let spread = match row {
            rows::LINES..rows::TO_HIDDEN if (row - rows::LINES) % CLASSES < SHAPES => 0.2,
            rows::TO_HIDDEN..rows::HIDDEN_BIASES | rows::HIDDEN_TO_VALUE..=rows::POLICY => 0.25,
            _ => 0.0,
        };
        std::array::from_fn(|_| spread * rng.random_range(-1.0..1.0))
    };
    (0..rows::COUNT).map(row).collect()
}

/// The weights as the engine will have them, from those that are being learned.
fn assemble(learned: &[Row], lines_and_shapes: &[(usize, usize)]) -> Vec<Row> {
    let mut weights = learned.to_vec();
    for &(line, shape) in lines_and_shapes {
        add_scaled(&mut weights[line], 1.0, &learned[shape]);
    }
    for (index, row) in weights.iter_mut().enumerate() {
        let (step, range) = grid_of(index);
        let (least, most) = (f32::from(*range.start()), f32::from(*range.end()));
        *row = row.map(|weight| (weight / step).round_ties_even().clamp(least, most) * step);
    }
    weights
}

/// The step in which a row counts, and how many steps it can hold.
fn grid_of(row: usize) -> (f32, RangeInclusive<i16>) {
    if row < rows::TO_HIDDEN { (LINE_STEP, LINE_WEIGHTS) } else { (FINE_STEP, -128..=127) }
}

/// Returns the mean errors on these samples, and the gradient of their sum.
fn run_batch(weights: &[Row], samples: &mut Samples, indices: &[usize]) -> (Errors, Vec<Row>) {
    let mut gradient = vec![Row::default(); rows::COUNT];
    let mut mean = Errors::default();
    let mut inputs = Vec::new();
    for &index in indices {
        samples.load(index, &mut inputs);
        let errors = learn(weights, &inputs, &samples.all[index], &mut gradient);
        mean.value += errors.value / indices.len() as f32;
        mean.policy += errors.policy / indices.len() as f32;
    }
    (mean, gradient)
}

fn fit(samples: &mut Samples) -> Vec<Row> {
    let rng = &mut seeded(0, 0);
    let lines_and_shapes = lines_and_shapes();
    let mut learned = random_weights(rng);
    let zeros = vec![Row::default(); rows::COUNT];
    let mut adam = Adam { mean_slopes: zeros.clone(), mean_squares: zeros };
    let trained_on = samples.all.len() - HELD_OUT;
    for batch in 0..BATCHES {
        let indices: Vec<usize> = (0..BATCH_SIZE).map(|_| rng.random_range(0..trained_on)).collect();
        let (_, mut gradient) = run_batch(&assemble(&learned, &lines_and_shapes), samples, &indices);
        for &(line, shape) in &lines_and_shapes {
            let slopes = gradient[line];
            add_scaled(&mut gradient[shape], 1.0, &slopes);
        }
        let warmth = (batch as f32 / WARM_UP_BATCHES).min(1.0);
        adam.step(&mut learned, &gradient, LEARNING_RATE * warmth * (1.0 - batch as f32 / BATCHES as f32));
    }
    let weights = assemble(&learned, &lines_and_shapes);
    let held_out: Vec<usize> = (trained_on..samples.all.len()).collect();
    let (Errors { value, policy }, _) = run_batch(&weights, samples, &held_out);
    println!(
        "on unseen positions: squared error of the value {value:.4}, cross-entropy of the policy {policy:.3}"
    );
    weights
}

pub fn train() {
    let games = std::fs::read_to_string(GAMES_FILE).expect("`cargo bench -- self-play` writes the games");
    let mut samples = Samples::default();
    for game in games.lines() {
        samples.add(&TrainingGame::read(game));
    }
    println!("{} positions from {} games", samples.all.len(), games.lines().count());
    let mut bytes = Vec::new();
    for (index, row) in fit(&mut samples).into_iter().enumerate() {
        let (step, _) = grid_of(index);
        bytes.extend(row.map(|weight| ((weight / step).round() as i8).cast_unsigned()));
    }
    std::fs::write(WEIGHTS_FILE, bytes).unwrap();
}
