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
            Command::Play(step) => history.push(Position::new(level, &before)?.after(step)?),
            Command::Arrange(placed) if placed == before => return Ok(Vec::new()),
            Command::Arrange(placed) => {
                Position::new(level, &placed)?;
                history.push(placed);
            }
            Command::Undo => history.undo().then_some(()).ok_or(Refusal::EndOfHistory)?,
            Command::Redo => history.redo().then_some(()).ok_or(Refusal::EndOfHistory)?,
        }
        let mut events = changes(&before, history.now());
        let is_full = Position::new(level, history.now())?.is_full();
        events.push(if is_full { Event::Filled } else { Event::Recorded });
        Ok(events)
    }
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
