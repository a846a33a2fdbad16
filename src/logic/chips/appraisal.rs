//! Checks a level for its author: whether it can be filled, in how many ways, and how hard it is. Also finds
//! the clues that would leave it only one filling.

use super::clueing::Clueing;
use super::reason::{Method, WIDEST};
use super::{Answer, Cells, ClueKind, Clues, Level, Shape, Solver, Turns};
use crate::logic::order::Order;
use crate::logic::rng::seeded;
use crate::logic::search::{Meter, Work};

/// About a second of searching.
pub const APPRAISAL_BUDGET: Work = 40_000_000;

/// Counting stops here. A board has at most eight symmetries, so nine fillings cannot all be turned or
/// mirrored copies of one filling.
const COUNT_LIMIT: u128 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appraisal {
    NoFilling,
    /// One filling, apart from turning or mirroring the whole board. With its difficulty, if known.
    One(Option<u32>),
    /// Several really different fillings. With the difficulty, if known.
    Many(Option<u32>),
    /// There is a filling, but counting them takes too long.
    AtLeastOne,
    /// The budget ran out before a filling was found or ruled out.
    Unknown,
}

/// Solves, counts and rates `level`. Finding a filling may take `budget`. Counting and rating then get
/// [`APPRAISAL_BUDGET`] each.
pub async fn appraise(meter: &Meter, level: &Level, budget: Work) -> Appraisal {
    let solver = async || Solver::new(meter, level, meter.work_limit(APPRAISAL_BUDGET)).await;
    let filling = match Solver::new(meter, level, meter.work_limit(budget)).await.solve().await {
        Answer::Yes(filling) => filling,
        Answer::No => return Appraisal::NoFilling,
        Answer::Unknown => return Appraisal::Unknown,
    };
    let Some(count) = solver().await.count(COUNT_LIMIT).await else { return Appraisal::AtLeastOne };
    let difficulty = match solver().await.difficulty().await {
        Answer::Yes(difficulty) => Some(difficulty),
        _ => None,
    };
    let pieces: Vec<_> = filling.iter().map(|&placement| level.cells(placement).collect()).collect();
    if count < COUNT_LIMIT && count <= mirror_images(level, &pieces) {
        Appraisal::One(difficulty)
    } else {
        Appraisal::Many(difficulty)
    }
}

/// The level's clues, plus enough new ones that it has one filling and needs no guess. If that fails, as it
/// does when two fragments cannot be told apart, a choice between fillings is allowed. `None` if no such
/// clues are found.
pub async fn mend(meter: &Meter, level: &Level, seed: u32) -> Option<Clues> {
    let work_limit = meter.work_limit(4 * APPRAISAL_BUDGET);
    let Answer::Yes(filling) = Solver::new(meter, level, work_limit).await.solve().await else { return None };
    for may_choose in [false, true] {
        let method = Method { widest: WIDEST, may_choose, ..Method::JUDGE };
        let clueing = Clueing { meter, filling: &filling, kinds: &ClueKind::ALL, method, work_limit };
        if let Some(clues) = clueing.clues_for(level, &mut seeded(seed, 0)).await {
            return Some(clues);
        }
    }
    None
}

/// How many different fillings come from turning or mirroring the whole filling `pieces`, itself included.
pub fn mirror_images(level: &Level, pieces: &[Cells]) -> u128 {
    let frame = level.board.bounds();
    // With clues, only the turns that the level allows count: a fragment that may not be flipped need not
    // have its pip or its colour where its mirror image would.
    let turns = if level.clues.is_empty() { Turns::Flip } else { level.turns };
    let mut images: Vec<Vec<Cells>> = Vec::new();
    for turn in level.symmetries(turns) {
        let image: Vec<Cells> = pieces.iter().map(|&piece| turn.within(frame, piece)).collect();
        let is_known = images.iter().any(|known| image.iter().all(|piece| known.contains(piece)));
        // Without flipping, the mirror image may need fragments that the stock lacks.
        if !is_known && shape_classes(&image, level.turns) == shape_classes(pieces, level.turns) {
            images.push(image);
        }
    }
    images.len() as u128
}

/// The sorted classes of `pieces`. Two fillings use the same shapes exactly when these lists are equal.
fn shape_classes(pieces: &[Cells], turns: Turns) -> Vec<Shape> {
    let shapes = pieces.iter().filter_map(|&piece| Shape::covering(piece).ok());
    let mut classes: Vec<Shape> = shapes.map(|shape| shape.class(turns)).collect();
    classes.order();
    classes
}
