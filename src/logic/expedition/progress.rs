//! A player's Expedition: the run under way, and what earlier runs have earned.

use crate::logic::id_set::IdSet;

use super::{Bout, Command, Design, Event, RANKS, Record, Refusal, Run, Setup, UNLOCKS};
use crate::logic::gems::Tool;
use crate::logic::workshop::{Blueprint, Workshop};

/// How many ended runs are remembered.
pub const KEPT_RUNS: usize = 20;

/// Something that a run opens for later runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reward {
    /// The relics that this many finished runs unlock.
    Relics(u32),
    /// The design with this index.
    Core(usize),
    Rank(u32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The run under way. A run that has ended stays here until the next begins.
    pub run: Option<Run>,
    /// The set fight that leads into a first run, while it is under way.
    pub first_fight: Option<Bout>,
    /// The guardians beaten in all runs. Each pays a fragment for the Workshop.
    pub guardians: u32,
    /// The most guardians beaten in one run.
    pub deepest: u32,
    /// The highest rank that has been won, or 0.
    pub rank_won: u32,
    /// The ids of the relics and enemies in the Book.
    pub met: IdSet,
    /// The finished runs that have unlocked relics, up to [`UNLOCKS`].
    pub unlocks: u32,
    /// The ids of the designs that feats have earned.
    pub cores: IdSet,
    /// What the latest run has earned.
    pub news: Vec<Reward>,
    /// The runs that have ended, newest first.
    pub records: Vec<Record>,
}

impl Progress {
    pub fn under_way(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| !run.is_over())
    }

    pub fn highest_rank(&self) -> u32 {
        (self.rank_won + 1).min(RANKS)
    }

    pub fn has_earned(&self, design: &Design) -> bool {
        design.feat.is_none() || self.cores.contains(design.id)
    }

    /// The reward that is nearest to hand, if any is left.
    pub fn next_reward(&self) -> Option<Reward> {
        if self.unlocks < UNLOCKS {
            Some(Reward::Relics(self.unlocks + 1))
        } else if let Some(design) = Design::all().iter().position(|design| !self.has_earned(design)) {
            Some(Reward::Core(design))
        } else if self.highest_rank() < RANKS {
            Some(Reward::Rank(self.highest_rank() + 1))
        } else {
            None
        }
    }

    /// The tools that can be starting relics, which are those that have been crafted.
    pub fn tools(workshop: &Workshop) -> Vec<Tool> {
        Tool::ALL.into_iter().filter(|&tool| workshop.packing(Blueprint(tool)).crafted).collect()
    }

    /// The set-up to offer for the next run, which is that of the last unless someone else chose it.
    pub fn next_setup(&self) -> Setup {
        self.run.as_ref().filter(|run| !run.is_shared).map_or(Setup::plain(0), |run| run.setup)
    }

    pub fn start(&mut self, setup: Setup, is_shared: bool) {
        // A run that is replaced has no ending of its own, so its news waits for the next one.
        if self.apply(Command::Abandon).is_err() {
            self.news.clear();
        }
        self.run = Some(Run { is_shared, ..Run::new(setup) });
        self.note_meetings();
    }

    /// Passes a command to the run, and records what it earns.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let run = self.run.as_mut().ok_or(Refusal::NotNow)?;
        let events = run.apply(command)?;
        if run.is_over() {
            self.records.insert(0, Record::of(run));
            self.records.truncate(KEPT_RUNS);
        }
        self.note_earnings(&events);
        self.note_meetings();
        Ok(events)
    }

    fn note_earnings(&mut self, events: &[Event]) {
        let Some(run) = self.run.as_ref().filter(|run| !run.is_shared) else { return };
        if events.iter().any(Event::is_guardian_beaten) {
            self.guardians = self.guardians.saturating_add(1);
            self.deepest = self.deepest.max(run.depth + 1);
        }
        for (index, design) in Design::all().iter().enumerate() {
            if design.feat.is_some_and(|feat| feat.is_done(run, events)) && self.cores.insert(design.id) {
                self.news.push(Reward::Core(index));
            }
        }
        // A run that is given up in its first room has not been played.
        let has_been_played = run.health == 0 || run.depth > 0 || run.path.len() > 1;
        if run.is_over() && has_been_played && self.unlocks < UNLOCKS {
            self.unlocks += 1;
            self.news.push(Reward::Relics(self.unlocks));
        }
        let is_won = events.iter().any(|event| matches!(event, Event::Ended { is_won: true }));
        if is_won && run.setup.rank > self.rank_won {
            self.rank_won = run.setup.rank;
            if self.rank_won < RANKS {
                self.news.push(Reward::Rank(self.rank_won + 1));
            }
        }
    }

    fn note_meetings(&mut self) {
        let Some(run) = &self.run else { return };
        let mut ids: Vec<&str> = run.core.pieces.iter().map(|piece| piece.relic.id).collect();
        if let Some(fight) = run.fight() {
            ids.push(fight.battle.enemy.foe.id);
            ids.extend(fight.battle.floor.buried.iter().map(|buried| buried.relic.id));
        }
        for id in ids {
            self.met.insert(id);
        }
    }
}
