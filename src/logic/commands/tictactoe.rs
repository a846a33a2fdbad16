//! Commands to the games of tic-tac-toe, to their set-up, and to the analysis board.

use super::{Recipient, Recorded};
use crate::logic::profile::Profile;
use crate::logic::tictactoe::{Command, Event, Refusal, analysis};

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

pub struct AnalysisBoard;

impl Recipient for AnalysisBoard {
    type Command = analysis::Command;
    type Event = Recorded;
    type Refusal = analysis::Refusal;

    fn apply(
        self,
        command: analysis::Command,
        profile: &mut Profile,
    ) -> Result<Vec<Recorded>, analysis::Refusal> {
        profile.tictactoe.analysis.apply(command)?;
        Ok(vec![Recorded])
    }
}
