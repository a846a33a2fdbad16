//! A player's Expedition: the run under way, and what earlier ones have earned.

use std::collections::BTreeSet;

use super::{Command, Design, MAX_STAT, RANKS, Refusal, Run, Setup, Stage};
use crate::logic::chips::{Stat, Stats};
use crate::logic::gems::Tool;
use crate::logic::workshop::{Blueprint, Workshop};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The last stays until the next begins.
    pub run: Option<Run>,
    /// In all runs. Each pays a fragment.
    pub guardians: u32,
    /// The most guardians in one run.
    pub deepest: u32,
    /// The highest that has been won, or 0.
    pub rank_won: u32,
    /// The ids of the relics and enemies in the book.
    pub met: BTreeSet<String>,
}

impl Progress {
    pub fn under_way(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| !run.is_over())
    }

    pub fn highest_rank(&self) -> u32 {
        (self.rank_won + 1).min(RANKS)
    }

    pub fn has_earned(&self, design: &Design) -> bool {
        self.deepest >= design.price
    }

    /// Those that can go in the first or the second place: the one that is lent for it, and all that are crafted.
    pub fn tools(place: usize, workshop: &Workshop) -> Vec<Tool> {
        let lent = Setup::plain(0).tools[place];
        Tool::ALL
            .into_iter()
            .filter(|&tool| tool == lent || workshop.packing(Blueprint(tool)).crafted)
            .collect()
    }

    /// The stats worth bringing: none, and those of the strongest spare fragment in each stat.
    pub fn keepsakes(workshop: &Workshop) -> Vec<Stats> {
        let spares = workshop.stock.iter().zip(workshop.spares()).filter(|(_, is_spare)| *is_spare);
        let spares: Vec<Stats> = spares.map(|(owned, _)| owned.stats.capped(Stats([MAX_STAT; 4]))).collect();
        let mut choices = vec![Stats::default()];
        for stat in Stat::ALL {
            let best = spares.iter().copied().max_by_key(|stats| (stats[stat], stats.total()));
            choices.extend(best.filter(|best| best[stat] > 0 && !choices.contains(best)));
        }
        choices
    }

    /// The choices of the last run, as far as they are the player's to make.
    pub fn next_setup(&self, workshop: &Workshop) -> Setup {
        let last = self.run.as_ref().filter(|run| !run.is_shared).map_or(Setup::plain(0), |run| run.setup);
        let keepsakes = Progress::keepsakes(workshop);
        Setup {
            families: Tool::ALL.map(|tool| workshop.packing(Blueprint(tool)).crafted),
            stats: keepsakes.into_iter().find(|&stats| stats == last.stats).unwrap_or_default(),
            ..last
        }
    }

    pub fn start(&mut self, setup: Setup, is_shared: bool) {
        self.run = Some(Run { is_shared, ..Run::new(setup) });
        self.note_meetings();
    }

    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let run = self.run.as_mut().ok_or(Refusal::NotNow)?;
        let beaten_before = run.guardians_beaten();
        run.apply(command)?;
        if !run.is_shared {
            self.guardians = self.guardians.saturating_add(run.guardians_beaten() - beaten_before);
            self.deepest = self.deepest.max(run.guardians_beaten());
            if run.stage == (Stage::Ended { is_won: true }) {
                self.rank_won = self.rank_won.max(run.setup.rank);
            }
        }
        self.note_meetings();
        Ok(())
    }

    fn note_meetings(&mut self) {
        let Some(run) = &self.run else { return };
        let relics = run.core.pieces.iter().map(|piece| &piece.relic.id);
        for id in relics.chain(run.fight().map(|fight| &fight.battle().enemy.foe.id)) {
            self.met.insert(id.clone());
        }
    }
}
