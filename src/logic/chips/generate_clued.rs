//! Generates the endless and daily puzzles that have clues. Each has one filling and needs no guess.
//!
//! A random board is cut into pieces, and [`Clueing`] adds clues until reasoning finds that cutting. The
//! puzzle is kept only if the techniques that it takes match the tier that was asked for.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};

use super::clueing::Clueing;
use super::cut::{cut_without_scraps, shapely_board};
use super::reason::{self, Method, Step, Technique};
use super::{Answer, Cells, ClueKind, Enamel, Entry, Level, Placement, Shape, Tier, Turns};
use crate::logic::rng::{Rng, seeded};
use crate::logic::search::{Meter, UNLIMITED, Work};

const CUTTINGS_PER_BOARD: u32 = 8;
const WORK_PER_BOARD: Work = 600;
const COLOURS_PER_PUZZLE: usize = 3;
/// Rungs use the random streams from here on, clear of those that the puzzles without clues use.
const FIRST_STREAM: u32 = 16;
const RUNGS_PER_TIER: u32 = 2;

/// A difficulty from 0 to 6, which are those of Monday's to Sunday's daily puzzles. The four tiers of
/// Endless use rungs 0, 2, 4 and 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung(pub u32);

struct Recipe {
    turns: Turns,
    /// The width and the height of the board.
    sides: RangeInclusive<i32>,
    sockets: RangeInclusive<usize>,
    /// The number of cells in a fragment.
    sizes: RangeInclusive<u32>,
    hardest: Technique,
    widest: usize,
}

impl Rung {
    pub fn of_tier(tier: Tier) -> Rung {
        Rung(RUNGS_PER_TIER * tier as u32)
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
    /// The tier of a puzzle that is solved by `steps`, judged by the hardest techniques among them.
    pub fn of_steps(steps: &[Step]) -> Tier {
        let steps_at_least = |least: Technique| steps.iter().filter(|step| step.technique() >= least).count();
        if steps_at_least(Technique::Together) == 0 {
            Tier::Easy
        } else if steps_at_least(Technique::Stranded) == 0 {
            Tier::Medium
        } else if steps_at_least(Technique::Stranded) == 1 && steps_at_least(Technique::Crowded) == 0 {
            Tier::Hard
        } else {
            Tier::Expert
        }
    }
}

pub async fn generate_clued(meter: &Meter, rung: Rung, seed: u32) -> Level {
    let recipe = rung.recipe();
    let rng = &mut seeded(seed, FIRST_STREAM + rung.0);
    let method =
        Method { hardest: recipe.hardest, widest: recipe.widest, prefers_ease: false, may_choose: false };
    loop {
        meter.spend(WORK_PER_BOARD).await;
        let Some(board) = shapely_board(recipe.sides.clone(), recipe.sockets.clone(), rng) else { continue };
        let cutting = (0..CUTTINGS_PER_BOARD)
            .find_map(|_| coloured_cutting(board, recipe.turns, recipe.sizes.clone(), rng));
        let Some((mut level, filling)) = cutting else { continue };
        let clueing =
            Clueing { meter, filling: &filling, kinds: &ClueKind::ALL, method, work_limit: UNLIMITED };
        let Some(clues) = clueing.clues_for(&level, rng).await else { continue };
        if clues.is_empty() {
            continue;
        }
        level.clues = clues;
        // Colours mean nothing unless a clue refers to them.
        if !level.clues.has(ClueKind::Tint) {
            for entry in &mut level.stock {
                entry.colour = None;
            }
        }
        let easiest = Method { may_choose: false, ..Method::TEACHER };
        if let Answer::Yes(steps) = reason::steps(meter, &level, easiest, UNLIMITED).await
            && steps.iter().any(|step| step.technique() >= Technique::Pocket)
            && Tier::of_steps(&steps) as u32 == rung.0 / RUNGS_PER_TIER
        {
            return level;
        }
    }
}

/// Cuts `board` at random, and returns the level, with no clues yet, and its filling. Each fragment gets a
/// random pip and one of three colours. `None` if a piece is too small or two have the same shape.
pub fn coloured_cutting(
    board: Cells,
    turns: Turns,
    sizes: RangeInclusive<u32>,
    rng: &mut Rng,
) -> Option<(Level, Vec<Placement>)> {
    let mut pieces = cut_without_scraps(board, sizes, rng)?;
    pieces.shuffle(rng);
    let mut colours: Vec<Enamel> = Enamel::all().collect();
    colours.shuffle(rng);
    let orientations: Vec<_> = turns.orientations().collect();
    let mut level = Level::new(board, turns, Vec::new());
    let mut filling = Vec::new();
    for (index, &piece) in pieces.iter().enumerate() {
        let cells: Vec<_> = piece.iter().collect();
        let pip = cells.choose(rng).copied();
        let shape = Shape::new(&cells, pip).ok()?.turned(*orientations.choose(rng)?);
        if level.stock.iter().any(|entry| entry.shape.class(turns) == shape.class(turns)) {
            return None;
        }
        level.stock.push(Entry { colour: Some(colours[index % COLOURS_PER_PUZZLE]), ..Entry::plain(shape) });
        filling.push(level.placement_on(index, piece)?);
    }
    Some((level, filling))
}
