//! Combines the shapes along the four lines through a cell into the threat of a stone there.

use super::shape::{SHAPES, Shape};

/// The strongest threat that a stone would make, from weakest to strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    ShutThree,
    OpenThree,
    TwoThrees,
    Four,
    FourAndThree,
    /// An open four or two separate fours. Either leaves two winning cells, and only one can be blocked.
    OpenFour,
    Five,
}

impl Threat {
    pub fn of(shapes: [Shape; 4]) -> Threat {
        let count_at_least = |least: Shape| shapes.iter().filter(|&&shape| shape >= least).count();
        let fours = count_at_least(Shape::Four);
        let open_threes = count_at_least(Shape::OpenThree) - fours;
        if shapes.contains(&Shape::Five) {
            Threat::Five
        } else if shapes.contains(&Shape::OpenFour) || fours > 1 {
            Threat::OpenFour
        } else if fours > 0 && open_threes > 0 {
            Threat::FourAndThree
        } else if fours > 0 {
            Threat::Four
        } else if open_threes > 1 {
            Threat::TwoThrees
        } else if open_threes > 0 {
            Threat::OpenThree
        } else if shapes.contains(&Shape::ShutThree) {
            Threat::ShutThree
        } else {
            Threat::None
        }
    }
}

/// The table that gives the threat for any four shapes. Its index has the shapes as digits in base [`SHAPES`].
pub struct Threats(Box<[Threat]>);

impl Threats {
    pub fn new() -> Threats {
        let shapes = |index: usize| [3, 2, 1, 0].map(|digit| Shape::ALL[index / SHAPES.pow(digit) % SHAPES]);
        Threats((0..SHAPES.pow(4)).map(shapes).map(Threat::of).collect())
    }

    #[inline(always)]
    pub fn of(&self, [a, b, c, d]: [Shape; 4]) -> Threat {
        self.0[((a as usize * SHAPES + b as usize) * SHAPES + c as usize) * SHAPES + d as usize]
    }
}
