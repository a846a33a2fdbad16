//! Commands to the game of Gems in one mode.

use super::Recipient;
use crate::logic::gems::modes::quest::Quest;
use crate::logic::gems::{Command, Event, Mode, Refusal};
use crate::logic::profile::Profile;

pub enum ModeCommand {
    /// Resumes the saved game, or deals a new one.
    Open,
    Restart,
    Play(Command),
    /// The player has gone to another screen.
    Leave,
}

impl Recipient for Mode {
    type Command = ModeCommand;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(self, command: ModeCommand, profile: &mut Profile) -> Result<Vec<Event>, Refusal> {
        match command {
            ModeCommand::Play(command) => return play(self, command, profile),
            ModeCommand::Open => profile.open_gems(self),
            ModeCommand::Restart => profile.start_gems(self),
            ModeCommand::Leave => {
                profile.gems.drop_finished();
                profile.drop_unplayed_dailies();
            }
        }
        Ok(vec![Event::Recorded])
    }
}

fn play(mode: Mode, command: Command, profile: &mut Profile) -> Result<Vec<Event>, Refusal> {
    let events = profile.gems.play(mode, command)?;
    // A new tool comes with a full charge for one level, and the first move in that level uses the gift up.
    let quest = profile.gems.game(mode).and_then(|game| game.rules_of::<Quest>());
    if !events.is_empty() && quest.is_some_and(|quest| quest.loadout.starts_charged) {
        profile.workshop.has_new_tool = false;
    }
    Ok(events)
}
