//! One attempt at a level.

use super::{Level, Move, Placement, Position, Refusal};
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
        // Only legal lists enter the history, by `play` or from a checked save.
        Position::new(&self.level, self.history.now()).unwrap_or_else(|_| Position::empty(&self.level))
    }

    pub fn is_under_way(&self) -> bool {
        !self.solved && !self.history.now().is_empty()
    }

    pub fn play(&mut self, step: Move) -> Result<(), Refusal> {
        let placed = self.position().after(step)?;
        self.history.push(placed);
        Ok(())
    }

    /// Keeps only the first `count` placements, as one step that can be undone.
    pub fn keep_first(&mut self, count: usize) {
        if count < self.history.now().len() {
            self.history.push(self.history.now()[..count].to_vec());
        }
    }

    /// The stars for the filling on the board. A level with stats is judged against its `best` score,
    /// once that is proved; any other by the hints taken.
    pub fn stars(&self, best: Option<u32>) -> u32 {
        if !self.level.has_stats() {
            return 1 + u32::from(self.hints <= 3) + u32::from(self.hints == 0);
        }
        let score = self.level.score(self.history.now());
        best.map_or(1, |best| 1 + u32::from(score >= best - best / 10) + u32::from(score >= best))
    }
}
