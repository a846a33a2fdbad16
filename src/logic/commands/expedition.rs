//! Commands to the player's Expedition.

use super::Recipient;
use crate::logic::expedition::{Command, Event, Refusal, Setup};
use crate::logic::profile::Profile;

/// The player's Expedition, whether or not a run is under way.
pub struct Expedition;

pub enum ExpeditionCommand {
    /// Starts a run with a new seed and the relics that the player has unlocked, in place of any run under way.
    Start(Setup),
    /// Starts the day's run or one from a code, and keeps its seed.
    StartShared(Setup),
    Run(Command),
}

impl Recipient for Expedition {
    type Command = ExpeditionCommand;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(self, command: ExpeditionCommand, profile: &mut Profile) -> Result<Vec<Event>, Refusal> {
        match command {
            ExpeditionCommand::Start(setup) => {
                let seed = profile.take_seed();
                let unlocks = profile.expedition.unlocks;
                profile.expedition.start(Setup { seed, unlocks, ..setup }, false);
            }
            ExpeditionCommand::StartShared(setup) => profile.expedition.start(setup, true),
            ExpeditionCommand::Run(command) => return profile.expedition.apply(command),
        }
        Ok(vec![Event::Began])
    }
}
