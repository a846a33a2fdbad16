//! All that is chosen before a run, which is also all that its code holds.

use std::sync::LazyLock;

use super::{Relic, RoomKind, table};
use crate::logic::chips::{Cells, Stat, Stats};
use crate::logic::gems::Tool;
use crate::logic::grid::pos;

pub const RANKS: u32 = 8;
/// More than any fragment that can be won has.
pub const MAX_STAT: u32 = 63;

static DESIGNS: LazyLock<Vec<Design>> = LazyLock::new(|| {
    table::rows(include_str!(concat!(env!("OUT_DIR"), "/expedition/cores.tsv")), Design::read)
});

/// A core to start with.
#[derive(Debug)]
pub struct Design {
    /// In English.
    pub name: &'static str,
    pub sockets: Cells,
    pub health: u32,
    /// The guardians that one run must have beaten.
    pub price: u32,
}

impl Design {
    pub fn all() -> &'static [Design] {
        &DESIGNS
    }

    fn read([name, picture, health, price]: [&'static str; 4]) -> Option<Design> {
        // It starts clear of the frame's edge, so that it can grow on every side.
        let sockets = Cells::from_picture(picture).shifted(pos(1, 1));
        Some(Design { name, sockets, health: health.parse().ok()?, price: price.parse().ok()? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub seed: u32,
    /// From 1. Each has the rules of those below it.
    pub rank: u32,
    pub design: usize,
    /// The second is carried only by a full core.
    pub tools: [Tool; 2],
    /// For each tool, whether its family of relics is in the caves.
    pub families: [bool; 8],
    /// Those of the fragment that was brought.
    pub stats: Stats,
}

impl Setup {
    /// What an empty save starts with.
    pub fn plain(seed: u32) -> Setup {
        let tools = [Tool::Hammer, Tool::Keg];
        Setup { seed, rank: 1, design: 0, tools, families: [false; 8], stats: Stats::default() }
    }

    pub fn has_in_pool(&self, relic: &Relic) -> bool {
        relic.rarity.is_some() && relic.family.is_none_or(|tool| self.families[tool as usize])
    }

    pub fn damage_percent(&self) -> u32 {
        self.stats[Stat::Power].div_ceil(2)
    }

    pub fn extra_health(&self) -> u32 {
        self.stats[Stat::Stamina].div_ceil(3)
    }

    pub fn first_charge(&self) -> u32 {
        self.stats[Stat::Charge]
    }

    /// The chance that an offer is one rarity better.
    pub fn luck_percent(&self) -> u32 {
        self.stats[Stat::Luck]
    }

    /// `value` from `rank` up, and else `usual`.
    fn at_rank(&self, rank: u32, value: u32, usual: u32) -> u32 {
        if self.rank >= rank { value } else { usual }
    }

    pub fn enemy_health_percent(&self, room: RoomKind) -> u32 {
        match room {
            RoomKind::Guardian => self.at_rank(2, 150, 100),
            _ => self.at_rank(6, 150, 100),
        }
    }

    /// What a smithy heals, of full health.
    pub fn healing_percent(&self) -> u32 {
        self.at_rank(3, 25, 40)
    }

    /// What the rest after a guardian heals.
    pub fn rest_percent(&self) -> u32 {
        self.at_rank(3, 30, 60)
    }

    pub fn enemy_might_percent(&self) -> u32 {
        self.at_rank(4, 140, 100)
    }

    pub fn first_slag(&self) -> u32 {
        self.at_rank(5, 3, 0)
    }

    pub fn full_health(&self) -> u32 {
        Design::all()[self.design].health + self.extra_health() - self.at_rank(7, 15, 0)
    }

    pub fn offers(&self) -> u32 {
        self.at_rank(8, 2, 3)
    }
}
