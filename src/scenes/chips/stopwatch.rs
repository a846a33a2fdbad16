//! Tells a puzzle's game how much time the player has spent on it.

use crate::logic::chips::{Game, Puzzle};
use crate::logic::commands::PuzzleCommand;
use crate::scenes::Context;

#[derive(Default)]
pub struct Stopwatch {
    /// Whether time was passing at the end of the last frame. It stops behind a dialog.
    is_running: bool,
    /// What is left over from the whole milliseconds that have been sent.
    spare_milliseconds: f32,
}

impl Stopwatch {
    /// Sends the time since the last frame. It must come before a move, which may fill the board.
    pub fn catch_up(&mut self, puzzle: Puzzle, context: &mut Context) {
        let seconds = context.clock.attention.take();
        if self.is_running {
            let milliseconds = self.spare_milliseconds + 1000.0 * seconds;
            self.spare_milliseconds = milliseconds.fract();
            context.player.send(puzzle, PuzzleCommand::PassTime(milliseconds as u32)).ok();
        }
    }

    pub fn tick(&mut self, puzzle: Puzzle, context: &mut Context) {
        self.catch_up(puzzle, context);
        let was_running = self.is_running;
        self.is_running = !context.stack.has_popup()
            && context.profile().chips.game(puzzle).is_some_and(Game::is_clock_running);
        // A running clock is saved once a second, and again as soon as it stops.
        context.player.needs_saving |= was_running && !self.is_running;
        if self.is_running && context.player.settings().shows_clock && context.clock.attention.is_held() {
            context.clock.keep_running();
        }
    }
}
