//! Turns the stats on the Workshop's boards into rivets for Quest's tools.

use super::{Blueprint, Workshop};
use crate::logic::chips::{Stat, Stats};
use crate::logic::gems::{Loadout, Rivet, Rivets, Tool};

/// The rivet that a stat sets.
pub fn rivet_of(stat: Stat) -> Rivet {
    Rivet::ALL[stat as usize]
}

/// The stat that sets a rivet.
pub fn stat_of(rivet: Rivet) -> Stat {
    Stat::ALL[rivet as usize]
}

impl Blueprint {
    /// The rivets whose marks `totals` reach.
    pub fn rivets_for(self, totals: Stats) -> Rivets {
        let reached = Stat::ALL.into_iter().filter(|&stat| totals[stat] >= self.marks()[stat]);
        Rivets::of(reached.map(rivet_of))
    }
}

/// A strong loadout: the three most expensive tools, each with three rivets.
pub fn best_loadout() -> Loadout {
    let mut loadout = Loadout { tools: vec![Tool::Keg, Tool::Magnet, Tool::Hourglass], ..Loadout::default() };
    for &tool in &loadout.tools {
        loadout.rivets[tool as usize] = Rivets::of([Rivet::Wide, Rivet::ExtraMove, Rivet::Thrifty]);
    }
    loadout
}

impl Workshop {
    pub fn rivets(&self, blueprint: Blueprint) -> Rivets {
        blueprint.rivets_for(self.totals(blueprint))
    }

    /// The carried tools whose boards are full, with their rivets.
    pub fn loadout(&self) -> Loadout {
        let mut loadout = Loadout { starts_charged: self.has_new_tool, ..Loadout::default() };
        for blueprint @ Blueprint(tool) in Blueprint::all() {
            if self.carried.contains(&tool) && self.is_full(blueprint) {
                loadout.tools.push(tool);
                loadout.rivets[tool as usize] = self.rivets(blueprint);
            }
        }
        loadout
    }
}
