//! Tic-tac-toe and its bigger relatives: one set of rules, with size and line length as parameters.

mod board;
mod coach;
mod engine;
mod game;
mod opponent;
mod perfect;
mod progress;
#[cfg(test)]
pub mod tests;

pub use board::{Board, Impossible, MAX_SIZE, Mark, Outcome};
pub use coach::{Advice, advise, losing_move};
pub use game::{Arena, Ending, Game, Setup, Side};
pub use opponent::{Strength, choose_move};
pub use perfect::{Value, analyse};
pub use progress::{Command, Event, Progress, Refusal, Tally};
