//! The engine's network in floating point, with the gradient of its errors on one position.
//!
//! Both errors are cross-entropies: of the value against the chance of winning, and of a softmax over the move
//! scores against the move that the search chose.

use super::samples::{CellInput, Sample, sigmoid};
use gridforge::internals::logic::tictactoe::engine::network::features::FEATURES;
use gridforge::internals::logic::tictactoe::engine::network::weights::{HIDDEN, rows};
use gridforge::internals::logic::tictactoe::engine::network::{HIDDEN_SCALE, TOTALS_SCALE, add_scaled};

/// How much the policy's error counts, where the value's counts 1.
const POLICY_SHARE: f32 = 0.12;

pub type Row = [f32; FEATURES];

#[derive(Default)]
pub struct Errors {
    /// The squared error of the chance of winning.
    pub value: f32,
    pub policy: f32,
}

fn dot(one: &Row, other: &Row) -> f32 {
    // Adding in halves lets the compiler use vector instructions, which a sum from left to right forbids.
    let mut terms: Row = std::array::from_fn(|index| one[index] * other[index]);
    for half in [8, 4, 2, 1] {
        for index in 0..half {
            terms[index] += terms[index + half];
        }
    }
    terms[0]
}

/// The row and column of a neuron's weight, in a part of the table that has one number for each neuron.
fn place(first_row: usize, neuron: usize) -> (usize, usize) {
    (first_row + neuron / FEATURES, neuron % FEATURES)
}

/// What each layer of the network gives for one position.
struct Layers {
    features: Vec<Row>,
    totals: Row,
    hidden: [f32; HIDDEN],
    value: f32,
    policy: Row,
}

fn forward(weights: &[Row], inputs: &[CellInput]) -> Layers {
    let features_of = |input: &CellInput| {
        let mut sums = Row::default();
        for row in input.rows {
            add_scaled(&mut sums, 1.0, &weights[row]);
        }
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    };
    let features: Vec<Row> = inputs.iter().map(features_of).collect();
    let mut totals = Row::default();
    for cell in &features {
        add_scaled(&mut totals, TOTALS_SCALE, cell);
    }
    let mut hidden = [0.0; HIDDEN];
    let mut value = dot(&weights[rows::TOTALS_TO_VALUE], &totals);
    let mut policy = weights[rows::POLICY];
    for (neuron, activation) in hidden.iter_mut().enumerate() {
        let (row, column) = place(rows::HIDDEN_BIASES, neuron);
        *activation = (weights[row][column] + dot(&weights[rows::TO_HIDDEN + neuron], &totals)).max(0.0);
        let (row, column) = place(rows::HIDDEN_TO_VALUE, neuron);
        value += weights[row][column] * *activation;
        add_scaled(&mut policy, HIDDEN_SCALE * *activation, &weights[rows::HIDDEN_TO_POLICY + neuron]);
    }
    Layers { features, totals, hidden, value, policy }
}

/// The policy's error, and its slope with respect to the score of each cell.
fn policy_error(layers: &Layers, inputs: &[CellInput], sample: &Sample) -> (f32, Vec<f32>) {
    let Some(best) = inputs.iter().position(|input| Some(input.cell) == sample.best) else {
        return (0.0, vec![0.0; inputs.len()]);
    };
    let odds_of = |(input, features): (&CellInput, &Row)| {
        let is_allowed = sample.defences.is_empty() || sample.defences.contains(&input.cell);
        if is_allowed { dot(&layers.policy, features).clamp(-40.0, 40.0).exp() } else { 0.0 }
    };
    let odds: Vec<f32> = inputs.iter().zip(&layers.features).map(odds_of).collect();
    let total: f32 = odds.iter().sum();
    let mut slopes: Vec<f32> = odds.iter().map(|odds| POLICY_SHARE * odds / total).collect();
    slopes[best] -= POLICY_SHARE;
    (-(odds[best] / total).ln(), slopes)
}

/// Adds the gradient of the errors on `sample` to `gradient`.
pub fn learn(weights: &[Row], inputs: &[CellInput], sample: &Sample, gradient: &mut [Row]) -> Errors {
    let layers = forward(weights, inputs);
    let value_slope = sigmoid(layers.value) - sample.chance;
    let (policy_error, move_slopes) = policy_error(&layers, inputs, sample);

    let mut policy_slopes = Row::default();
    for (&slope, features) in move_slopes.iter().zip(&layers.features) {
        add_scaled(&mut policy_slopes, slope, features);
    }
    add_scaled(&mut gradient[rows::POLICY], 1.0, &policy_slopes);
    add_scaled(&mut gradient[rows::TOTALS_TO_VALUE], value_slope, &layers.totals);

    let mut total_slopes = weights[rows::TOTALS_TO_VALUE].map(|weight| value_slope * weight);
    for (neuron, &activation) in layers.hidden.iter().enumerate().filter(|&(_, &activation)| activation > 0.0)
    {
        let to_policy = rows::HIDDEN_TO_POLICY + neuron;
        let (row, column) = place(rows::HIDDEN_TO_VALUE, neuron);
        gradient[row][column] += value_slope * activation;
        add_scaled(&mut gradient[to_policy], HIDDEN_SCALE * activation, &policy_slopes);
        let slope =
            value_slope * weights[row][column] + HIDDEN_SCALE * dot(&policy_slopes, &weights[to_policy]);
        let (row, column) = place(rows::HIDDEN_BIASES, neuron);
        gradient[row][column] += slope;
        add_scaled(&mut gradient[rows::TO_HIDDEN + neuron], slope, &layers.totals);
        add_scaled(&mut total_slopes, slope, &weights[rows::TO_HIDDEN + neuron]);
    }

    for ((input, features), move_slope) in inputs.iter().zip(&layers.features).zip(move_slopes) {
        let mut slopes = Row::default();
        for feature in 0..FEATURES {
            let slope = TOTALS_SCALE * total_slopes[feature] + move_slope * layers.policy[feature];
            slopes[feature] = if features[feature] > 0.0 { slope } else { 0.0 };
        }
        for row in input.rows {
            add_scaled(&mut gradient[row], 1.0, &slopes);
        }
    }
    Errors { value: value_slope * value_slope, policy: policy_error }
}
