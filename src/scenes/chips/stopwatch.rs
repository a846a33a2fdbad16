//! Tells a puzzle's game how much time the player has spent on it.

use crate::logic::chips::{Game, Puzzle};
use crate::logic::commands::PuzzleCommand;
use crate::scenes::Context;

#[derive(Default)]
pub struct Stopwatch {
    /// Whether the stopwatch was running at the end of the last frame. It stops while a dialog is open.
    is_running: bool,
    /// The fraction of a millisecond that has not been sent yet.
    spare_milliseconds: f32,
}

impl Stopwatch {
    /// Sends the time that has passed since the last call. Call it before each move, because a move that
    /// fills the board stops the game's clock.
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
        if was_running && !self.is_running {
            context.player.needs_saving = true;
        }
        if self.is_running && context.player.settings().shows_clock && context.clock.attention.is_held() {
            context.clock.request_frame();
        }
    }
}
