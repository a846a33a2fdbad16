//! What a stone would make along all four lines through its cell.

use super::shape::{SHAPES, Shape};
use super::weights::{Weights, Worth};

/// The most that a stone would threaten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    ShutThree,
    OpenThree,
    TwoThrees,
    Four,
    FourAndThree,
    /// Or two fours: either way, two cells that win.
    OpenFour,
    Five,
}

impl Threat {
    pub fn of(shapes: [Shape; 4]) -> Threat {
        let at_least = |least: Shape| shapes.iter().filter(|&&shape| shape >= least).count();
        // A four also counts as at least an open three, hence the two of those beside one.
        let ranked = [
            (Threat::Five, at_least(Shape::Five) > 0),
            (Threat::OpenFour, at_least(Shape::OpenFour) > 0 || at_least(Shape::Four) > 1),
            (Threat::FourAndThree, at_least(Shape::Four) > 0 && at_least(Shape::OpenThree) > 1),
            (Threat::Four, at_least(Shape::Four) > 0),
            (Threat::TwoThrees, at_least(Shape::OpenThree) > 1),
            (Threat::OpenThree, at_least(Shape::OpenThree) > 0),
            (Threat::ShutThree, at_least(Shape::ShutThree) > 0),
        ];
        ranked.into_iter().find(|&(_, holds)| holds).map_or(Threat::None, |(threat, _)| threat)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pattern {
    pub worth: Worth,
    pub threat: Threat,
}

/// The pattern of every four shapes.
pub struct Patterns(Vec<Pattern>);

impl Patterns {
    pub fn new(weights: &Weights) -> Patterns {
        let pattern = |index: usize| {
            let shapes = [3, 2, 1, 0].map(|digit| Shape::ALL[index / SHAPES.pow(digit) % SHAPES]);
            Pattern { worth: weights.worth(shapes), threat: Threat::of(shapes) }
        };
        Patterns((0..SHAPES.pow(4)).map(pattern).collect())
    }

    pub fn of(&self, shapes: [Shape; 4]) -> Pattern {
        self.0[shapes.iter().fold(0, |index, &shape| SHAPES * index + shape as usize)]
    }
}
