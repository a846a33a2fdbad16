//! Generates puzzles without clues: symmetric boards with exactly one filling, apart from mirror images.
//!
//! The method is generate and test. A random board is cut into random pieces, and the result is kept only if
//! the solver finds no other filling and rates it within the tier.

use std::ops::RangeInclusive;

use super::appraisal::mirror_images;
use super::cut::{cut_without_scraps, shapely_board, stock_for};
use super::{Answer, Cells, Level, Solver, Turns};
use crate::logic::rng::seeded;
use crate::logic::search::{Meter, UNLIMITED, Work};

/// Each board gets many cuttings. With one each, boards that are easy to cut would crowd out the rest.
const CUTTINGS_PER_BOARD: u32 = 40;
const WORK_PER_BOARD: Work = 200;
const WORK_PER_CUTTING: Work = 400;
/// A difficulty this far above a tier's range still counts as that tier, since the ranges have gaps.
const TIER_MARGIN: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Easy,
    Medium,
    Hard,
    Expert,
}

struct Recipe {
    turns: Turns,
    /// The width and the height of the board.
    sides: RangeInclusive<i32>,
    sockets: RangeInclusive<usize>,
    /// The number of cells in a fragment.
    sizes: RangeInclusive<u32>,
    difficulty: RangeInclusive<u32>,
}

impl Tier {
    pub const ALL: [Tier; 4] = [Tier::Easy, Tier::Medium, Tier::Hard, Tier::Expert];
    pub const KEYWORDS: &[&str] = &["easy", "medium", "hard", "expert"];

    /// The tier's name in saves and in gridforge-tool.
    pub fn keyword(self) -> &'static str {
        Tier::KEYWORDS[self as usize]
    }

    fn recipe(self) -> Recipe {
        let (turns, sides, sockets, sizes, difficulty) = match self {
            Tier::Easy => (Turns::Rotate, 4..=5, 15..=21, 3..=5, 25..=49),
            Tier::Medium => (Turns::Rotate, 5..=6, 24..=30, 4..=5, 55..=74),
            Tier::Hard => (Turns::Flip, 6..=7, 32..=38, 4..=6, 80..=99),
            Tier::Expert => (Turns::Flip, 7..=8, 42..=48, 5..=7, 100..=150),
        };
        Recipe { turns, sides, sockets, sizes, difficulty }
    }

    /// The tier that a difficulty, as the solver measures it, is nearest to.
    pub fn of_difficulty(difficulty: u32) -> Tier {
        let reaches = |tier: &Tier| difficulty <= tier.recipe().difficulty.end() + TIER_MARGIN;
        Tier::ALL.into_iter().find(reaches).unwrap_or(Tier::Expert)
    }
}

pub async fn generate(meter: &Meter, tier: Tier, seed: u32) -> Level {
    let recipe = tier.recipe();
    let mut rng = seeded(seed, tier as u32);
    loop {
        meter.spend(WORK_PER_BOARD).await;
        let Some(board) = shapely_board(recipe.sides.clone(), recipe.sockets.clone(), &mut rng) else {
            continue;
        };
        for _ in 0..CUTTINGS_PER_BOARD {
            meter.spend(WORK_PER_CUTTING).await;
            let Some(pieces) = cut_without_scraps(board, recipe.sizes.clone(), &mut rng) else { continue };
            let level = Level::new(board, recipe.turns, stock_for(&pieces, recipe.turns, &mut rng));
            let all_shapes_differ = level.stock.len() == pieces.len();
            if all_shapes_differ
                && is_only_filling(meter, &level, &pieces).await
                && has_difficulty(meter, &level, &recipe.difficulty).await
            {
                return level;
            }
        }
    }
}

/// Whether `level` has no fillings but `pieces` and its mirror images.
async fn is_only_filling(meter: &Meter, level: &Level, pieces: &[Cells]) -> bool {
    let images = mirror_images(level, pieces);
    Solver::new(meter, level, UNLIMITED).await.count(images + 1).await == Some(images)
}

async fn has_difficulty(meter: &Meter, level: &Level, wanted: &RangeInclusive<u32>) -> bool {
    match Solver::new(meter, level, UNLIMITED).await.difficulty().await {
        Answer::Yes(difficulty) => wanted.contains(&difficulty),
        Answer::No | Answer::Unknown => false,
    }
}
