//! Packs a core greedily in a random order. The bots try many such packings, and keep the best.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::best;
use crate::logic::chips::{Placement, Turns};
use crate::logic::expedition::{Core, Kind, MAX_STRIKERS, Mask};
use crate::logic::rng::Rng;

pub struct Filler<'a> {
    core: &'a Core,
    /// Every place of each piece on the empty core, with the cells that it covers.
    places: Vec<Vec<(Placement, Mask)>>,
    /// Whether it tries to make charms and strikers touch.
    minds_neighbours: bool,
}

impl Filler<'_> {
    pub fn new(core: &Core, minds_neighbours: bool) -> Filler<'_> {
        let places = (0..core.pieces.len()).map(|entry| places_of(entry, core)).collect();
        Filler { core, places, minds_neighbours }
    }

    /// Places the pieces in a random order, each where it lies snugly and touches the most partners.
    pub fn fill(&self, rng: &mut Rng) -> Vec<Placement> {
        let Filler { core, ref places, minds_neighbours } = *self;
        let mut order: Vec<usize> = (0..core.pieces.len()).collect();
        order.shuffle(rng);
        let mut free = Mask::of(core.sockets.iter());
        let (mut strikers, mut charms) = (Mask::NONE, Mask::NONE);
        let mut striker_count = 0;
        let mut placed = Vec::new();
        for entry in order {
            let kind = core.pieces[entry].relic.kind();
            let partners = match kind {
                Kind::Striker if striker_count == MAX_STRIKERS => continue,
                Kind::Striker if minds_neighbours => charms,
                Kind::Charm if minds_neighbours => strikers,
                _ => Mask::NONE,
            };
            let fitting = places[entry].iter().filter(|(_, cells)| !cells.meets(!free));
            let snugness = |&&(_, cells): &&(Placement, Mask)| {
                let open_sides = cells.sides_against(free & !cells) as f32;
                cells.sides_against(partners) as f32 - open_sides + 2.5 * rng.random::<f32>()
            };
            let Some(&(placement, cells)) = best(fitting, snugness) else { continue };
            placed.push(placement);
            free = free & !cells;
            if kind == Kind::Striker {
                strikers = strikers | cells;
                striker_count += 1;
            } else if kind == Kind::Charm {
                charms = charms | cells;
            }
        }
        placed
    }
}

fn places_of(entry: usize, core: &Core) -> Vec<(Placement, Mask)> {
    let mut places = Vec::new();
    for orientation in Turns::Flip.orientations() {
        for at in core.pieces[entry].shape.turned(orientation).spots(core.sockets).iter() {
            let placement = Placement { entry, orientation, at };
            places.push((placement, core.laid(placement).cells));
        }
    }
    places
}
