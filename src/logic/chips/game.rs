//! One attempt at a level.

use super::command::events_between;
use super::{Clue, Clues, Command, Edge, Event, Level, MAX_CLUES, Placement, Position, Refusal};
use crate::logic::history::History;

/// All that the player has put on the board. Undo and redo go from one of these to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    pub placed: Vec<Placement>,
    /// The player's own walls and bonds. They forbid nothing.
    pub pencil: Clues,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub level: Level,
    pub history: History<Snapshot>,
    /// Hint steps shown. Neither undo nor restart takes them back.
    pub hints: u32,
    /// Whether a filling has been counted, so that undo and redo cannot count it again.
    pub solved: bool,
    /// The time played until it was solved. Like the next, it outlasts a restart.
    pub milliseconds: u32,
    /// How often a fragment has been lifted or moved.
    pub taken_back: u32,
}

/// The best that a puzzle has been solved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    pub milliseconds: u32,
    /// Whether it has ever been solved with nothing taken back, and no hint.
    pub is_clean: bool,
}

fn stars_after(hints: u32) -> u32 {
    match hints {
        0 => 3,
        1..=3 => 2,
        _ => 1,
    }
}

impl Game {
    pub fn new(level: Level) -> Game {
        Game {
            level,
            history: History::new(Snapshot::default()),
            hints: 0,
            solved: false,
            milliseconds: 0,
            taken_back: 0,
        }
    }

    pub fn placed(&self) -> &[Placement] {
        &self.history.now().placed
    }

    pub fn pencil(&self) -> &Clues {
        &self.history.now().pencil
    }

    pub fn position(&self) -> Position<'_> {
        // Only legal lists enter the history, by a command or from a checked save.
        Position::new(&self.level, self.placed()).unwrap_or_else(|_| Position::empty(&self.level))
    }

    /// Whether the player has done nothing but look at it. A move that was undone can be redone, so it counts.
    pub fn is_untouched(&self) -> bool {
        self.hints == 0 && self.history.snapshots() == [Snapshot::default()]
    }

    pub fn is_under_way(&self) -> bool {
        !self.solved && !self.is_untouched()
    }

    pub fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let before = self.history.now().clone();
        match command {
            Command::Undo | Command::Redo => command.travel(&mut self.history)?,
            Command::Play(_) | Command::Arrange(_) => {
                let Some(placed) = command.result(&self.level, &before.placed)? else {
                    return Ok(Vec::new());
                };
                self.history.push(Snapshot { placed, pencil: before.pencil });
            }
        }
        let events = events_between(&before.placed, &self.position());
        if !self.solved {
            let lifts = events.iter().filter(|event| matches!(event, Event::Lifted(_) | Event::Moved { .. }));
            self.taken_back = self.taken_back.saturating_add(lifts.count() as u32);
        }
        Ok(events)
    }

    /// Changes the pencil mark on `edge` to the next kind, as a step that can be undone.
    pub fn mark(&mut self, edge: Edge) -> Result<(), Refusal> {
        let pencil = self.pencil().cycled(edge);
        if !Clue::Wall(edge).lies_on(self.level.board) || pencil.all().len() > MAX_CLUES {
            return Err(Refusal::NotASocket);
        }
        self.history.push(Snapshot { placed: self.placed().to_vec(), pencil });
        Ok(())
    }

    /// A result stands, whatever is tried afterwards. Only a score can still be bettered.
    pub fn counts_hints(&self) -> bool {
        !self.solved || self.level.has_stats()
    }

    pub fn next_hint_costs_a_star(&self) -> bool {
        self.counts_hints() && stars_after(self.hints.saturating_add(1)) < stars_after(self.hints)
    }

    pub fn is_clean(&self) -> bool {
        self.taken_back == 0 && self.hints == 0
    }

    /// The stars for the filling on the board, by the hints taken. A level with stats is also judged against
    /// its `best` score, once that is proved.
    pub fn stars(&self, best: Option<u32>) -> u32 {
        let score = self.level.score(self.placed());
        let for_score = match best {
            _ if !self.level.has_stats() => 3,
            Some(best) if score >= best => 3,
            Some(best) if score >= best - best / 10 => 2,
            _ => 1,
        };
        for_score.min(stars_after(self.hints))
    }
}
