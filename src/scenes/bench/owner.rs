//! The owner of the board on the bench: a puzzle, a blueprint or an Expedition run. Each keeps its position
//! in a different part of the profile, and this file hides that difference from the bench.

use super::Complaint;
use crate::logic::chips::{Aim, Command, Detail, Event, Game, Level, Placement, Puzzle};
use crate::logic::commands::{PuzzleCommand, Venue};
use crate::logic::expedition;
use crate::logic::history::History;
use crate::logic::profile::Profile;
use crate::logic::workshop::Blueprint;
use crate::scenes::Context;
use crate::text::Text;

#[derive(Clone, Copy)]
pub enum Owner {
    Puzzle(Puzzle),
    Blueprint(Blueprint),
    /// The core of a run or a bout.
    Core(Venue),
}

impl Owner {
    /// Whether the board is an Expedition's core. A core need not be filled, and stays editable when it is
    /// full.
    pub fn is_core(self) -> bool {
        matches!(self, Owner::Core(_))
    }

    pub fn game(self, profile: &Profile) -> Option<&Game> {
        if let Owner::Puzzle(puzzle) = self { profile.chips.game(puzzle) } else { None }
    }

    pub fn can_undo(self, profile: &Profile) -> bool {
        match self.game(profile) {
            Some(game) => game.history.can_undo(),
            None => self.history(profile).is_some_and(History::can_undo),
        }
    }

    pub fn can_redo(self, profile: &Profile) -> bool {
        match self.game(profile) {
            Some(game) => game.history.can_redo(),
            None => self.history(profile).is_some_and(History::can_redo),
        }
    }

    /// The undo history of a board that holds only fragments. A puzzle has none here, because its game keeps
    /// a history that includes pencil marks.
    fn history(self, profile: &Profile) -> Option<&History<Vec<Placement>>> {
        match self {
            Owner::Puzzle(_) => None,
            Owner::Blueprint(blueprint) => profile.workshop.history(blueprint),
            Owner::Core(venue) => Some(&venue.core(profile)?.history),
        }
    }

    pub fn placed(self, profile: &Profile) -> &[Placement] {
        match self {
            Owner::Puzzle(_) => self.game(profile).map_or(&[], Game::placed),
            Owner::Core(_) => self.history(profile).map_or(&[], |history| history.now()),
            Owner::Blueprint(blueprint) => &profile.workshop.packing(blueprint).placed,
        }
    }

    pub(super) fn send(self, command: Command, context: &mut Context) -> Result<Vec<Event>, Complaint> {
        match self {
            Owner::Puzzle(puzzle) => Ok(context.player.send(puzzle, PuzzleCommand::Board(command))?),
            Owner::Blueprint(blueprint) => Ok(context.player.send(blueprint, command)?),
            Owner::Core(venue) => pack_core(venue, command, context),
        }
    }

    /// What hints should lead to. A blueprint has no best filling, because the player chooses its rivets.
    pub fn aim(self, level: &Level) -> Aim {
        if matches!(self, Owner::Puzzle(_)) && level.has_stats() { Aim::BestScore } else { Aim::AnyFilling }
    }

    /// Records that a hint was taken. Only a puzzle counts its hints; in the Workshop they are free.
    pub fn take_hint(self, detail: Detail, context: &mut Context) {
        if let Owner::Puzzle(puzzle) = self {
            context.player.send(puzzle, PuzzleCommand::TakeHint(detail)).ok();
        }
    }
}

fn pack_core(venue: Venue, command: Command, context: &mut Context) -> Result<Vec<Event>, Complaint> {
    let on_the_board = |event| if let expedition::Event::Packed(event) = event { Some(event) } else { None };
    match context.player.send(venue, expedition::Command::Pack(command)) {
        Ok(events) => Ok(events.into_iter().filter_map(on_the_board).collect()),
        Err(expedition::Refusal::Packing(refusal)) => Err(refusal.into()),
        Err(expedition::Refusal::TooManyStrikers) => Err(Text::TooManyStrikers.into()),
        Err(_) => Err(Text::NotNow.into()),
    }
}
