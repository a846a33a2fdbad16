//! One attempt at a level.

use super::{Level, Placement, Position};
use crate::logic::history::History;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub level: Level,
    pub history: History<Vec<Placement>>,
    /// Hint steps shown. Neither undo nor restart takes them back.
    pub hints: u32,
    /// Whether a filling has been counted, so that undo and redo cannot count it again.
    pub solved: bool,
}

impl Game {
    pub fn new(level: Level) -> Game {
        Game { level, history: History::new(Vec::new()), hints: 0, solved: false }
    }

    pub fn position(&self) -> Position<'_> {
        // Only legal lists enter the history, by a command or from a checked save.
        Position::new(&self.level, self.history.now()).unwrap_or_else(|_| Position::empty(&self.level))
    }

    pub fn is_under_way(&self) -> bool {
        !self.solved && !self.history.now().is_empty()
    }

    /// The stars for the filling on the board. A level with stats is judged against its `best` score,
    /// once that is proved; any other by the hints taken.
    pub fn stars(&self, best: Option<u32>) -> u32 {
        if !self.level.has_stats() {
            return match self.hints {
                0 => 3,
                1..=3 => 2,
                _ => 1,
            };
        }
        let score = self.level.score(self.history.now());
        match best {
            Some(best) if score >= best => 3,
            Some(best) if score >= best - best / 10 => 2,
            _ => 1,
        }
    }
}
