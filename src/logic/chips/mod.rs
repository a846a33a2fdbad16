//! Chips: fill every socket of a board with fragments from a stock.

mod appraisal;
mod best;
mod cells;
mod clueing;
mod clues;
mod code;
mod command;
mod cut;
mod daily;
mod draft;
mod file;
mod game;
mod generate;
mod generate_clued;
mod hint;
mod level;
mod library;
mod orientation;
mod position;
mod progress;
mod proof;
mod puzzle;
pub mod reason;
mod shape;
mod solver;
mod stats;
#[cfg(any(test, feature = "internals"))]
#[cfg_attr(not(test), allow(dead_code, unused_imports))]
pub mod tests;

pub use appraisal::{APPRAISAL_BUDGET, Appraisal, appraise, mend};
pub use best::{BestFound, optimise};
pub use cells::{Cells, MAX_SIDE};
pub use clues::{Clue, ClueKind, Clues, Edge, Enamel, MAX_CLUES};
pub use code::CodeError;
pub use command::{Command, Event};
pub use daily::daily_level;
pub use game::{Game, Record, Snapshot};
pub use generate::{Tier, generate};
pub use generate_clued::{Rung, generate_clued};
pub use hint::{Aim, Detail, HINT_BUDGET, Mistake, Verdict, Why, judge};
pub use level::{Entry, Level, MAX_FRAGMENTS, MAX_NAME_CHARS, Placement, Places};
pub use library::{KEPT_DRAFTS, LibraryRefusal, OwnPuzzle};
pub use orientation::{Orientation, Turns};
pub use position::{Move, Position, Refusal};
pub use progress::{Progress, STARS_TO_EARN};
pub use proof::ProvedBest;
pub use puzzle::{Puzzle, STAGES, STATS_CHAPTER, stage_level, track_of, tracks};
pub use shape::{MAX_CELLS, Shape};
pub use solver::{Answer, Solver};
pub use stats::{MAX_POINTS, Stat, Stats};
