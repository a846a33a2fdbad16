//! Times a puzzle. The time goes into the save along with the player's moves, not in every frame.

use crate::logic::chips::Puzzle;
use crate::logic::commands::PuzzleCommand;
use crate::scenes::Context;

#[derive(Default)]
pub struct Stopwatch {
    /// As of the end of the last frame.
    is_running: bool,
    unsent_seconds: f32,
}

impl Stopwatch {
    pub fn unsent_milliseconds(&self) -> u32 {
        (1000.0 * self.unsent_seconds) as u32
    }

    fn catch_up(&mut self, context: &mut Context) {
        let seconds = context.clock.attention.take();
        if self.is_running {
            self.unsent_seconds += seconds;
        }
    }

    pub fn tick(&mut self, puzzle: Puzzle, context: &mut Context) {
        self.catch_up(context);
        let is_unsolved = context.profile().chips.game(puzzle).is_some_and(|game| !game.solved);
        self.is_running = is_unsolved && !context.stack.has_popup();
        if self.is_running && context.player.settings().shows_clock && context.clock.attention.is_held() {
            context.clock.keep_running();
        }
    }

    pub fn send(&mut self, puzzle: Puzzle, context: &mut Context) {
        self.catch_up(context);
        if self.unsent_milliseconds() > 0 {
            context.player.send(puzzle, PuzzleCommand::PassTime(self.unsent_milliseconds())).ok();
            self.unsent_seconds = 0.0;
        }
    }
}
