//! The map of one depth: four steps with up to three rooms each, and then a guardian.

use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Foe, Kind, Piece, Relic, Setup, loot, table};
use crate::logic::rng::{Rng, named_seed, seeded};

pub const DEPTHS: u32 = 3;
/// The steps before the guardian.
pub const STEPS: usize = 4;
pub const LANES: usize = 3;
const MIDDLE_LANE: usize = 1;

static PLANS: LazyLock<Vec<Plan>> =
    LazyLock::new(|| table::rows(include_str!(concat!(env!("OUT_DIR"), "/expedition/maps.tsv")), Plan::read));

/// The shape of a map, which is a row of maps.tsv.
struct Plan {
    kinds: [[Option<RoomKind>; LANES]; STEPS],
    /// The first depth that may have this shape, from 0.
    from_depth: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomKind {
    Fight,
    Elite,
    Smithy,
    Campfire,
    Bargain,
    Guardian,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub kind: RoomKind,
    /// The enemy, which matters only if the room holds a fight.
    pub foe: &'static Foe,
    /// One of the relics that are buried there, which the map shows.
    pub relic: Option<&'static Relic>,
}

/// Each room leads to the rooms of the next step that are at most one lane away.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub rooms: [[Option<Room>; LANES]; STEPS],
    pub guardian: Room,
}

impl RoomKind {
    pub const ALL: [RoomKind; 6] = [
        RoomKind::Fight,
        RoomKind::Elite,
        RoomKind::Smithy,
        RoomKind::Campfire,
        RoomKind::Bargain,
        RoomKind::Guardian,
    ];
    pub const KEYWORDS: &[&str] = &["fight", "elite", "smithy", "campfire", "bargain", "guardian"];

    pub fn is_fight(self) -> bool {
        matches!(self, RoomKind::Fight | RoomKind::Elite | RoomKind::Guardian)
    }

    /// The ore that winning the room's fight pays.
    pub fn ore(self) -> u32 {
        match self {
            RoomKind::Fight => 2,
            RoomKind::Elite | RoomKind::Guardian => 6,
            RoomKind::Smithy | RoomKind::Campfire | RoomKind::Bargain => 0,
        }
    }
}

impl Plan {
    fn read([picture, from_depth]: [&'static str; 2]) -> Option<Plan> {
        let mut kinds = [[None; LANES]; STEPS];
        for (step, row) in picture.split('/').enumerate() {
            for (lane, letter) in row.chars().enumerate().filter(|&(_, letter)| letter != '.') {
                let kind = RoomKind::KEYWORDS.iter().position(|keyword| keyword.starts_with(letter))?;
                *kinds.get_mut(step)?.get_mut(lane)? = Some(RoomKind::ALL[kind]);
            }
        }
        Some(Plan { kinds, from_depth: from_depth.parse::<u32>().ok()?.checked_sub(1)? })
    }

    /// The plan of one depth of a run. No two depths of a run have the same.
    fn of(seed: u32, depth: u32) -> &'static Plan {
        let mut plans: Vec<&Plan> = PLANS.iter().collect();
        plans.shuffle(&mut seeded(named_seed(seed, "plans"), 0));
        let first = plans.iter().position(|plan| plan.from_depth == 0).unwrap_or(0);
        plans.swap(0, first);
        plans[depth as usize]
    }
}

/// Deals out the enemies and the shown relics of one map.
struct Dealer {
    rng: Rng,
    foes: Vec<&'static Foe>,
    /// The relics that may be shown. One that has been shown goes to the back.
    relics: Vec<&'static Relic>,
}

impl Dealer {
    /// Deals a foe that is not among `just_met`, so that no path meets the same foe twice in a row.
    fn foe(&mut self, just_met: &[&Foe]) -> &'static Foe {
        let foe = self.foes.remove(self.foes.iter().position(|foe| !just_met.contains(foe)).unwrap_or(0));
        self.foes.push(foe);
        foe
    }

    fn relic(&mut self, room: RoomKind) -> Option<&'static Relic> {
        let kind = match room {
            RoomKind::Fight if self.rng.random() => Kind::Striker,
            RoomKind::Fight => Kind::Charm,
            RoomKind::Elite | RoomKind::Guardian => Kind::Keystone,
            _ => return None,
        };
        let relic = self.relics.remove(self.relics.iter().position(|relic| relic.kind() == kind)?);
        self.relics.push(relic);
        Some(relic)
    }
}

impl Map {
    /// Draws the map of a depth. It shows no relic that is among `held`.
    pub fn draw(setup: &Setup, depth: u32, held: &[Piece]) -> Map {
        let mut rng = seeded(named_seed(setup.seed, "map"), depth);
        let (guardians, mut foes): (Vec<&Foe>, Vec<&Foe>) =
            Foe::all().iter().filter(|foe| foe.depth == depth).partition(|foe| foe.is_guardian());
        let guardian = *guardians.choose(&mut rng).unwrap_or(&guardians[0]);
        // The first step gets the foes that the table lists first, which are the simplest.
        foes[..LANES].shuffle(&mut rng);
        let mut relics = loot::finds(setup, held);
        relics.shuffle(&mut rng);
        let is_mirrored: bool = rng.random();
        let mut dealer = Dealer { rng, foes, relics };

        // The run ends with the last guardian, so a prize would be of no use.
        let prize = if depth + 1 < DEPTHS { dealer.relic(RoomKind::Guardian) } else { None };
        let guardian = Room { kind: RoomKind::Guardian, foe: guardian, relic: prize };
        let mut map = Map { rooms: [[None; LANES]; STEPS], guardian };
        for (step, mut kinds) in Plan::of(setup.seed, depth).kinds.into_iter().enumerate() {
            if is_mirrored {
                kinds.reverse();
            }
            for (lane, kind) in kinds.into_iter().enumerate() {
                let Some(kind) = kind else { continue };
                let foe =
                    if kind.is_fight() { dealer.foe(&map.foes_before(step, lane)) } else { guardian.foe };
                map.rooms[step][lane] = Some(Room { kind, foe, relic: dealer.relic(kind) });
            }
        }
        map
    }

    /// The foes of the rooms that lead to this one.
    fn foes_before(&self, step: usize, lane: usize) -> Vec<&'static Foe> {
        let Some(before) = step.checked_sub(1) else { return Vec::new() };
        let lanes = (0..LANES).filter(|from| from.abs_diff(lane) <= 1);
        lanes.filter_map(|from| self.room(before, from)).map(|room| room.foe).collect()
    }

    /// The guardian's room is in the middle of the step after the last.
    pub fn room(&self, step: usize, lane: usize) -> Option<Room> {
        if (step, lane) == (STEPS, MIDDLE_LANE) {
            Some(self.guardian)
        } else {
            *self.rooms.get(step)?.get(lane)?
        }
    }

    /// The lanes that can be taken after `path`.
    pub fn exits(&self, path: &[usize]) -> Vec<usize> {
        let is_near = |lane: usize| path.last().is_none_or(|last| last.abs_diff(lane) <= 1);
        (0..LANES).filter(|&lane| is_near(lane) && self.room(path.len(), lane).is_some()).collect()
    }

    /// Whether every way on from `path` reaches the guardian.
    pub fn leads_to_guardian(&self, path: &[usize]) -> bool {
        let exits = self.exits(path);
        path.len() > STEPS
            || !exits.is_empty()
                && exits.iter().all(|&lane| self.leads_to_guardian(&[path, &[lane]].concat()))
    }

    /// A path of `steps` rooms that always takes the first exit.
    pub fn first_path(&self, steps: usize) -> Vec<usize> {
        let mut path = Vec::new();
        for _ in 0..steps {
            path.extend(self.exits(&path).first());
        }
        path
    }
}
