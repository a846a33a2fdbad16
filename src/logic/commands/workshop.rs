//! Commands to the Workshop: to one blueprint's board, to the stock, and to the tools.

use super::{Recipient, Recorded};
use crate::logic::chips::{self, Shape};
use crate::logic::gems::Tool;
use crate::logic::profile::Profile;
use crate::logic::workshop::{Blueprint, Owned, Refusal};

impl Recipient for Blueprint {
    type Command = chips::Command;
    type Event = chips::Event;
    type Refusal = chips::Refusal;

    fn apply(
        self,
        command: chips::Command,
        profile: &mut Profile,
    ) -> Result<Vec<chips::Event>, chips::Refusal> {
        profile.workshop.play(self, command)
    }
}

/// The Workshop's stock.
pub struct Fragments;

pub enum FragmentsCommand {
    /// Fuses three spare fragments, given by their places in the stock, into one of this shape.
    Fuse(Vec<usize>, Shape),
    /// Pays any rewards that are due, and reports every fragment that the player has not seen yet.
    Reveal,
}

/// A fragment that is new to the player.
pub struct Gained(pub Owned);

impl Recipient for Fragments {
    type Command = FragmentsCommand;
    type Event = Gained;
    type Refusal = Refusal;

    fn apply(self, command: FragmentsCommand, profile: &mut Profile) -> Result<Vec<Gained>, Refusal> {
        let gained = match command {
            FragmentsCommand::Fuse(inputs, shape) => vec![profile.workshop.fuse(&inputs, shape)?],
            FragmentsCommand::Reveal => {
                profile.pay_rewards();
                std::mem::take(&mut profile.workshop.unseen)
            }
        };
        Ok(gained.into_iter().map(Gained).collect())
    }
}

/// Which blueprints are open, and which tools go into Quest.
pub struct Tools;

pub enum ToolsCommand {
    Open(Blueprint),
    /// Adds a tool to those that go into Quest, or removes it.
    Toggle(Tool),
}

impl Recipient for Tools {
    type Command = ToolsCommand;
    type Event = Recorded;
    type Refusal = Refusal;

    fn apply(self, command: ToolsCommand, profile: &mut Profile) -> Result<Vec<Recorded>, Refusal> {
        match command {
            ToolsCommand::Open(blueprint) => profile.workshop.open(blueprint)?,
            ToolsCommand::Toggle(tool) => profile.workshop.toggle(tool),
        }
        Ok(vec![Recorded])
    }
}
