//! The fragments a player owns, and how new ones are rolled.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::logic::chips::{Shape, Stats, Turns};
use crate::logic::rng::Rng;

pub const MAX_SIZE: usize = 6;

/// A new fragment's size is drawn from this list. Small sizes are frequent, because small fragments are what
/// finishes a board.
const SIZES: [usize; 20] = [1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rarity {
    Common,
    Fine,
    Superb,
}

impl Rarity {
    pub const ALL: [Rarity; 3] = [Rarity::Common, Rarity::Fine, Rarity::Superb];

    pub fn points_per_cell(self) -> u32 {
        match self {
            Rarity::Common => 3,
            Rarity::Fine => 5,
            Rarity::Superb => 7,
        }
    }
}

/// A fragment in the player's stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owned {
    pub shape: Shape,
    pub rarity: Rarity,
    pub stats: Stats,
}

impl Owned {
    /// One-cell fillers count as fine, being rare, and carry no points.
    pub const FILLER: Owned = Owned { shape: Shape::DOT, rarity: Rarity::Fine, stats: Stats([0; 4]) };

    pub fn roll(rarity: Rarity, rng: &mut Rng) -> Owned {
        // The first size is the one-cell filler, which would be a poor prize for a hard-won reward.
        let sizes = if rarity == Rarity::Common { &SIZES[..] } else { &SIZES[1..] };
        let Some(&size) = sizes.choose(rng) else { return Owned::FILLER };
        // Two shapes are drawn and the more compact is kept, because straggly shapes rarely fit.
        let shapes = Shape::all(size, Turns::Flip);
        let (Some(&first), Some(&second)) = (shapes.choose(rng), shapes.choose(rng)) else {
            return Owned::FILLER;
        };
        let extent = |shape: Shape| shape.bounds().width + shape.bounds().height;
        let shape = if extent(second) < extent(first) { second } else { first };
        Owned::with_shape(shape, rarity, rng)
    }

    /// Rolls the stats for a fragment of this shape. Most of the points go to one stat, and the rest to a
    /// second.
    pub fn with_shape(shape: Shape, rarity: Rarity, rng: &mut Rng) -> Owned {
        if shape.size() == 1 {
            return Owned::FILLER;
        }
        let max_points = shape.size() as u32 * rarity.points_per_cell();
        let points = max_points - rng.random_range(0..=max_points / 6);
        let minor_points = rng.random_range(0..=points * 2 / 5);
        let main_stat = rng.random_range(0..4u32);
        let minor_stat = (main_stat + rng.random_range(1..4u32)) % 4;
        let mut stats = Stats::default();
        stats.0[main_stat as usize] = points - minor_points;
        stats.0[minor_stat as usize] = minor_points;
        Owned { shape, rarity, stats }
    }
}
