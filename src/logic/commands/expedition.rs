//! Commands to an Expedition: to the run, to its two boards of fragments, and to its fight.

use super::{Recipient, Recorded};
use crate::logic::expedition::{self, Report, Setup};
use crate::logic::profile::Profile;
use crate::logic::{chips, gems};

/// The player's Expedition, whether or not a run is under way.
pub struct Expedition;

pub enum ExpeditionCommand {
    /// Starts a run with a new seed, in place of any run under way.
    Start(Setup),
    /// Starts a run from a shared code, and keeps its seed.
    StartShared(Setup),
    Run(expedition::Command),
}

impl Recipient for Expedition {
    type Command = ExpeditionCommand;
    type Event = Recorded;
    type Refusal = expedition::Refusal;

    fn apply(
        self,
        command: ExpeditionCommand,
        profile: &mut Profile,
    ) -> Result<Vec<Recorded>, Self::Refusal> {
        match command {
            ExpeditionCommand::Start(setup) => {
                let seed = profile.take_seed();
                profile.expedition.start(Setup { seed, ..setup }, false);
            }
            ExpeditionCommand::StartShared(setup) => profile.expedition.start(setup, true),
            ExpeditionCommand::Run(command) => profile.expedition.apply(command)?,
        }
        Ok(vec![Recorded])
    }
}

/// The two boards of a run that take fragments.
#[derive(Clone, Copy, PartialEq)]
pub enum RunBoard {
    Core,
    Lock,
}

impl Recipient for RunBoard {
    type Command = chips::Command;
    type Event = chips::Event;
    type Refusal = chips::Refusal;

    fn apply(
        self,
        command: chips::Command,
        profile: &mut Profile,
    ) -> Result<Vec<chips::Event>, chips::Refusal> {
        let run = profile.expedition.run.as_mut().ok_or(chips::Refusal::NoGame)?;
        match self {
            RunBoard::Core => run.pack(command),
            RunBoard::Lock => run.pick_lock(command),
        }
    }
}

/// The fight that the run is in.
pub struct RunFight;

impl Recipient for RunFight {
    type Command = gems::Command;
    type Event = Report;
    type Refusal = gems::Refusal;

    fn apply(self, command: gems::Command, profile: &mut Profile) -> Result<Vec<Report>, gems::Refusal> {
        let run = profile.expedition.run.as_mut().ok_or(gems::Refusal::NoGame)?;
        let report = run.strike(command)?;
        Ok(vec![report])
    }
}
