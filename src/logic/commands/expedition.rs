//! Commands to the player's Expedition, and to the bouts that are played by its rules.

use super::{Recipient, Recorded};
use crate::logic::expedition::{Bout, Command, Core, Event, Fight, Refusal, Setup, first_fight};
use crate::logic::forge::{Forge, Later, Par};
use crate::logic::profile::Profile;
use crate::logic::today::Challenge;

/// The player's Expedition, whether or not a run is under way.
pub struct Expedition;

pub enum ExpeditionCommand {
    /// Starts a run with a new seed and the relics that the player has unlocked, in place of any run under way.
    Start(Setup),
    /// Starts the day's run or one from a code, and keeps its seed.
    StartShared(Setup),
    /// Begins the first fight, unless it is under way.
    OpenFirstFight,
}

impl Recipient for Expedition {
    type Command = ExpeditionCommand;
    type Event = Recorded;
    type Refusal = Refusal;

    fn apply(self, command: ExpeditionCommand, profile: &mut Profile) -> Result<Vec<Recorded>, Refusal> {
        match command {
            ExpeditionCommand::Start(setup) => start_run(setup, profile),
            ExpeditionCommand::StartShared(setup) => profile.expedition.start(setup, true),
            ExpeditionCommand::OpenFirstFight => {
                profile.expedition.first_fight.get_or_insert_with(first_fight::begin);
            }
        }
        Ok(vec![Recorded])
    }
}

fn start_run(setup: Setup, profile: &mut Profile) {
    let seed = profile.take_seed();
    let unlocks = profile.expedition.unlocks;
    profile.expedition.start(Setup { seed, unlocks, ..setup }, false);
}

/// A place where the player digs, packs and strikes. All of them take the commands of a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Venue {
    Run,
    FirstFight,
    Forge(Forge),
}

impl Venue {
    pub fn bout(self, profile: &Profile) -> Option<&Bout> {
        match self {
            Venue::Run => None,
            Venue::FirstFight => profile.expedition.first_fight.as_ref(),
            Venue::Forge(forge) => profile.today.forges.get(forge)?.bout(),
        }
    }

    pub fn core(self, profile: &Profile) -> Option<&Core> {
        match self {
            Venue::Run => Some(&profile.expedition.run.as_ref()?.core),
            _ => Some(&self.bout(profile)?.core),
        }
    }

    pub fn fight(self, profile: &Profile) -> Option<&Fight> {
        match self {
            Venue::Run => profile.expedition.run.as_ref()?.fight(),
            _ => Some(&self.bout(profile)?.fight),
        }
    }
}

impl Recipient for Venue {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(self, command: Command, profile: &mut Profile) -> Result<Vec<Event>, Refusal> {
        match self {
            Venue::Run => profile.expedition.apply(command),
            Venue::FirstFight => play_first_fight(command, profile),
            Venue::Forge(forge) => {
                let bout = profile.today.forges.get_mut(forge).and_then(|attempt| attempt.bout_mut());
                bout.ok_or(Refusal::NotNow)?.apply(command)
            }
        }
    }
}

/// Going on from a win, or giving the fight up, leads into a run.
fn play_first_fight(command: Command, profile: &mut Profile) -> Result<Vec<Event>, Refusal> {
    let bout = profile.expedition.first_fight.as_mut().ok_or(Refusal::NotNow)?;
    let is_leaving = command == Command::Abandon || (command == Command::GoOn && bout.is_over());
    if !is_leaving {
        return bout.apply(command);
    }
    let packed = bout.core.kit().laid;
    profile.expedition.first_fight = None;
    if profile.expedition.under_way().is_none() {
        start_run(Setup::plain(0), profile);
        if let (Some(run), [laid]) = (&mut profile.expedition.run, &packed[..]) {
            run.core.pack_like(*laid);
        }
    }
    Ok(vec![Event::MovedOn])
}

/// The daily forges.
pub struct Forges;

pub enum ForgesCommand {
    /// Begins a bout in the forge that has this par, or goes on with the one that the player has left. The bout
    /// counts if the day has no result yet.
    Play(Par),
    /// Lets the bot play its line again. It is refused until the player has a result, since it gives much away.
    Watch(Par),
}

impl Recipient for Forges {
    type Command = ForgesCommand;
    type Event = Recorded;
    type Refusal = Refusal;

    fn apply(self, command: ForgesCommand, profile: &mut Profile) -> Result<Vec<Recorded>, Refusal> {
        let (ForgesCommand::Play(par) | ForgesCommand::Watch(par)) = command;
        let is_by_bot = matches!(command, ForgesCommand::Watch(_));
        let forge = par.forge();
        let has_result = profile.today.outcome(forge.day(), Challenge::Forge).is_some();
        if is_by_bot && !has_result {
            return Err(Refusal::NotNow);
        }
        let attempt = profile.today.forges.open(par);
        if has_result {
            attempt.later.take_if(|later| is_by_bot || later.is_by_bot || later.bout.is_over());
            attempt.later.get_or_insert_with(|| Later { bout: forge.begin(), is_by_bot });
        } else {
            attempt.first.get_or_insert_with(|| forge.begin());
        }
        Ok(vec![Recorded])
    }
}
