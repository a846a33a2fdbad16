//! What stats do.

use super::{Blueprint, Workshop};
use crate::logic::chips::{Stat, Stats};
use crate::logic::gems::{Loadout, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effects {
    pub score_percent: u32,
    pub extra_moves: u32,
    pub charge_percent: u32,
    /// The chance that a fragment won is one rarity better.
    pub luck_percent: u32,
}

impl Effects {
    /// The first comes early, so that it is felt, and each is dearer than the last.
    pub fn stamina_for(moves: u32) -> u32 {
        10 * moves * (moves + 1)
    }

    fn of(stats: Stats) -> Effects {
        Effects {
            score_percent: stats[Stat::Power].div_ceil(6),
            extra_moves: (1..)
                .take_while(|&moves| Effects::stamina_for(moves) <= stats[Stat::Stamina])
                .count() as u32,
            charge_percent: stats[Stat::Charge].div_ceil(4),
            luck_percent: stats[Stat::Luck].div_ceil(4),
        }
    }

    fn loadout(self, tools: Vec<Tool>) -> Loadout {
        let Effects { score_percent, extra_moves, charge_percent, .. } = self;
        Loadout { tools, starts_charged: false, score_percent, extra_moves, charge_percent }
    }
}

/// The three dearest tools, and every stat at its caps.
pub fn best_loadout() -> Loadout {
    Effects::of(Blueprint::all().map(Blueprint::caps).sum()).loadout(vec![
        Tool::Keg,
        Tool::Magnet,
        Tool::Hourglass,
    ])
}

/// About the strongest fragment that can be brought on an Expedition.
pub fn best_keepsake() -> Stats {
    Stats([24, 16, 0, 0])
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
        let goes = |&tool: &Tool| self.carried.contains(&tool) && self.is_full(Blueprint(tool));
        let tools = Tool::ALL.into_iter().filter(goes).collect();
        Loadout { starts_charged: self.has_new_tool, ..self.effects().loadout(tools) }
    }
}
