//! What is remembered of a run that has ended.

use super::{Core, Foe, Relic, Run, Setup, Stage};

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub setup: Setup,
    /// The depth that the run reached, from 0.
    pub depth: u32,
    pub outcome: Outcome,
    pub core: Core,
    pub best_strike: Option<BestStrike>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won,
    BeatenBy(&'static Foe),
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BestStrike {
    pub relic: &'static Relic,
    pub damage: u32,
}

impl Record {
    pub fn of(run: &Run) -> Record {
        let outcome = match run.room() {
            _ if run.stage == (Stage::Ended { is_won: true }) => Outcome::Won,
            Some(room) if run.health == 0 => Outcome::BeatenBy(room.foe),
            _ => Outcome::Abandoned,
        };
        let mut core = Core { laws: Vec::new(), ..run.core.clone() };
        core.melt_loose();
        Record { setup: run.setup, depth: run.depth, outcome, core, best_strike: run.best_strike }
    }
}
