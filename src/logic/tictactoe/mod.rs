//! Tic-tac-toe and its bigger relatives: one set of rules, with size and line length as parameters.

pub mod analysis;
pub mod attempt;
mod attempts;
mod board;
mod coach;
pub mod engine;
mod game;
mod games;
pub mod instinct;
pub mod ladder;
mod lapse;
mod missed_wins;
pub mod notation;
pub mod opponent;
mod perfect;
pub mod problems;
mod progress;
pub mod record;
mod review;
mod setup;
pub mod study;
#[cfg(any(test, feature = "internals"))]
#[cfg_attr(not(test), allow(dead_code, unused_imports))]
pub mod tests;
mod transcript;

pub use attempts::Attempts;
pub use board::{Board, Impossible, MAX_SIZE, Mark, Outcome, Rules};
pub use coach::{Advice, advise, losing_move};
pub use engine::Choice;
pub use engine::score::Score;
pub use game::{Ending, Game};
pub use games::{GameId, Games, KeptGame, MAX_GAMES, MAX_VARIATIONS};
pub use ladder::{RUNGS, Strength};
pub use lapse::{Band, Inaccuracy, Lapse, Tactic};
pub use missed_wins::{Findings, MAX_MISSED_WINS, MissedWin, MissedWins, search_next_game};
pub use opponent::choose_move;
pub use perfect::{Value, analyse};
pub use problems::{COURSE, Judgement, Problem, ProblemId, Task, judge_move, right_move};
pub use progress::{Command, Event, Progress, Refusal, Tally};
pub use review::{EngineCache, LineMove, Review, best_line, review_game};
pub use setup::{Arena, Setup, Side};
pub use transcript::Transcript;
