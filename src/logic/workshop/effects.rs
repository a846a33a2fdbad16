//! Turns the stats on the Workshop's full boards into bonuses for Quest and for rewards.

use super::{Blueprint, Workshop};
use crate::logic::chips::{Stat, Stats};
use crate::logic::gems::{Loadout, Tool};

/// How many points of each stat give one percent of its bonus.
const POWER_PER_PERCENT: u32 = 6;
const CHARGE_PER_PERCENT: u32 = 4;
const LUCK_PER_PERCENT: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effects {
    pub score_percent: u32,
    pub extra_moves: u32,
    pub charge_percent: u32,
    /// The chance that a fragment won is one rarity better.
    pub luck_percent: u32,
}

impl Effects {
    /// The stamina needed for this many extra moves. The first move is cheap, so that a new player notices the
    /// stat, and each further move costs more than the last.
    pub fn stamina_for(moves: u32) -> u32 {
        10 * moves * (moves + 1)
    }

    fn of(stats: Stats) -> Effects {
        let mut extra_moves = 0;
        while Effects::stamina_for(extra_moves + 1) <= stats[Stat::Stamina] {
            extra_moves += 1;
        }
        Effects {
            score_percent: stats[Stat::Power].div_ceil(POWER_PER_PERCENT),
            extra_moves,
            charge_percent: stats[Stat::Charge].div_ceil(CHARGE_PER_PERCENT),
            luck_percent: stats[Stat::Luck].div_ceil(LUCK_PER_PERCENT),
        }
    }

    fn loadout(self, tools: Vec<Tool>) -> Loadout {
        let Effects { score_percent, extra_moves, charge_percent, .. } = self;
        Loadout { tools, starts_charged: false, score_percent, extra_moves, charge_percent }
    }
}

/// The strongest loadout: the three most expensive tools, with every board's stats at their caps.
pub fn best_loadout() -> Loadout {
    let max_stats = Blueprint::all().map(Blueprint::caps).sum();
    Effects::of(max_stats).loadout(vec![Tool::Keg, Tool::Magnet, Tool::Hourglass])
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
        let is_usable = |&tool: &Tool| self.carried.contains(&tool) && self.is_full(Blueprint(tool));
        let tools = Tool::ALL.into_iter().filter(is_usable).collect();
        Loadout { starts_charged: self.has_new_tool, ..self.effects().loadout(tools) }
    }
}
