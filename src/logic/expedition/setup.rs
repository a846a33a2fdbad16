//! Everything that is chosen before a run, which is also everything that its code holds.

use std::sync::LazyLock;

use super::{RoomKind, table};
use crate::logic::chips::Cells;
use crate::logic::day::Day;
use crate::logic::gems::Tool;
use crate::logic::grid::pos;
use crate::logic::rng::named_seed;

pub const RANKS: u32 = 8;

// The rank at which each of the harder rules begins. A rank keeps the rules of those below it.
const TOUGH_GUARDIANS: u32 = 2;
const POOR_HEALING: u32 = 3;
const HARD_HITS: u32 = 4;
const SLAG_AT_THE_START: u32 = 5;
const TOUGH_ENEMIES: u32 = 6;
const LOW_HEALTH: u32 = 7;
const FEW_RELICS: u32 = 8;

static DESIGNS: LazyLock<Vec<Design>> = LazyLock::new(|| {
    table::rows(include_str!(concat!(env!("OUT_DIR"), "/expedition/cores.tsv")), Design::read)
});

/// A core to start with, which is a row of cores.tsv.
#[derive(Debug)]
pub struct Design {
    /// The English name, which is also the key for its translations.
    pub name: &'static str,
    pub sockets: Cells,
    pub health: u32,
    /// The design is earned by beating this many guardians in one run.
    pub guardians_needed: u32,
}

impl Design {
    pub fn all() -> &'static [Design] {
        &DESIGNS
    }

    fn read([name, picture, health, guardians]: [&'static str; 4]) -> Option<Design> {
        // The core starts clear of the frame's edge, so that it can grow on every side.
        let sockets = Cells::from_picture(picture).shifted(pos(1, 1));
        Some(Design {
            name,
            sockets,
            health: health.parse().ok()?,
            guardians_needed: guardians.parse().ok()?,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub seed: u32,
    /// The difficulty, from 1.
    pub rank: u32,
    /// An index into [`Design::all`].
    pub design: usize,
    /// The two starting relics.
    pub tools: [Tool; 2],
}

impl Setup {
    /// The set-up that a new player has.
    pub fn plain(seed: u32) -> Setup {
        Setup { seed, rank: 1, design: 0, tools: [Tool::Hammer, Tool::Keg] }
    }

    /// The run that is the same for everyone on `day`. Its core and its relics change from day to day.
    pub fn daily(day: Day) -> Setup {
        let draw = |name: &str, choices: usize| named_seed(day.0, name) as usize % choices;
        let first = draw("first tool", Tool::ALL.len());
        let second = (first + 1 + draw("second tool", Tool::ALL.len() - 1)) % Tool::ALL.len();
        Setup {
            design: draw("core", Design::all().len()),
            tools: [Tool::ALL[first], Tool::ALL[second]],
            ..Setup::plain(named_seed(day.0, "expedition"))
        }
    }

    pub fn full_health(&self) -> u32 {
        let health = Design::all()[self.design].health;
        if self.rank >= LOW_HEALTH { health - 8 } else { health }
    }

    /// An enemy's health in this kind of room, as a percentage of the number in its table.
    pub fn enemy_health_percent(&self, room: RoomKind) -> u32 {
        let usual = if room == RoomKind::Elite { 130 } else { 100 };
        let tough_from = if room == RoomKind::Guardian { TOUGH_GUARDIANS } else { TOUGH_ENEMIES };
        if self.rank >= tough_from { usual + 25 } else { usual }
    }

    /// What is added to each of an enemy's hits from the start of a fight.
    pub fn enemy_might(&self, room: RoomKind) -> u32 {
        let usual = if room == RoomKind::Elite { 2 } else { 0 };
        if self.rank >= HARD_HITS { usual + 2 } else { usual }
    }

    /// The health that a rest gives back, at a campfire or after a guardian.
    pub fn rest_healing(&self) -> u32 {
        if self.rank >= POOR_HEALING { 10 } else { 15 }
    }

    pub fn first_slag(&self) -> u32 {
        if self.rank >= SLAG_AT_THE_START { 3 } else { 0 }
    }

    /// How many relics lie under a fight that is not a guardian's.
    pub fn buried_relics(&self) -> usize {
        if self.rank >= FEW_RELICS { 2 } else { 3 }
    }
}
