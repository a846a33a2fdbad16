//! Chooses the relics that lie under a fight.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::fight::{Floor, LAYERS};
use super::{DEPTHS, Kind, Law, Relic, RoomKind, Run};
use crate::logic::rng::seeded;

/// A common relic is this many times as likely as a rare one, except under an elite, where they are equal.
const ODDS: u32 = 4;

/// What the smith of the present room has for sale: one relic of each kind that is not on the core.
pub fn wares_of(run: &Run) -> Vec<&'static Relic> {
    let rng = &mut seeded(run.seed_for("wares"), 0);
    let laid = run.core.kit().laid;
    let mut wares = Vec::new();
    for kind in [Kind::Striker, Kind::Charm, Kind::Keystone] {
        let is_new = |relic: &Relic| laid.iter().all(|laid| laid.relic != relic);
        let pool: Vec<&Relic> =
            Relic::all().iter().filter(|relic| relic.kind() == kind && is_new(relic)).collect();
        wares.extend(pool.choose(rng));
    }
    wares
}

/// The floor of the room that the run has just entered. It depends on the seed, the room and which relics the
/// player holds, and not on how they are packed.
pub fn floor_of(run: &Run, room: RoomKind) -> Floor {
    let rng = &mut seeded(run.seed_for("loot"), 0);
    let either = if rng.random() { Kind::Striker } else { Kind::Charm };
    let mut kinds = match room {
        // The run ends with the last guardian, so a prize would be of no use.
        RoomKind::Guardian if run.depth + 1 == DEPTHS => vec![],
        RoomKind::Guardian => vec![Kind::Keystone],
        RoomKind::Elite => vec![Kind::Keystone, Kind::Charm, either],
        _ => vec![Kind::Striker, Kind::Charm, either],
    };
    let laws = &run.core.laws;
    if laws.contains(&Law::TwoRelics) {
        kinds.truncate(2);
    }
    let is_rich = room == RoomKind::Elite || laws.contains(&Law::RichFloors);

    let weight = |relic: &&Relic| if relic.is_rare && !is_rich { 1 } else { ODDS };
    let mut floor = Floor::default();
    for kind in kinds {
        let is_new = |relic: &Relic| {
            run.core.pieces.iter().all(|piece| piece.relic != relic)
                && floor.buried.iter().all(|buried| buried.relic != relic)
        };
        let pool: Vec<&Relic> =
            Relic::all().iter().filter(|relic| relic.kind() == kind && is_new(relic)).collect();
        if let Ok(relic) = pool.choose_weighted(rng, weight)
            && let Some(buried) = floor.find_room(relic, &relic.shape, rng)
        {
            floor.bury(buried, LAYERS);
            if laws.contains(&Law::DeepPips) {
                floor.rock[buried.pip] += 1;
            }
        }
    }
    floor
}
