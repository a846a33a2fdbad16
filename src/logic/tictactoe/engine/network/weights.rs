//! The weights of the network. `cargo bench -- train` learns them from the engine's own games.

use super::classes::CLASSES;
use super::features::FEATURES;

/// The number of neurons in the hidden layer.
pub const HIDDEN: usize = 32;

/// The weights are one table, with a number for each feature in every row. These constants say where each part
/// of the network starts in it.
pub mod rows {
    use super::{CLASSES, FEATURES, HIDDEN};

    /// A row for each class of line that the side to move has, and then one for each that the opponent has.
    pub const LINES: usize = 0;
    /// A row for each hidden neuron, which weighs the totals of the features.
    pub const TO_HIDDEN: usize = LINES + 2 * CLASSES;
    /// The bias of each hidden neuron.
    pub const HIDDEN_BIASES: usize = TO_HIDDEN + HIDDEN;
    /// What each hidden neuron adds to the value.
    pub const HIDDEN_TO_VALUE: usize = HIDDEN_BIASES + HIDDEN / FEATURES;
    /// What the total of each feature adds to the value directly.
    pub const TOTALS_TO_VALUE: usize = HIDDEN_TO_VALUE + HIDDEN / FEATURES;
    /// What each feature of a cell adds to its move score in every position.
    pub const POLICY: usize = TOTALS_TO_VALUE + 1;
    /// A row for each hidden neuron, which it adds to that policy when it is active.
    pub const HIDDEN_TO_POLICY: usize = POLICY + 1;
    #[cfg(any(test, feature = "internals"))]
    pub const COUNT: usize = HIDDEN_TO_POLICY + HIDDEN;
}

/// The table holds whole numbers, of one byte each. A row of a line counts in steps of this size.
pub const LINE_STEP: f32 = 1.0 / 8.0;
/// Every other row counts in steps of this size.
pub const FINE_STEP: f32 = 1.0 / 32.0;

/// The rows of the table, one after another.
#[derive(Clone, Copy)]
pub struct Weights<'a>(pub &'a [u8]);

impl Weights<'_> {
    pub const TRAINED: Weights<'static> = Weights(include_bytes!("../../../../../assets/five/weights.bin"));

    pub fn row(self, row: usize) -> [i16; FEATURES] {
        std::array::from_fn(|feature| i16::from(self.0[row * FEATURES + feature].cast_signed()))
    }

    /// The real values of a row that counts in steps of [`FINE_STEP`].
    pub fn fine(self, row: usize) -> [f32; FEATURES] {
        self.row(row).map(|steps| f32::from(steps) * FINE_STEP)
    }
}
