//! Chooses the relics that a run can find, and those that lie under each fight or wait at each smithy.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::fight::{Floor, LAYERS, PIP_LAYERS};
use super::{Kind, Law, Piece, Relic, Room, RoomKind, Run, Setup};
use crate::logic::rng::{named_seed, seeded};

/// A common relic is this many times as likely as a rare one, except under an elite, where they are equal.
const ODDS: u32 = 3;

/// How many relics of each kind and rarity one run can find. That is well under half of all relics, so runs
/// differ, and a relic that was missed once may come again.
const VEIN: [(Kind, bool, usize); 4] =
    [(Kind::Striker, false, 8), (Kind::Charm, false, 4), (Kind::Charm, true, 2), (Kind::Keystone, false, 5)];

/// The relics that a run can find, except those that are among `held`.
pub fn finds(setup: &Setup, held: &[Piece]) -> Vec<&'static Relic> {
    let can_be_found =
        |relic: &&Relic| relic.unlock <= setup.unlocks && !setup.starting_relics().contains(relic);
    let mut pool: Vec<&Relic> = Relic::all().iter().filter(can_be_found).collect();
    pool.shuffle(&mut seeded(named_seed(setup.seed, "vein"), 0));
    let mut finds = Vec::new();
    for (kind, is_rare, count) in VEIN {
        finds
            .extend(pool.iter().filter(|relic| relic.kind() == kind && relic.is_rare == is_rare).take(count));
    }
    finds.retain(|&relic| held.iter().all(|piece| piece.relic != relic));
    finds
}

/// What the smith of the present room has for sale: one relic of each kind that is not on the core.
pub fn wares_of(run: &Run) -> Vec<&'static Relic> {
    let rng = &mut seeded(run.seed_for("wares"), 0);
    let packed: Vec<Piece> =
        run.core.placed().iter().map(|placement| run.core.pieces[placement.entry]).collect();
    let mut finds = finds(&run.setup, &packed);
    finds.shuffle(rng);
    let first_of = |kind| finds.iter().copied().find(|relic| relic.kind() == kind);
    [Kind::Striker, Kind::Charm, Kind::Keystone].into_iter().filter_map(first_of).collect()
}

/// The floor of the room that the run has just entered. It depends on the seed, the room and which relics the
/// player holds, and not on how they are packed.
pub fn floor_of(run: &Run, room: Room) -> Floor {
    let rng = &mut seeded(run.seed_for("loot"), 0);
    let laws = &run.core.laws;
    let either = if rng.random() { Kind::Striker } else { Kind::Charm };
    let mut kinds = match room.relic.map(Relic::kind) {
        _ if room.kind == RoomKind::Guardian => vec![],
        Some(Kind::Charm) => vec![Kind::Striker, either],
        _ => vec![Kind::Charm, either],
    };
    if laws.contains(&Law::TwoRelics) {
        kinds.pop();
    }

    let finds = finds(&run.setup, &run.core.pieces);
    let weight = |relic: &&Relic| if relic.is_rare && room.kind != RoomKind::Elite { 1 } else { ODDS };
    let mut relics: Vec<&Relic> = room.relic.into_iter().collect();
    for kind in kinds {
        let pool: Vec<&Relic> =
            finds.iter().copied().filter(|relic| relic.kind() == kind && !relics.contains(relic)).collect();
        relics.extend(pool.choose_weighted(rng, weight));
    }

    let mut floor = Floor::default();
    for relic in relics {
        if let Some(buried) = floor.find_room(relic, &relic.shape, rng) {
            floor.bury(buried, LAYERS);
            floor.rock[buried.pip] = PIP_LAYERS + u8::from(laws.contains(&Law::DeepPips));
        }
    }
    floor
}
