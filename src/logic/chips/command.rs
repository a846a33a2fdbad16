//! What a player can do to the fragments on a board, in a puzzle or in the Workshop.

use super::{Level, Move, Placement, Position, Refusal};
use crate::logic::history::History;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Play(Move),
    /// Replaces every placement on the board, as one step that can be undone.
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
    /// Carries the command out on the board that `history` holds, and reports what has changed.
    pub fn apply(self, level: &Level, history: &mut History<Vec<Placement>>) -> Result<Vec<Event>, Refusal> {
        let before = history.now().clone();
        match self {
            Command::Undo | Command::Redo => self.undo_or_redo(history)?,
            Command::Play(_) | Command::Arrange(_) => {
                let Some(placed) = self.placements_after(level, &before)? else { return Ok(Vec::new()) };
                history.push(placed);
            }
        }
        Ok(events_between(&before, &Position::new(level, history.now())?))
    }

    /// Steps `history` back for [`Command::Undo`], and forward for [`Command::Redo`].
    pub(super) fn undo_or_redo<T>(&self, history: &mut History<T>) -> Result<(), Refusal> {
        let has_moved = if *self == Command::Undo { history.undo() } else { history.redo() };
        if has_moved { Ok(()) } else { Err(Refusal::EndOfHistory) }
    }

    /// The placements that the command would leave on a board that holds `placed`.
    /// Returns `None` if the command adds no step to the undo history.
    pub(super) fn placements_after(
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

/// One event for each fragment that has changed, followed by [`Event::Filled`] or [`Event::Recorded`].
pub(super) fn events_between(before: &[Placement], after: &Position) -> Vec<Event> {
    let mut events = changes(before, after.placed());
    let has_filled = after.is_full() && !events.is_empty();
    events.push(if has_filled { Event::Filled } else { Event::Recorded });
    events
}

/// Compares two lists of placements. When a fragment leaves one place and a copy from the same stock entry
/// appears in another, the two changes are reported as one move.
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
