//! One depth: five steps of three rooms each, and a guardian.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Foe;
use crate::logic::rng::{named_seed, seeded};

pub const DEPTHS: u32 = 3;
/// Before the guardian.
pub const STEPS: usize = 5;
pub const LANES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomKind {
    Fight,
    Elite,
    Smithy,
    Lock,
    Duel,
    Guardian,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub kind: RoomKind,
    /// It matters only where there is a fight.
    pub foe: &'static Foe,
    /// The way leads straight on, and to this lane.
    pub side_exit: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub rooms: [[Room; LANES]; STEPS],
    pub guardian: &'static Foe,
}

impl RoomKind {
    pub const ALL: [RoomKind; 6] = [
        RoomKind::Fight,
        RoomKind::Elite,
        RoomKind::Smithy,
        RoomKind::Lock,
        RoomKind::Duel,
        RoomKind::Guardian,
    ];
    pub const KEYWORDS: &[&str] = &["fight", "elite", "smithy", "lock", "duel", "guardian"];

    pub fn is_fight(self) -> bool {
        matches!(self, RoomKind::Fight | RoomKind::Elite | RoomKind::Guardian)
    }
}

impl Map {
    pub fn draw(seed: u32, depth: u32) -> Map {
        use RoomKind::*;
        let rng = &mut seeded(named_seed(seed, "map"), depth);
        let (guardians, mut foes): (Vec<&Foe>, Vec<&Foe>) =
            Foe::all().iter().partition(|foe| foe.is_guardian());
        let guardians: Vec<&Foe> = guardians.into_iter().filter(|foe| foe.depth == depth).collect();
        // Those that are new to this depth come twice as often.
        foes.retain(|foe| foe.depth <= depth);
        foes.extend(foes.clone().into_iter().filter(|foe| foe.depth == depth && depth > 0));
        foes.shuffle(rng);
        let mut foes = foes.into_iter().cycle();

        let mut puzzles = [Lock, Duel];
        puzzles.shuffle(rng);
        // No step has two puzzles, and each room has two ways on, so a puzzle can always be passed by.
        let steps = [
            [Fight, Fight, Fight],
            [Fight, Fight, puzzles[0]],
            [Fight, Elite, Smithy],
            [Fight, Elite, puzzles[1]],
            [Fight, Smithy, if depth == 0 { Smithy } else { Elite }],
        ];
        let rooms = steps.map(|mut kinds| {
            kinds.shuffle(rng);
            let side_exits = [1, 2 * rng.random_range(0..2u32) as usize, 1];
            std::array::from_fn(|lane| Room {
                kind: kinds[lane],
                foe: foes.next().unwrap_or(guardians[0]),
                side_exit: side_exits[lane],
            })
        });
        Map { rooms, guardian: guardians.choose(rng).unwrap_or(&guardians[0]) }
    }

    /// The guardian's room is in every lane of the step after the last.
    pub fn room(&self, step: usize, lane: usize) -> Room {
        let guardian = Room { kind: RoomKind::Guardian, foe: self.guardian, side_exit: 1 };
        self.rooms.get(step).map_or(guardian, |rooms| rooms[lane])
    }

    /// The lanes that can be taken after `path`.
    pub fn exits(&self, path: &[usize]) -> Vec<usize> {
        match path.last() {
            None => (0..LANES).collect(),
            Some(_) if path.len() > STEPS => Vec::new(),
            Some(_) if path.len() == STEPS => vec![1],
            Some(&lane) => vec![lane, self.room(path.len() - 1, lane).side_exit],
        }
    }
}
