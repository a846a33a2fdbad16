//! One attempt at a level.

use super::command::events_between;
use super::{Clue, Clues, Command, Detail, Edge, Event, Level, MAX_CLUES, Placement, Position, Refusal};
use crate::logic::history::History;

/// Everything that the player has put on the board. The undo history is a list of snapshots.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    pub placed: Vec<Placement>,
    /// The walls and bonds that the player has pencilled in. They are only notes, and forbid no move.
    pub pencil: Clues,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub level: Level,
    pub history: History<Snapshot>,
    /// How many hint steps have been shown. Neither undo nor restart lowers the count.
    pub hints: u32,
    /// How much of the hint for the current position has been revealed. The hint itself is not stored, because
    /// it can be worked out again from the position.
    pub hint: Option<Detail>,
    /// Whether the board has been filled in this attempt. Undo does not take that back.
    pub solved: bool,
    /// Whether an earlier attempt has solved this very puzzle, so that Endless does not count it again.
    pub is_replay: bool,
    /// The time spent while the board was not full. A restart does not reset it. It is `None` for a game that
    /// was begun before games had a clock.
    pub milliseconds: Option<u32>,
    /// How often a fragment has been lifted or moved. A restart does not reset the count.
    pub taken_back: u32,
}

/// The player's best results on one puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    /// The fastest time, or `None` if no timed game has solved the puzzle.
    pub milliseconds: Option<u32>,
    /// Whether the puzzle has ever been solved with nothing taken back and no hint.
    pub is_clean: bool,
}

fn stars_after_hints(hints: u32) -> u32 {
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

    /// Whether the player has only looked at the puzzle. An undone move counts as play, since it can be redone.
    pub fn is_untouched(&self) -> bool {
        self.hints == 0 && self.history.snapshots() == [Snapshot::default()]
    }

    pub fn is_under_way(&self) -> bool {
        !self.solved && !self.is_untouched()
    }

    pub fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let before = self.history.now().clone();
        match command {
            Command::Undo | Command::Redo => command.undo_or_redo(&mut self.history)?,
            Command::Play(_) | Command::Arrange(_) => {
                let Some(placed) = command.placements_after(&self.level, &before.placed)? else {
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
        // On a level with stats, the player empties the board to look for a better score in the same attempt.
        if self.solved && self.placed().is_empty() && !self.level.has_stats() {
            self.begin_replay();
        }
        Ok(events)
    }

    /// Begins a new attempt after a solved board has been emptied. The undo history is dropped, because Undo
    /// would otherwise solve the puzzle again in no time.
    fn begin_replay(&mut self) {
        let history = History::new(self.history.now().clone());
        *self = Game { history, is_replay: true, ..Game::new(self.level.clone()) };
    }

    pub fn is_clock_running(&self) -> bool {
        let covered: usize = self.placed().iter().map(|&placement| self.level.cells(placement).count()).sum();
        self.milliseconds.is_some() && covered < self.level.board.len()
    }

    /// Advances the clock if it is running. Returns whether the clock now shows another second.
    pub fn pass_time(&mut self, milliseconds: u32) -> bool {
        if !self.is_clock_running() {
            return false;
        }
        let Some(before) = self.milliseconds else { return false };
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

    /// Reveals the hint up to `detail`. Asking again for what has been revealed of this position is free.
    pub fn take_hint(&mut self, detail: Detail) {
        if self.hint.is_some_and(|revealed| revealed >= detail) {
            return;
        }
        self.hint = Some(detail);
        if detail != Detail::Solvable && self.counts_hints() {
            self.hints = self.hints.saturating_add(1);
        }
    }

    /// Whether hints still cost stars. They are free after solving, unless the level has a score to improve.
    pub fn counts_hints(&self) -> bool {
        !self.solved || self.level.has_stats()
    }

    pub fn next_hint_costs_a_star(&self) -> bool {
        self.counts_hints() && stars_after_hints(self.hints.saturating_add(1)) < stars_after_hints(self.hints)
    }

    /// Whether nothing was taken back and no hint was used. A game from before the clock did not count what was
    /// taken back, so it is never clean.
    pub fn is_clean(&self) -> bool {
        self.milliseconds.is_some() && self.taken_back == 0 && self.hints == 0
    }

    /// The stars for the filling on the board, by the hints taken. A level with stats is also judged against
    /// its `best` score, once that is proved.
    pub fn stars(&self, best: Option<u32>) -> u32 {
        let stars_for_hints = stars_after_hints(self.hints);
        if !self.level.has_stats() {
            return stars_for_hints;
        }
        let score = self.level.score(self.placed());
        let stars_for_score = match best {
            Some(best) if score >= best => 3,
            Some(best) if score >= best - best / 10 => 2,
            _ => 1,
        };
        stars_for_score.min(stars_for_hints)
    }
}
