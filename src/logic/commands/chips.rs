//! Commands to a game of Chips, and to the puzzles that the player has made.

use super::Recipient;
use crate::logic::chips::{Command, Detail, Edge, Event, Level, LibraryRefusal, ProvedBest, Puzzle, Refusal};
use crate::logic::profile::Profile;

pub enum PuzzleCommand {
    /// Resumes the saved game, or starts one on a shipped level or on a puzzle of the player's own.
    Open,
    /// Resumes the saved game, or starts one on this level, which was generated or received.
    OpenWith(Box<Level>),
    Board(Command),
    TakeHint(Detail),
    /// Adds this many milliseconds to the game's clock.
    PassTime(u32),
    /// Changes the pencil mark on this edge to the next kind.
    Pencil(Edge),
    /// Gives a full board its stars, now that the best score is proved.
    RateAgainst(ProvedBest),
    /// Forgets the saved game.
    Discard,
    /// The player has gone to another screen.
    Leave,
}

impl Recipient for Puzzle {
    type Command = PuzzleCommand;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(self, command: PuzzleCommand, profile: &mut Profile) -> Result<Vec<Event>, Refusal> {
        let progress = &mut profile.chips;
        match command {
            PuzzleCommand::Board(command) => return progress.play(self, command),
            PuzzleCommand::PassTime(milliseconds) => return progress.pass_time(self, milliseconds),
            PuzzleCommand::Open => {
                let level = progress.level_of(self).ok_or(Refusal::NoGame)?;
                progress.open(self, level);
            }
            PuzzleCommand::OpenWith(level) => progress.open(self, *level),
            PuzzleCommand::TakeHint(detail) => progress.take_hint(self, detail)?,
            PuzzleCommand::Pencil(edge) => progress.pencil(self, edge)?,
            PuzzleCommand::RateAgainst(best) => progress.record(self, Some(best.score())),
            PuzzleCommand::Discard => progress.forget(self),
            PuzzleCommand::Leave => profile.drop_unplayed_dailies(),
        }
        Ok(vec![Event::Recorded])
    }
}

/// The puzzles that the player has made.
pub struct OwnPuzzles;

/// `Update` and `Delete` name their puzzle by its id.
pub enum OwnCommand {
    Add(Box<Level>),
    /// The list holds the puzzle's undo steps, oldest first, and ends with the puzzle as it is now.
    Update(u32, Vec<Level>),
    Delete(u32),
}

/// The id of the puzzle that a command has changed.
pub struct Changed(pub u32);

impl Recipient for OwnPuzzles {
    type Command = OwnCommand;
    type Event = Changed;
    type Refusal = LibraryRefusal;

    fn apply(self, command: OwnCommand, profile: &mut Profile) -> Result<Vec<Changed>, LibraryRefusal> {
        let id = match command {
            OwnCommand::Add(level) => profile.chips.add_own(*level)?,
            OwnCommand::Update(id, drafts) => {
                profile.chips.update_own(id, drafts)?;
                id
            }
            OwnCommand::Delete(id) => {
                profile.chips.delete_own(id);
                id
            }
        };
        Ok(vec![Changed(id)])
    }
}
