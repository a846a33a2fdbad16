//! One attempt at a level.

use super::{Clues, Level, Placement, Position};
use crate::logic::history::History;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub level: Level,
    pub history: History<Vec<Placement>>,
    /// Hint steps shown. Neither undo nor restart takes them back.
    pub hints: u32,
    /// Whether a filling has been counted, so that undo and redo cannot count it again.
    pub solved: bool,
    /// The time played until it was solved. Like the next, it outlasts a restart.
    pub milliseconds: u32,
    /// How often a fragment has been lifted or moved.
    pub taken_back: u32,
    /// The player's own walls and bonds. They bind nothing.
    pub pencil: Clues,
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
            history: History::new(Vec::new()),
            hints: 0,
            solved: false,
            milliseconds: 0,
            taken_back: 0,
            pencil: Clues::default(),
        }
    }

    pub fn position(&self) -> Position<'_> {
        // Only legal lists enter the history, by a command or from a checked save.
        Position::new(&self.level, self.history.now()).unwrap_or_else(|_| Position::empty(&self.level))
    }

    pub fn is_under_way(&self) -> bool {
        !self.solved && !self.history.now().is_empty()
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
        let score = self.level.score(self.history.now());
        let for_score = match best {
            _ if !self.level.has_stats() => 3,
            Some(best) if score >= best => 3,
            Some(best) if score >= best - best / 10 => 2,
            _ => 1,
        };
        for_score.min(stars_after(self.hints))
    }
}
