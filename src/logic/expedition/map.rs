//! The map of one depth: four steps with three rooms each, and then a guardian.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Foe;
use crate::logic::rng::{Rng, named_seed, seeded};

pub const DEPTHS: u32 = 3;
/// The steps before the guardian.
pub const STEPS: usize = 4;
pub const LANES: usize = 3;
const MIDDLE_LANE: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomKind {
    Fight,
    Elite,
    Smithy,
    Campfire,
    Guardian,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub kind: RoomKind,
    /// The enemy, which matters only if the room holds a fight.
    pub foe: &'static Foe,
    /// The way on leads to the next room in the same lane, and to the one in this lane.
    pub side_exit: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub rooms: [[Room; LANES]; STEPS],
    pub guardian: &'static Foe,
}

impl RoomKind {
    pub const ALL: [RoomKind; 5] =
        [RoomKind::Fight, RoomKind::Elite, RoomKind::Smithy, RoomKind::Campfire, RoomKind::Guardian];
    pub const KEYWORDS: &[&str] = &["fight", "elite", "smithy", "campfire", "guardian"];

    pub fn is_fight(self) -> bool {
        matches!(self, RoomKind::Fight | RoomKind::Elite | RoomKind::Guardian)
    }

    /// The ore that winning the room's fight pays.
    pub fn ore(self) -> u32 {
        match self {
            RoomKind::Fight => 2,
            RoomKind::Elite | RoomKind::Guardian => 6,
            RoomKind::Smithy | RoomKind::Campfire => 0,
        }
    }
}

/// Draws the rooms of one step. `before` holds those of the step before it, if there is one.
fn draw_step(
    mut kinds: [RoomKind; LANES],
    foes: &[&'static Foe],
    before: &[Room],
    rng: &mut Rng,
) -> [Room; LANES] {
    kinds.shuffle(rng);
    // The first step gets the foes that the table lists first, which are the simplest.
    let mut deck = if before.is_empty() { foes[..LANES].to_vec() } else { foes.to_vec() };
    deck.shuffle(rng);
    let side_exits = [MIDDLE_LANE, if rng.random() { 0 } else { LANES - 1 }, MIDDLE_LANE];
    std::array::from_fn(|lane| {
        // No path meets the same foe twice in a row. A foe that is dealt goes to the back of the deck.
        let leads_here = |(from, room): &(usize, &Room)| *from == lane || room.side_exit == lane;
        let is_fresh =
            |foe: &&Foe| before.iter().enumerate().filter(leads_here).all(|(_, room)| room.foe != *foe);
        let foe = deck.remove(deck.iter().position(is_fresh).unwrap_or(0));
        deck.push(foe);
        Room { kind: kinds[lane], foe, side_exit: side_exits[lane] }
    })
}

impl Map {
    pub fn draw(seed: u32, depth: u32) -> Map {
        use RoomKind::*;
        let rng = &mut seeded(named_seed(seed, "map"), depth);
        let (guardians, foes): (Vec<&Foe>, Vec<&Foe>) =
            Foe::all().iter().filter(|foe| foe.depth == depth).partition(|foe| foe.is_guardian());
        let mut steps =
            [[Fight, Fight, Fight], [Fight, Fight, Elite], [Fight, Elite, Smithy], [Campfire, Smithy, Elite]];
        if depth > 0 {
            // The player now has ore to spend, so the first smithy may come a step earlier.
            steps[1..3].shuffle(rng);
        }
        let mut before: Vec<Room> = Vec::new();
        let rooms = steps.map(|kinds| {
            let rooms = draw_step(kinds, &foes, &before, rng);
            before = rooms.into();
            rooms
        });
        Map { rooms, guardian: guardians.choose(rng).unwrap_or(&guardians[0]) }
    }

    /// The guardian's room is in every lane of the step after the last.
    pub fn room(&self, step: usize, lane: usize) -> Room {
        let guardian = Room { kind: RoomKind::Guardian, foe: self.guardian, side_exit: MIDDLE_LANE };
        self.rooms.get(step).map_or(guardian, |rooms| rooms[lane])
    }

    /// The lanes that can be taken after `path`.
    pub fn exits(&self, path: &[usize]) -> Vec<usize> {
        match path.last() {
            None => (0..LANES).collect(),
            Some(_) if path.len() > STEPS => Vec::new(),
            Some(_) if path.len() == STEPS => vec![MIDDLE_LANE],
            Some(&lane) => vec![lane, self.room(path.len() - 1, lane).side_exit],
        }
    }
}
