//! Gems: match three.

mod advice;
mod board;
mod cascade;
mod clear;
mod deal;
mod game;
mod lines;
mod loadout;
mod modes;
mod progress;
mod quest;
mod simulate;
mod step;
#[cfg(test)]
mod tests;

pub use advice::best_swap;
pub use board::{Board, COLOURS, Cell, Colour, Special, Swap};
pub use game::{Ending, Game, Refusal, Rules, Table, tool_reach};
pub use loadout::{FULL_CHARGE, Loadout, Tool};
pub use modes::{BLITZ_MS, Clock, classic_level};
pub use progress::{Mode, Progress};
pub use quest::{Goal, MAX_SIDE, QUESTS, Quest, Run, Target};
pub use simulate::{Player, play_out};
pub use step::{Blast, Clear, Hit, Reach, Step, Trip};
