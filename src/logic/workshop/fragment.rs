//! The fragments a player owns, and how new ones are rolled.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::logic::chips::{Shape, Stats, Turns};
use crate::logic::rng::Rng;

pub const MAX_SIZE: usize = 6;

/// Small fragments are the most common, because they are what finishes a board.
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
        [3, 5, 7][self as usize]
    }

    pub fn better(self) -> Rarity {
        if self == Rarity::Common { Rarity::Fine } else { Rarity::Superb }
    }
}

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
        // A hard-won reward is never a filler.
        let sizes = &SIZES[usize::from(rarity > Rarity::Common)..];
        let shapes = sizes.choose(rng).map(|&size| Shape::all(size, Turns::Flip)).unwrap_or_default();
        // The more compact of two, since straggly shapes rarely fit.
        let sprawl = |shape: &&Shape| shape.bounds().width + shape.bounds().height;
        let shape = [shapes.choose(rng), shapes.choose(rng)].into_iter().flatten().min_by_key(sprawl);
        shape.map_or(Owned::FILLER, |&shape| Owned::with_shape(shape, rarity, rng))
    }

    /// Most of the points go to one stat, and the rest to a second.
    pub fn with_shape(shape: Shape, rarity: Rarity, rng: &mut Rng) -> Owned {
        if shape.size() == 1 {
            return Owned::FILLER;
        }
        let most = shape.size() as u32 * rarity.points_per_cell();
        let points = most - rng.random_range(0..=most / 6);
        let minor = rng.random_range(0..=points * 2 / 5);
        let main_stat = rng.random_range(0..4u32);
        let mut stats = Stats::default();
        stats.0[main_stat as usize] = points - minor;
        stats.0[(main_stat + rng.random_range(1..4u32)) as usize % 4] = minor;
        Owned { shape, rarity, stats }
    }
}
