//! The one way in which a scene changes the profile: it sends a command, and gets events or a named refusal.
//!
//! [`Profile::send`] takes a [`Recipient`], which says what part of the profile is meant, and a command for it.

mod chips;
mod expedition;
mod gems;
mod problem;
mod tictactoe;
mod workshop;

pub use chips::{Changed, OwnCommand, OwnPuzzles, PuzzleCommand};
pub use expedition::{Expedition, ExpeditionCommand, Forges, ForgesCommand, Venue};
pub use gems::ModeCommand;
pub use problem::{ProblemCommand, ProblemKey};
pub use tictactoe::{AnalysisBoard, TicTacToe};
pub use workshop::{Fragments, FragmentsCommand, Gained, Tools, ToolsCommand};

use super::profile::Profile;

/// A part of the profile that takes commands.
pub trait Recipient {
    type Command;
    type Event;
    type Refusal;

    /// A refused command changes nothing. A command that reports no events has changed nothing worth saving.
    fn apply(self, command: Self::Command, profile: &mut Profile) -> Result<Vec<Self::Event>, Self::Refusal>;
}

/// An event that says only that the profile has changed and should be saved.
pub struct Recorded;
