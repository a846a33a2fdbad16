//! Tests of Expedition, and the helpers that other tests and the benchmarks share.

mod charms;
mod codes;
mod data;
mod digging;
mod enemies;
mod first;
mod laws;
mod maps;
mod packing;
mod paper;
mod progress;
mod properties;
mod squares;
mod strikes;
mod tempering;
mod turns;

use super::bots::Bot;
use super::fight::{Battle, Move};
use super::*;
use crate::logic::chips;
use crate::logic::gems::Tool;
use crate::logic::grid::{Pos, pos};
use crate::logic::rng::seeded;

/// The first moment of the planner's runs that is wanted.
pub fn at_first(is_wanted: impl Fn(&Run) -> bool) -> Run {
    for seed in 0..100 {
        let mut run = Run::new(Setup::plain(seed));
        let rng = &mut seeded(seed, 0);
        while !run.is_over() {
            for command in Bot::PLANNER.next_commands(&run, rng) {
                run.apply(command).unwrap();
                if is_wanted(&run) {
                    return run;
                }
            }
        }
    }
    panic!("no run comes to that");
}
