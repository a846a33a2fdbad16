//! The weights of the evaluation: what each shape is worth. `cargo bench -- tune` finds them by self-play.

use super::shape::{SHAPES, Shape};
use crate::logic::tsv;

/// What an empty cell is worth to one side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Worth {
    /// What the cell adds to that side's evaluation when that side is to move.
    pub moving: i16,
    /// What the cell adds to that side's evaluation when the opponent is to move.
    pub waiting: i16,
    /// What the cell adds to the move score when that side plays there.
    pub attack: i16,
    /// What the cell adds to the move score when the opponent plays there first.
    pub defence: i16,
}

/// A row for each shape and then for each pair of shapes, with a column for each part of a [`Worth`].
#[derive(Clone)]
pub struct Weights(pub Vec<[i16; 4]>);

impl Weights {
    pub fn tuned() -> Weights {
        Weights::read(include_str!(concat!(env!("OUT_DIR"), "/five/weights.tsv")))
    }

    /// Skips the heading and the rows' names. A test checks the built-in table.
    pub fn read(table: &str) -> Weights {
        let mut weights = Vec::new();
        for [_name, numbers @ ..] in tsv::rows::<5>(table).skip(1) {
            if let [Ok(moving), Ok(waiting), Ok(attack), Ok(defence)] = numbers.map(str::parse) {
                weights.push([moving, waiting, attack, defence]);
            }
        }
        Weights(weights)
    }

    /// The rows that add up to the worth of a cell: one for each of its four shapes, and one for each pair.
    pub fn rows([a, b, c, d]: [Shape; 4]) -> [usize; 10] {
        let pair = |one: Shape, other: Shape| {
            // The pairs follow the single shapes, in the order of a triangular table.
            let higher = one.max(other) as usize;
            SHAPES + higher * (higher + 1) / 2 + one.min(other) as usize
        };
        let [first, second, third, fourth] = [a, b, c, d].map(|shape| shape as usize);
        [first, second, third, fourth, pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d)]
    }

    pub fn worth(&self, shapes: [Shape; 4]) -> Worth {
        let mut worth = Worth::default();
        for row in Weights::rows(shapes) {
            let [moving, waiting, attack, defence] = self.0[row];
            worth.moving += moving;
            worth.waiting += waiting;
            worth.attack += attack;
            worth.defence += defence;
        }
        worth
    }
}
