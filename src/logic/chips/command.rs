//! What a player can do to the fragments on a board, in a puzzle or in the Workshop.

use super::{Level, Move, Placement, Position, Refusal};
use crate::logic::history::History;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Play(Move),
    /// Replaces all that lies on the board, as one step that can be undone.
    Arrange(Vec<Placement>),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Placed(Placement),
    Lifted(Placement),
    Moved {
        from: Placement,
        to: Placement,
    },
    Filled,
    /// Something off the board has changed, such as the undo steps or the count of hints.
    Recorded,
}

impl Command {
    /// Carries it out on the board that `history` holds.
    pub fn apply(self, level: &Level, history: &mut History<Vec<Placement>>) -> Result<Vec<Event>, Refusal> {
        let before = history.now().clone();
        match self {
            Command::Undo | Command::Redo => self.travel(history)?,
            Command::Play(_) | Command::Arrange(_) => {
                let Some(placed) = self.result(level, &before)? else { return Ok(Vec::new()) };
                history.push(placed);
            }
        }
        Ok(events_between(&before, &Position::new(level, history.now())?))
    }

    /// Carries out an undo or a redo.
    pub(super) fn travel<T>(&self, history: &mut History<T>) -> Result<(), Refusal> {
        let has_moved = if *self == Command::Undo { history.undo() } else { history.redo() };
        if has_moved { Ok(()) } else { Err(Refusal::EndOfHistory) }
    }

    /// What a move would leave on a board that holds `placed`. `None` if it makes no new step to undo.
    pub(super) fn result(
        self,
        level: &Level,
        placed: &[Placement],
    ) -> Result<Option<Vec<Placement>>, Refusal> {
        match self {
            Command::Play(step) => Ok(Some(Position::new(level, placed)?.after(step)?)),
            Command::Arrange(wanted) if wanted != placed => {
                Position::new(level, &wanted)?;
                Ok(Some(wanted))
            }
            Command::Arrange(_) | Command::Undo | Command::Redo => Ok(None),
        }
    }
}

/// What has happened to the fragments, and last whether that has filled the board.
pub(super) fn events_between(before: &[Placement], after: &Position) -> Vec<Event> {
    let mut events = changes(before, after.placed());
    let has_filled = after.is_full() && !events.is_empty();
    events.push(if has_filled { Event::Filled } else { Event::Recorded });
    events
}

/// A fragment that leaves one place while one of its entry comes to another has moved.
fn changes(before: &[Placement], after: &[Placement]) -> Vec<Event> {
    let mut gone: Vec<Placement> = before.iter().copied().filter(|old| !after.contains(old)).collect();
    let mut events = Vec::new();
    for &new in after.iter().filter(|new| !before.contains(new)) {
        events.push(match gone.iter().position(|old| old.entry == new.entry) {
            Some(index) => Event::Moved { from: gone.remove(index), to: new },
            None => Event::Placed(new),
        });
    }
    events.extend(gone.into_iter().map(Event::Lifted));
    events
}
