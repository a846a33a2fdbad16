//! A small neural network that says how good a position is (its value) and which moves look best (its policy).
//!
//! 1. Every empty cell has four lines for each side. Each line has a row of weights, by its class.
//! 2. The eight rows add up to the cell's [`Features`].
//! 3. The features are summed over the board, and one hidden layer turns those totals into the value.
//! 4. The hidden layer also decides what each feature is worth in a move. The same cell can thus be urgent in
//!    defence and idle in attack.
//!
//! A stone changes only the cells on its lines, so the network keeps the features and updates just those cells.
//! This is the idea of an efficiently updatable neural network (NNUE).

pub mod classes;
pub mod features;
pub mod weights;

use super::cells::{CELLS, Cell, CellSet, along};
use super::lines::Lines;
use super::score::{POINTS_PER_LOGIT, Score};
use crate::logic::search::Work;
use crate::logic::tictactoe::Rules;
use classes::{CLASSES, classes};
use features::{FEATURES, Features, Multipliers, Totals};
use weights::{HIDDEN, LINE_STEP, Weights, rows};

/// The totals are scaled by this on their way into the hidden layer, which keeps them near 1 in training.
pub const TOTALS_SCALE: f32 = 1.0 / 16.0;
/// The hidden layer is scaled by this on its way into the policy, for the same reason.
pub const HIDDEN_SCALE: f32 = 1.0 / 4.0;
/// A move that scores this much more than another is e times as likely to be the best.
const MOVE_SCORE_PER_LOGIT: f32 = 32.0;
/// The policy's weights are whole numbers, with this many bits after the binary point.
const POLICY_BITS: u32 = 4;

/// The work that is counted for updating the cells around one stone.
const STONE_WORK: Work = 4;
/// The work that is counted for a pass through the hidden layer.
const HIDDEN_WORK: Work = 3;

/// The board as one side sees it when that side is to move.
struct View {
    /// The stones of each side when the view was last brought up to date.
    stones: [CellSet; 2],
    /// The sum of both sides' weights for each line through a cell, indexed by cell and direction.
    line_sums: Box<[[Features; 4]; CELLS]>,
    /// All zero on a stone, and on the border.
    features: Box<[Features; CELLS]>,
    totals: Totals,
    hidden: [f32; HIDDEN],
}

/// Scores the moves of one position.
pub struct Policy(Multipliers);

pub struct Network {
    /// The class of each key.
    classes: Box<[u16]>,
    /// The weights of each class of line, when it is the mover's and when it is the opponent's.
    line_weights: Box<[[Features; 2]]>,
    /// Indexed by feature and then by neuron.
    to_hidden: [[f32; HIDDEN]; FEATURES],
    hidden_biases: [f32; HIDDEN],
    hidden_to_value: [f32; HIDDEN],
    totals_to_value: [f32; FEATURES],
    policy: [f32; FEATURES],
    hidden_to_policy: [[f32; FEATURES]; HIDDEN],
    views: [View; 2],
    /// The work done since it was last collected.
    pub work: Work,
}

impl Network {
    /// `lines` is the empty board.
    pub fn new(rules: Rules, lines: &Lines, weights: Weights) -> Network {
        use std::array::from_fn;
        let line = |row: usize| Features::of_line(weights.row(rows::LINES + row));
        let by_neuron =
            |row: usize| from_fn(|neuron| weights.fine(row + neuron / FEATURES)[neuron % FEATURES]);
        let to_hidden: [_; HIDDEN] = from_fn(|neuron| weights.fine(rows::TO_HIDDEN + neuron));
        let view = |_| View {
            stones: Default::default(),
            line_sums: Box::new([[Features::default(); 4]; CELLS]),
            features: Box::new([Features::default(); CELLS]),
            totals: Totals::default(),
            hidden: [0.0; HIDDEN],
        };
        let mut network = Network {
            classes: classes(rules, &lines.shapes).into(),
            line_weights: (0..CLASSES).map(|class| [line(class), line(CLASSES + class)]).collect(),
            to_hidden: from_fn(|feature| from_fn(|neuron| to_hidden[neuron][feature])),
            hidden_biases: by_neuron(rows::HIDDEN_BIASES),
            hidden_to_value: by_neuron(rows::HIDDEN_TO_VALUE),
            totals_to_value: weights.fine(rows::TOTALS_TO_VALUE),
            policy: weights.fine(rows::POLICY),
            hidden_to_policy: from_fn(|neuron| weights.fine(rows::HIDDEN_TO_POLICY + neuron)),
            views: from_fn(view),
            work: 0,
        };
        for side in 0..2 {
            for cell in lines.empty_cells() {
                for direction in 0..4 {
                    network.update_line(lines, side, cell, direction);
                }
            }
            network.update_hidden(side);
        }
        network
    }

    /// The value of the position for `side`, which is to move.
    pub fn value(&mut self, lines: &Lines, side: usize) -> Score {
        self.update(lines, side);
        let view = &self.views[side];
        let mut logit = 0.0;
        for feature in 0..FEATURES {
            logit += self.totals_to_value[feature] * scaled_total(&view.totals, feature);
        }
        for neuron in 0..HIDDEN {
            logit += self.hidden_to_value[neuron] * view.hidden[neuron];
        }
        Score::estimate((logit * POINTS_PER_LOGIT) as i32)
    }

    /// The policy for `side`, which is to move. It holds until the next stone is played.
    pub fn policy(&mut self, lines: &Lines, side: usize) -> Policy {
        self.update(lines, side);
        self.work += HIDDEN_WORK;
        let mut weights = self.policy;
        for (&activation, row) in self.views[side].hidden.iter().zip(&self.hidden_to_policy) {
            if activation > 0.0 {
                add_scaled(&mut weights, HIDDEN_SCALE * activation, row);
            }
        }
        let scale = LINE_STEP * MOVE_SCORE_PER_LOGIT * (1 << POLICY_BITS) as f32;
        Policy(Multipliers::new(weights.map(|weight| (scale * weight) as i16)))
    }

    /// How good a move of `side` looks before it is searched.
    #[inline(always)]
    pub fn move_score(&self, policy: &Policy, side: usize, cell: Cell) -> i32 {
        self.views[side].features[cell].dot(&policy.0) >> POLICY_BITS
    }

    /// Brings a side's view up to date. This waits until the view is needed, because the search plays and takes
    /// back many forced moves without asking for a value.
    fn update(&mut self, lines: &Lines, side: usize) {
        let seen = std::mem::replace(&mut self.views[side].stones, lines.stones);
        let changed = CellSet::differences(&seen, &lines.stones);
        if changed.is_empty() {
            return;
        }
        for stone in changed.iter() {
            for direction in 0..4 {
                for distance in -lines.shapes.reach..lines.shapes.reach + 1 {
                    self.update_line(lines, side, along(stone, direction, distance), direction);
                }
            }
            self.work += STONE_WORK;
        }
        self.update_hidden(side);
    }

    /// Reads one line through `cell` afresh, and updates the cell's features. The engine spends most of its time
    /// here, so this has no branch that the processor could mispredict.
    #[inline(always)]
    fn update_line(&mut self, lines: &Lines, side: usize, cell: Cell, direction: usize) {
        let keys = lines.keys(cell, direction);
        let own = self.line_weights[usize::from(self.classes[usize::from(keys[side])])][0];
        let other = self.line_weights[usize::from(self.classes[usize::from(keys[side ^ 1])])][1];
        let view = &mut self.views[side];
        let sums = &mut view.line_sums[cell];
        sums[direction] = own.plus(other);
        let features = sums[0].plus(sums[1]).plus(sums[2]).plus(sums[3]).rectified(lines.is_empty(cell));
        view.totals.replace(view.features[cell], features);
        view.features[cell] = features;
    }

    fn update_hidden(&mut self, side: usize) {
        let view = &mut self.views[side];
        let mut sums = self.hidden_biases;
        for (feature, row) in self.to_hidden.iter().enumerate() {
            add_scaled(&mut sums, scaled_total(&view.totals, feature), row);
        }
        view.hidden = sums.map(|sum| sum.max(0.0));
        self.work += HIDDEN_WORK;
    }
}

fn scaled_total(totals: &Totals, feature: usize) -> f32 {
    f32::from(totals.get(feature)) * (LINE_STEP * TOTALS_SCALE)
}

/// Adds `scale` times each number of `row` to its place in `sums`.
#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], scale: f32, row: &[f32; N]) {
    for index in 0..N {
        sums[index] += scale * row[index];
    }
}
