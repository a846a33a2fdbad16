//! Puzzles without clues: symmetric boards with exactly one filling, apart from mirror images.

use std::ops::RangeInclusive;

use super::appraisal::mirror_images;
use super::cut::{cut, shapely_board, stock_for};
use super::{Answer, Cells, Level, Solver, Turns};
use crate::logic::rng::seeded;
use crate::logic::search::{Meter, UNLIMITED};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Easy,
    Medium,
    Hard,
    Expert,
}

struct Recipe {
    turns: Turns,
    sides: RangeInclusive<i32>,
    sockets: RangeInclusive<usize>,
    sizes: RangeInclusive<u32>,
    difficulty: RangeInclusive<u32>,
}

impl Tier {
    pub const ALL: [Tier; 4] = [Tier::Easy, Tier::Medium, Tier::Hard, Tier::Expert];
    pub const KEYWORDS: &[&str] = &["easy", "medium", "hard", "expert"];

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
        let reaches = |tier: &Tier| difficulty <= tier.recipe().difficulty.end() + 2;
        Tier::ALL.into_iter().find(reaches).unwrap_or(Tier::Expert)
    }
}

pub async fn generate(meter: &Meter, tier: Tier, seed: u32) -> Level {
    let recipe = tier.recipe();
    let mut rng = seeded(seed, tier as u32);
    loop {
        meter.spend(200).await;
        let Some(board) = shapely_board(recipe.sides.clone(), recipe.sockets.clone(), &mut rng) else {
            continue;
        };
        // Staying with a board for a while keeps those that are hard to cut from being crowded out.
        for _ in 0..40 {
            meter.spend(400).await;
            let whole = |piece: Cells| recipe.sizes.contains(&(piece.len() as u32)).then_some(piece);
            let Some(pieces) =
                cut(board, recipe.sizes.clone(), &mut rng).map(whole).collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            let level = Level::new(board, recipe.turns, stock_for(&pieces, recipe.turns, &mut rng));
            if level.stock.len() < pieces.len() {
                continue;
            }
            let images = mirror_images(&level, &pieces);
            if Solver::new(meter, &level, UNLIMITED).await.count(images + 1).await == Some(images)
                && let Answer::Yes(difficulty) =
                    Solver::new(meter, &level, UNLIMITED).await.difficulty().await
                && recipe.difficulty.contains(&difficulty)
            {
                return level;
            }
        }
    }
}
