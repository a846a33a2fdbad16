//! What the solver says of a level, and the clues that would mend it.

use super::clueing::Clueing;
use super::reason::{Method, WIDEST};
use super::{Answer, Cells, ClueKind, Clues, Level, Shape, Solver, Turns};
use crate::logic::order::Order;
use crate::logic::rng::seeded;
use crate::logic::search::{Meter, Work};

/// About a second of searching.
pub const APPRAISAL_BUDGET: Work = 40_000_000;

/// A board has eight symmetries at most, so more fillings than this are not one filling's images.
const MANY: u128 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appraisal {
    NoFilling,
    /// One filling, apart from turning or mirroring the whole board. With its difficulty, if known.
    One(Option<u32>),
    Many(Option<u32>),
    /// There is a filling, but counting them takes too long.
    AtLeastOne,
    Unknown,
}

/// `budget` is for finding a filling. Counting and rating then get [`APPRAISAL_BUDGET`] each.
pub async fn appraise(meter: &Meter, level: &Level, budget: Work) -> Appraisal {
    let solver = async || Solver::new(meter, level, meter.deadline(APPRAISAL_BUDGET)).await;
    let filling = match Solver::new(meter, level, meter.deadline(budget)).await.solve().await {
        Answer::Yes(filling) => filling,
        Answer::No => return Appraisal::NoFilling,
        Answer::Unknown => return Appraisal::Unknown,
    };
    let Some(count) = solver().await.count(MANY).await else { return Appraisal::AtLeastOne };
    let difficulty = match solver().await.difficulty().await {
        Answer::Yes(difficulty) => Some(difficulty),
        _ => None,
    };
    let pieces: Vec<_> = filling.iter().map(|&placement| level.cells(placement).collect()).collect();
    if count < MANY && count <= mirror_images(level, &pieces) {
        Appraisal::One(difficulty)
    } else {
        Appraisal::Many(difficulty)
    }
}

/// The level's clues, with as few more as leave it one filling and no guess. Fragments that nothing can tell
/// apart may still change places. `None` if no such clues are found.
pub async fn mend(meter: &Meter, level: &Level, seed: u32) -> Option<Clues> {
    let deadline = meter.deadline(4 * APPRAISAL_BUDGET);
    let Answer::Yes(filling) = Solver::new(meter, level, deadline).await.solve().await else { return None };
    for may_choose in [false, true] {
        let method = Method { widest: WIDEST, may_choose, ..Method::JUDGE };
        let clueing = Clueing { meter, filling: &filling, kinds: &ClueKind::ALL, method, deadline };
        if let Some(clues) = clueing.clues_for(level, &mut seeded(seed, 0)).await {
            return Some(clues);
        }
    }
    None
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
