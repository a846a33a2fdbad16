//! Commands to the games of tic-tac-toe, and to their set-up.

use super::Recipient;
use crate::logic::profile::Profile;
use crate::logic::tictactoe::{Command, Event, Refusal};

/// The player's games of tic-tac-toe.
pub struct TicTacToe;

impl Recipient for TicTacToe {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(self, command: Command, profile: &mut Profile) -> Result<Vec<Event>, Refusal> {
        profile.tictactoe.apply(command)
    }
}
