//! Gems: match three.
//!
//! [`Game`] and [`Cascade`] are the core, and know no mode. Each mode is a file in [`modes`], whose
//! [`Rules`] the core consults as it resolves a move.

mod advice;
mod board;
mod cascade;
mod clear;
mod deal;
mod event;
mod game;
mod goal;
mod hazard;
mod level;
mod lines;
mod loadout;
pub mod modes;
mod progress;
mod rivet;
mod rules;
mod simulate;
#[cfg(any(test, feature = "internals"))]
#[cfg_attr(not(test), allow(dead_code, unused_imports))]
pub mod tests;
mod tool_use;

pub use advice::best_swap;
pub use board::{Board, COLOURS, Cell, Colour, Quirks, Special, Swap};
pub use cascade::{Cascade, MAX_ROUNDS};
pub use clear::Trigger;
pub use deal::deal;
pub use event::{Blast, Clear, Counter, Event, Hit, Movement, Pair, Pause, Reach, Source};
pub use game::{Command, Ending, Game, Refusal, Snapshot};
pub use goal::{Goal, GoalKind};
pub use hazard::{FUSE_MOVES, Hazard};
pub use level::{Enemy, Level, MAX_SIDE, QUESTS};
pub use loadout::{FULL_CHARGE, Loadout, Tool};
pub use modes::Mode;
pub use progress::{HighScore, Progress};
pub use rivet::{Rivet, Rivets};
pub use rules::Rules;
pub use simulate::{Bot, play_out};
