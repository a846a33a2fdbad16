//! How bots draft and pack: they take some pieces off, put pieces back at random, and keep what is better.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Bot, Handicap};
use crate::logic::chips::{Placement, Turns};
use crate::logic::expedition::{Core, Effect, Estimate, Laid, Layout, Mask, Run, Site, Wire, Wiring};
use crate::logic::gems::Colour;
use crate::logic::order::Order;
use crate::logic::rng::Rng;

/// What a swap's shield, and its other health, are worth beside the logarithm of its damage.
const SHIELD_WORTH: f32 = 0.04;
const HEALTH_WORTH: f32 = 0.2;
const SECOND_TOOL_WORTH: f32 = 0.06;

type Spot = (Placement, Mask);

struct Packer<'a> {
    bot: Bot,
    run: &'a Run,
    sockets: Mask,
    /// For each piece, where it can lie on the empty core.
    spots: Vec<Vec<Spot>>,
}

impl Bot {
    /// What to put on the core, and the spares to keep.
    pub fn packing(self, run: &Run, rng: &mut Rng) -> (Vec<Placement>, Vec<usize>) {
        let core = &run.core;
        let offered = run.first_offer()..core.pieces.len();
        let relics: Vec<usize> = offered.filter(|&entry| core.pieces[entry].relic.rarity.is_some()).collect();
        let any_relic = relics.choose(rng).copied();
        let is_wanted = |entry: usize| match self {
            _ if entry < run.first_offer() => true,
            Bot::Planner(Handicap::HeldTo(colour)) => {
                [colour, Colour::PURPLE].contains(&core.pieces[entry].relic.colour)
            }
            Bot::Planner(_) => true,
            _ => Some(entry) == any_relic,
        };
        let spots = (0..core.pieces.len())
            .map(|entry| if is_wanted(entry) { spots_of(core, entry) } else { Vec::new() });
        let packer =
            Packer { bot: self, run, sockets: Mask::of(core.sockets.iter()), spots: spots.collect() };
        let placed: Vec<Placement> = packer.search(rng).into_iter().map(|(placement, _)| placement).collect();

        let is_placed = |entry: usize| placed.iter().any(|placement| placement.entry == entry);
        let mut spares: Vec<usize> = (0..run.first_offer()).filter(|&entry| !is_placed(entry)).collect();
        if !(run.first_offer()..core.pieces.len()).any(is_placed) {
            spares.extend((run.first_offer()..core.pieces.len()).find(|&entry| is_wanted(entry)));
        }
        spares.order_by_key(|&entry| std::cmp::Reverse(core.pieces[entry].relic.rarity));
        spares.truncate(Run::SPARES);
        (placed, spares)
    }
}

fn spots_of(core: &Core, entry: usize) -> Vec<Spot> {
    let sockets = Mask::of(core.sockets.iter());
    let size = core.pieces[entry].shape.size() as u32;
    let mut spots: Vec<Spot> = Vec::new();
    for orientation in Turns::Flip.orientations() {
        for at in core.sockets.iter() {
            let placement = Placement { entry, orientation, at };
            let cells = core.cells_of(placement);
            if (cells & sockets).count() == size && spots.iter().all(|&(_, known)| known != cells) {
                spots.push((placement, cells));
            }
        }
    }
    spots
}

impl Packer<'_> {
    fn search(&self, rng: &mut Rng) -> Vec<Spot> {
        let core = &self.run.core;
        let mut current: Vec<Spot> =
            core.placed().iter().map(|&placement| (placement, core.cells_of(placement))).collect();
        let mut current_worth = self.worth(&current);
        let mut best = (current_worth, current.clone());
        let trials = match self.bot {
            Bot::Random => 1,
            Bot::Greedy => 60,
            Bot::Planner(_) => 500,
        };
        for _ in 0..trials {
            let trial = self.vary(&current, rng);
            let worth = self.worth(&trial);
            if worth > best.0 {
                best = (worth, trial.clone());
            }
            // Going a little downhill gets it out of a rut.
            if worth > current_worth - 0.03 {
                (current, current_worth) = (trial, worth);
            }
        }
        best.1
    }

    fn vary(&self, packing: &[Spot], rng: &mut Rng) -> Vec<Spot> {
        let mut packing = packing.to_vec();
        packing.shuffle(rng);
        packing.truncate(packing.len().saturating_sub(rng.random_range(0..=3u32) as usize));
        let mut entries: Vec<usize> = (0..self.spots.len()).collect();
        entries.shuffle(rng);
        let is_offer = |entry: usize| entry >= self.run.first_offer();
        for entry in entries {
            if packing
                .iter()
                .any(|(other, _)| other.entry == entry || is_offer(other.entry) && is_offer(entry))
            {
                continue;
            }
            let taken = packing.iter().fold(Mask::NONE, |taken, &(_, cells)| taken | cells);
            let free: Vec<&Spot> =
                self.spots[entry].iter().filter(|(_, cells)| !cells.meets(taken)).collect();
            // The snugger of two, since loose packings leave no room.
            let looseness = |spot: &&&Spot| (spot.1.around() & self.sockets & !taken).count();
            packing.extend(
                [free.choose(rng), free.choose(rng)].into_iter().flatten().min_by_key(looseness).copied(),
            );
        }
        packing
    }

    fn worth(&self, packing: &[Spot]) -> f32 {
        let lay =
            |&(placement, cells): &Spot| Laid { relic: self.run.core.pieces[placement.entry].relic, cells };
        let layout = Layout { sockets: self.sockets, laid: packing.iter().map(lay).collect() };
        let wiring = match self.bot {
            Bot::Planner(Handicap::BlindToPlace) => wiring_anywhere(&layout),
            Bot::Planner(_) => layout.wiring(Mask::NONE),
            _ => {
                return layout
                    .laid
                    .iter()
                    .map(|laid| laid.cells.count() * laid.relic.rarity.map_or(1, |rarity| 3 + rarity as u32))
                    .sum::<u32>() as f32;
            }
        };
        let Estimate { damage, shield, health, .. } = Estimate::of(&wiring);
        let second_tool = if layout.is_full() { SECOND_TOOL_WORTH } else { 0.0 };
        damage.ln() + SHIELD_WORTH * shield + HEALTH_WORTH * health + second_tool
    }
}

/// As if each relic lay in an ordinary place.
fn wiring_anywhere(layout: &Layout) -> Wiring {
    let mut wires = Vec::new();
    for (slot, laid) in layout.laid.iter().enumerate() {
        for rule in &laid.relic.rules {
            let percent = match rule.site {
                Site::Anywhere | Site::Inner | Site::Gaps | Site::FullRows => 100,
                Site::Touching(_) | Site::Top | Site::Bottom => 60,
                Site::Neighbours | Site::RowMates | Site::Rim => 230,
            };
            let wire = Wire { slot, when: rule.when, effect: rule.effect, power: rule.amount * percent };
            let is_boost = rule.effect == Effect::Boost;
            wires.push(if is_boost {
                Wire { effect: Effect::Multiply, power: wire.power / 4, ..wire }
            } else {
                wire
            });
        }
    }
    Wiring(wires)
}
