//! Endless and daily puzzles with clues: one filling, no guess, and a grade by the technique that they take.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};

use super::clueing::Clueing;
use super::cut::cut;
use super::cut::shapely_board;
use super::reason::{self, Method, Step, Technique};
use super::{Answer, Cells, ClueKind, Enamel, Entry, Level, Placement, Shape, Tier, Turns};
use crate::logic::rng::{Rng, seeded};
use crate::logic::search::{Meter, UNLIMITED};

/// One of seven, from Monday's puzzle to Sunday's. Endless has every second one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung(pub u32);

struct Recipe {
    turns: Turns,
    sides: RangeInclusive<i32>,
    sockets: RangeInclusive<usize>,
    sizes: RangeInclusive<u32>,
    hardest: Technique,
    widest: usize,
}

impl Rung {
    pub fn of_tier(tier: Tier) -> Rung {
        Rung(2 * tier as u32)
    }

    fn recipe(self) -> Recipe {
        use Technique::*;
        let (turns, sides, sockets, sizes, hardest, widest) = match self.0 {
            0 => (Turns::Rotate, 4..=5, 17..=22, 3..=5, Pocket, 4),
            1 => (Turns::Rotate, 5..=6, 22..=27, 4..=5, Pocket, 6),
            2 => (Turns::Rotate, 5..=6, 25..=30, 4..=5, Reserved, 6),
            3 => (Turns::Flip, 6..=6, 28..=33, 4..=5, Reserved, 8),
            4 => (Turns::Flip, 6..=7, 31..=36, 4..=6, Stranded, 8),
            5 => (Turns::Flip, 6..=7, 35..=40, 4..=6, Stranded, 10),
            _ => (Turns::Flip, 7..=7, 39..=45, 5..=6, Crowded, 12),
        };
        Recipe { turns, sides, sockets, sizes, hardest, widest }
    }
}

impl Tier {
    pub fn of_steps(steps: &[Step]) -> Tier {
        let uses = |least: Technique| steps.iter().filter(|step| step.technique() >= least).count();
        match (uses(Technique::Together), uses(Technique::Stranded), uses(Technique::Crowded)) {
            (0, ..) => Tier::Easy,
            (_, 0, _) => Tier::Medium,
            (_, 1, 0) => Tier::Hard,
            _ => Tier::Expert,
        }
    }
}

pub async fn generate_clued(meter: &Meter, rung: Rung, seed: u32) -> Level {
    let recipe = rung.recipe();
    let rng = &mut seeded(seed, 16 + rung.0);
    let method =
        Method { hardest: recipe.hardest, widest: recipe.widest, prefers_ease: false, may_choose: false };
    loop {
        meter.spend(600).await;
        let Some(board) = shapely_board(recipe.sides.clone(), recipe.sockets.clone(), rng) else { continue };
        let cuttings = (0..8).find_map(|_| coloured_cutting(board, recipe.turns, recipe.sizes.clone(), rng));
        let Some((mut level, filling)) = cuttings else { continue };
        let clueing =
            Clueing { meter, filling: &filling, kinds: &ClueKind::ALL, method, deadline: UNLIMITED };
        let Some(clues) = clueing.clues_for(&level, rng).await.filter(|clues| !clues.is_empty()) else {
            continue;
        };
        level.clues = clues;
        if !level.clues.has(ClueKind::Tint) {
            level.stock.iter_mut().for_each(|entry| entry.colour = None);
        }
        let easiest = Method { may_choose: false, ..Method::TEACHER };
        if let Answer::Yes(steps) = reason::steps(meter, &level, easiest, UNLIMITED).await
            && steps.iter().any(|step| step.technique() >= Technique::Pocket)
            && Tier::of_steps(&steps) as u32 == rung.0 / 2
        {
            return level;
        }
    }
}

/// A level with no clues yet, and the filling that it was cut from. Its fragments all differ in shape, have
/// their pips anywhere, and share three colours.
pub fn coloured_cutting(
    board: Cells,
    turns: Turns,
    sizes: RangeInclusive<u32>,
    rng: &mut Rng,
) -> Option<(Level, Vec<Placement>)> {
    let whole = |piece: Cells| sizes.contains(&(piece.len() as u32)).then_some(piece);
    let mut pieces: Vec<Cells> = cut(board, sizes.clone(), rng).map(whole).collect::<Option<_>>()?;
    pieces.shuffle(rng);
    let mut colours: Vec<Enamel> = Enamel::all().collect();
    colours.shuffle(rng);
    let orientations: Vec<_> = turns.orientations().collect();
    let mut level = Level::new(board, turns, Vec::new());
    let mut filling = Vec::new();
    for (index, &piece) in pieces.iter().enumerate() {
        let cells: Vec<_> = piece.iter().collect();
        let shape = Shape::new(&cells, cells.choose(rng).copied()).ok()?.turned(*orientations.choose(rng)?);
        if level.stock.iter().any(|entry| entry.shape.class(turns) == shape.class(turns)) {
            return None;
        }
        level.stock.push(Entry { colour: Some(colours[index % 3]), ..Entry::plain(shape) });
        filling.push(level.placement_on(index, piece)?);
    }
    Some((level, filling))
}
