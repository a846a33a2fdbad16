//! The relics that a room offers.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Core, Piece, Relic, RoomKind, Setup};
use crate::logic::gems::Colour;
use crate::logic::rng::Rng;
use crate::logic::workshop::Rarity;

/// So many offers are of colours that the player holds, so that builds come together.
const IN_HELD_COLOURS: usize = 2;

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
pub fn offers(setup: &Setup, core: &Core, room: Option<RoomKind>, depth: u32, rng: &mut Rng) -> Vec<Piece> {
    let [fine, superb] = chances(room, depth);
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
        let mut pool: Vec<&Relic> =
            Relic::all().iter().filter(|relic| setup.has_in_pool(relic)).filter(is_new).collect();
        let colour = colours.choose(rng).filter(|_| offers.len() < IN_HELD_COLOURS);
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

/// Keeps those that are wanted, unless there are none.
fn narrow(pool: &mut Vec<&Relic>, is_wanted: impl Fn(&Relic) -> bool) {
    if pool.iter().any(|relic| is_wanted(relic)) {
        pool.retain(|relic| is_wanted(relic));
    }
}
