//! Whose board is on the bench.

use crate::logic::chips::{Command, Event, Game, Placement, Puzzle, Refusal};
use crate::logic::commands::PuzzleCommand;
use crate::logic::history::History;
use crate::logic::profile::Profile;
use crate::logic::workshop::Blueprint;
use crate::scenes::Context;

#[derive(Clone, Copy)]
pub enum Owner {
    Puzzle(Puzzle),
    Blueprint(Blueprint),
}

impl Owner {
    pub fn game(self, profile: &Profile) -> Option<&Game> {
        if let Owner::Puzzle(puzzle) = self { profile.chips.game(puzzle) } else { None }
    }

    pub fn history(self, profile: &Profile) -> Option<&History<Vec<Placement>>> {
        match self {
            Owner::Puzzle(puzzle) => profile.chips.game(puzzle).map(|game| &game.history),
            Owner::Blueprint(blueprint) => profile.workshop.history(blueprint),
        }
    }

    pub fn placed(self, profile: &Profile) -> &[Placement] {
        match self {
            Owner::Puzzle(_) => self.history(profile).map_or(&[], |history| history.now()),
            Owner::Blueprint(blueprint) => &profile.workshop.packing(blueprint).placed,
        }
    }

    pub fn send(self, command: Command, context: &mut Context) -> Result<Vec<Event>, Refusal> {
        match self {
            Owner::Puzzle(puzzle) => context.player.send(puzzle, PuzzleCommand::Board(command)),
            Owner::Blueprint(blueprint) => context.player.send(blueprint, command),
        }
    }

    /// Hints are free in the Workshop.
    pub fn count_hint(self, context: &mut Context) {
        if let Owner::Puzzle(puzzle) = self {
            context.player.send(puzzle, PuzzleCommand::CountHint).ok();
        }
    }
}
