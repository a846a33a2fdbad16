//! A player's Expedition: the run under way, and what earlier runs have earned.

use std::collections::BTreeSet;

use super::{Command, Design, Event, RANKS, Refusal, Run, Setup};
use crate::logic::gems::Tool;
use crate::logic::workshop::{Blueprint, Workshop};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The run under way. A run that has ended stays here until the next begins.
    pub run: Option<Run>,
    /// The guardians beaten in all runs. Each pays a fragment for the Workshop.
    pub guardians: u32,
    /// The most guardians beaten in one run.
    pub deepest: u32,
    /// The highest rank that has been won, or 0.
    pub rank_won: u32,
    /// The ids of the relics and enemies in the Book.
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
        self.deepest >= design.guardians_needed
    }

    /// The tools that can be starting relics: the two that every player is lent, and all that are crafted.
    pub fn tools(workshop: &Workshop) -> Vec<Tool> {
        let lent = Setup::plain(0).tools;
        let is_owned = |tool: &Tool| lent.contains(tool) || workshop.packing(Blueprint(*tool)).crafted;
        Tool::ALL.into_iter().filter(is_owned).collect()
    }

    /// The set-up to offer for the next run, which is that of the last unless someone else chose it.
    pub fn next_setup(&self) -> Setup {
        self.run.as_ref().filter(|run| !run.is_shared).map_or(Setup::plain(0), |run| run.setup)
    }

    pub fn start(&mut self, setup: Setup, is_shared: bool) {
        self.run = Some(Run { is_shared, ..Run::new(setup) });
        self.note_meetings();
    }

    /// Passes a command to the run, and records what it earns.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let run = self.run.as_mut().ok_or(Refusal::NotNow)?;
        let events = run.apply(command)?;
        if !run.is_shared && events.contains(&Event::GuardianBeaten) {
            self.guardians = self.guardians.saturating_add(1);
            self.deepest = self.deepest.max(run.depth + 1);
        }
        if !run.is_shared && events.contains(&Event::Ended { is_won: true }) {
            self.rank_won = self.rank_won.max(run.setup.rank);
        }
        self.note_meetings();
        Ok(events)
    }

    fn note_meetings(&mut self) {
        let Some(run) = &self.run else { return };
        let mut ids: Vec<&str> = run.core.pieces.iter().map(|piece| piece.relic.id).collect();
        if let Some(fight) = run.fight() {
            ids.push(fight.battle.enemy.foe.id);
            ids.extend(fight.battle.floor.buried.iter().map(|buried| buried.relic.id));
        }
        for id in ids {
            self.met.insert(id.into());
        }
    }
}
