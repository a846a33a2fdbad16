//! Puzzles without clues: symmetric boards with exactly one filling, apart from mirror images.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::cut::{cut, stock_for};
use super::{Answer, Cells, Level, Shape, Solver, Turns};
use crate::logic::grid::{Bounds, pos};
use crate::logic::order::Order;
use crate::logic::rng::{Rng, seeded};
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

/// A rectangle with symmetric bites out of its rim, and sometimes a hole in the middle.
pub fn shapely_board(
    sides: RangeInclusive<i32>,
    sockets: RangeInclusive<usize>,
    rng: &mut Rng,
) -> Option<Cells> {
    let frame = Bounds::sized(rng.random_range(sides.clone()), rng.random_range(sides));
    let mut board: Cells = frame.cells().collect();
    let both_ways = rng.random_ratio(1, 3);
    let mut bite = |x: i32, y: i32| {
        let far_x = frame.width - 1 - x;
        let far_y = if both_ways { frame.height - 1 - y } else { y };
        [pos(x, y), pos(far_x, y), pos(x, far_y), pos(far_x, far_y)]
            .into_iter()
            .for_each(|cell| board.set(cell, false));
    };
    for edge in [0, frame.height - 1] {
        let inward = if edge == 0 { 1 } else { -1 };
        let corner = rng.random_range(0..=2);
        Bounds::sized(2, 2)
            .cells()
            .filter(|cell| cell.x + cell.y < corner)
            .for_each(|cell| bite(cell.x, edge + inward * cell.y));
        if rng.random_ratio(1, 3) {
            bite(frame.width / 2, edge);
        }
    }
    match rng.random_range(0..4) {
        0 => bite(0, frame.height / 2),
        1 => bite(frame.width / 2, frame.height / 2),
        _ => {}
    }
    let spikes = board.iter().filter(|&cell| board.neighbours_of(cell) < 2).count();
    let is_good = sockets.contains(&board.len())
        && board.len() < frame.cells().count()
        && board.bounds() == frame
        && spikes <= 2
        && board.regions().len() == 1;
    is_good.then_some(board)
}

/// How many fillings are `pieces` seen through one of the board's symmetries.
pub fn mirror_images(level: &Level, pieces: &[Cells]) -> u128 {
    let frame = level.board.bounds();
    let classes = |pieces: &[Cells]| {
        let shapes = pieces.iter().filter_map(|&piece| Shape::covering(piece).ok());
        let mut classes: Vec<Shape> = shapes.map(|shape| shape.class(level.turns)).collect();
        classes.order();
        classes
    };
    let mut images: Vec<Vec<Cells>> = Vec::new();
    // A fragment that may not be flipped need not have its pip or its colour where its mirror image would.
    let turns = if level.clues.is_empty() { Turns::Flip } else { level.turns };
    for turn in level.symmetries(turns) {
        let image: Vec<Cells> = pieces.iter().map(|&piece| turn.within(frame, piece)).collect();
        let is_new = images.iter().all(|known| !image.iter().all(|piece| known.contains(piece)));
        // Without flipping, the mirror image may need fragments that the stock lacks.
        if is_new && classes(&image) == classes(pieces) {
            images.push(image);
        }
    }
    images.len() as u128
}
