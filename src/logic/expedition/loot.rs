//! The relics that a room offers.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Core, Piece, Relic, RoomKind, Run};
use crate::logic::gems::Colour;
use crate::logic::rng::Rng;
use crate::logic::workshop::Rarity;

/// So many offers are of colours that the player holds, so that builds come together.
const IN_HELD_COLOURS: usize = 2;
/// With this many relics of one colour a build stands, and needs other things more than its leftovers.
const A_BUILD: usize = 4;

/// The chances of a fine and of a superb relic, in percent. `None` is the mouth of the caves.
fn chances(room: Option<RoomKind>, depth: u32) -> [u32; 2] {
    match room {
        None => [0, 0],
        Some(RoomKind::Guardian) => [40, 60],
        Some(RoomKind::Elite) => [65, 35],
        Some(_) => [25 + 10 * depth, 5 * depth],
    }
}

/// Relics that the player does not hold, and last a filler.
pub fn offers(run: &Run, rng: &mut Rng) -> Vec<Piece> {
    let Run { setup, core, .. } = run;
    let room = run.room().map(|room| room.kind);
    let [fine, superb] = chances(room, run.depth);
    let colours: Vec<Colour> = core
        .pieces
        .iter()
        .map(|piece| piece.relic.colour)
        .filter(|&colour| colour != Colour::PURPLE)
        .collect();
    let mut offers: Vec<Piece> = Vec::new();
    for _ in 0..setup.offers() {
        let mut rarity = match rng.random_range(0..100) {
            roll if roll < superb => Rarity::Superb,
            roll if roll < superb + fine => Rarity::Fine,
            _ => Rarity::Common,
        };
        if rng.random_range(0..100) < setup.luck_percent() {
            rarity = rarity.better();
        }
        let is_new = |relic: &&Relic| core.pieces.iter().chain(&offers).all(|piece| piece.relic != *relic);
        let mut pool: Vec<&Relic> = in_season(run).filter(is_new).collect();
        let colour = colours.choose(rng).filter(|&&colour| offers.len() < offers_in(colour, core));
        narrow(&mut pool, |relic| Some(&relic.colour) == colour);
        narrow(&mut pool, |relic| relic.rarity == Some(rarity));
        offers.extend(pool.choose(rng).map(|relic| Piece::of(relic)));
    }
    let mut fillers: Vec<&Relic> = Relic::all().iter().filter(|relic| relic.rarity.is_none()).collect();
    let colour = colours.choose(rng);
    narrow(&mut fillers, |filler| Some(&filler.colour) == colour);
    offers.extend(fillers.choose(rng).filter(|_| room.is_some()).map(|filler| Piece::of(filler)));
    offers
}

/// Half of the pool in one room, and the other half in the next, so that what was left is not offered again at once.
fn in_season(run: &Run) -> impl Iterator<Item = &'static Relic> {
    let half = (run.setup.seed as usize % 2 + run.depth as usize + run.path.len()) % 2;
    Relic::all().iter().skip(half).step_by(2).filter(|relic| run.setup.has_in_pool(relic))
}

fn offers_in(colour: Colour, core: &Core) -> usize {
    let held =
        core.pieces.iter().filter(|piece| piece.relic.colour == colour && piece.relic.rarity.is_some());
    if held.count() < A_BUILD { IN_HELD_COLOURS } else { 1 }
}

/// Keeps those that are wanted, unless there are none.
fn narrow(pool: &mut Vec<&Relic>, is_wanted: impl Fn(&Relic) -> bool) {
    if pool.iter().any(|relic| is_wanted(relic)) {
        pool.retain(|relic| is_wanted(relic));
    }
}
