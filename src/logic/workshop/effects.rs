//! What stats do.

use super::{Blueprint, Workshop};
use crate::logic::chips::{Stat, Stats};
use crate::logic::gems::Loadout;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effects {
    pub score_percent: u32,
    pub extra_moves: u32,
    pub charge_percent: u32,
    /// The chance that a fragment won is one rarity better.
    pub luck_percent: u32,
}

impl Effects {
    pub const STAMINA_PER_MOVE: u32 = 90;

    fn of(stats: Stats) -> Effects {
        Effects {
            score_percent: stats[Stat::Power].div_ceil(12),
            extra_moves: stats[Stat::Stamina] / Effects::STAMINA_PER_MOVE,
            charge_percent: stats[Stat::Charge].div_ceil(10),
            luck_percent: stats[Stat::Luck].div_ceil(5),
        }
    }

    fn loadout(self, crafted: impl Iterator<Item = Blueprint>) -> Loadout {
        let Effects { score_percent, extra_moves, charge_percent, .. } = self;
        Loadout {
            tools: crafted.map(|blueprint| blueprint.0).collect(),
            score_percent,
            extra_moves,
            charge_percent,
        }
    }
}

/// Every tool, and every stat at its caps.
pub fn best_loadout() -> Loadout {
    Effects::of(Blueprint::all().map(Blueprint::caps).sum()).loadout(Blueprint::all())
}

impl Workshop {
    /// The stats of all full boards, each within its caps.
    pub fn stats(&self) -> Stats {
        let full = Blueprint::all().filter(|&blueprint| self.is_full(blueprint));
        full.map(|blueprint| self.totals(blueprint).capped(blueprint.caps())).sum()
    }

    pub fn effects(&self) -> Effects {
        Effects::of(self.stats())
    }

    pub fn loadout(&self) -> Loadout {
        self.effects().loadout(Blueprint::all().filter(|&blueprint| self.is_full(blueprint)))
    }
}
