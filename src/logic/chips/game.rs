//! One attempt at a level.

use super::command::events_between;
use super::{Clue, Clues, Command, Detail, Edge, Event, Level, MAX_CLUES, Placement, Position, Refusal};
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
    /// How much has been told about the fragments as they lie now. The hint itself follows from those.
    pub hint: Option<Detail>,
    /// Whether the board has been filled in this attempt. Undo does not take that back.
    pub solved: bool,
    /// Whether an earlier attempt has solved this very puzzle, so that Endless does not count it again.
    pub is_replay: bool,
    /// The time spent while the board was not full. It outlasts a restart. `None` for a game that was begun
    /// before games had a clock.
    pub milliseconds: Option<u32>,
    /// How often a fragment has been lifted or moved. It outlasts a restart too.
    pub taken_back: u32,
}

/// The best that a puzzle has been solved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    /// `None` if no timed game has solved it.
    pub milliseconds: Option<u32>,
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
            hint: None,
            solved: false,
            is_replay: false,
            milliseconds: Some(0),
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
        if self.placed() != before.placed {
            self.hint = None;
        }
        let lifts = events.iter().filter(|event| matches!(event, Event::Lifted(_) | Event::Moved { .. }));
        self.taken_back = self.taken_back.saturating_add(lifts.count() as u32);
        // A level with stats is still the same attempt, at a better score.
        if self.solved && self.placed().is_empty() && !self.level.has_stats() {
            self.begin_replay();
        }
        Ok(events)
    }

    /// Emptying a solved board begins a new attempt. Its undo steps go, or Undo could solve it in no time.
    fn begin_replay(&mut self) {
        let history = History::new(self.history.now().clone());
        *self = Game { history, is_replay: true, ..Game::new(self.level.clone()) };
    }

    pub fn is_clock_running(&self) -> bool {
        let covered: usize = self.placed().iter().map(|&placement| self.level.cells(placement).count()).sum();
        self.milliseconds.is_some() && covered < self.level.board.len()
    }

    /// Returns whether the clock now shows another second.
    pub fn pass_time(&mut self, milliseconds: u32) -> bool {
        let Some(before) = self.milliseconds.filter(|_| self.is_clock_running()) else { return false };
        let after = before.saturating_add(milliseconds);
        self.milliseconds = Some(after);
        after / 1000 != before / 1000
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

    /// Whatever has been told of this position already is not paid for again.
    pub fn take_hint(&mut self, detail: Detail) {
        if Some(detail) <= self.hint {
            return;
        }
        self.hint = Some(detail);
        if detail != Detail::Whether && self.counts_hints() {
            self.hints = self.hints.saturating_add(1);
        }
    }

    /// A result stands, whatever is tried afterwards. Only a score can still be bettered.
    pub fn counts_hints(&self) -> bool {
        !self.solved || self.level.has_stats()
    }

    pub fn next_hint_costs_a_star(&self) -> bool {
        self.counts_hints() && stars_after(self.hints.saturating_add(1)) < stars_after(self.hints)
    }

    /// Whether nothing was taken back and no hint was used. Of a game with no clock, that is not known.
    pub fn is_clean(&self) -> bool {
        self.milliseconds.is_some() && self.taken_back == 0 && self.hints == 0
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
