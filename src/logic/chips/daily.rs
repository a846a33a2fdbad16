//! Each day's puzzle, and which have been solved. Each day stands alone, so a wrong clock spoils no other.

use std::ops::RangeInclusive;

use super::{Level, Rung, Tier, generate, generate_clued};
use crate::logic::day::Day;
use crate::logic::order::Order;
use crate::logic::rng::named_seed;
use crate::logic::search::Meter;

/// Monday 4 January 2027. The days before it keep the puzzles that they had, which have no clues.
const FIRST_WITH_CLUES: Day = Day(20_822);

pub async fn daily_level(meter: &Meter, day: Day) -> Level {
    let seed = named_seed(day.0, "daily");
    if day >= FIRST_WITH_CLUES {
        generate_clued(meter, Rung(day.since_monday()), seed).await
    } else {
        generate(meter, if day.since_monday() >= 5 { Tier::Hard } else { Tier::Medium }, seed).await
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Daily {
    /// Unbroken runs of solved days, earliest first.
    runs: Vec<RangeInclusive<u32>>,
    /// In all. It can be more than the runs hold, since the first save format kept only one.
    pub solved: u32,
}

impl Daily {
    pub fn new(mut runs: Vec<RangeInclusive<u32>>, solved: u32) -> Daily {
        runs.order_by_key(|run| *run.start());
        let mut joined: Vec<RangeInclusive<u32>> = Vec::new();
        for run in runs.into_iter().filter(|run| !run.is_empty()) {
            match joined.last_mut() {
                Some(last) if *run.start() <= last.end().saturating_add(1) => {
                    *last = *last.start()..=*last.end().max(run.end())
                }
                _ => joined.push(run),
            }
        }
        Daily { runs: joined, solved }
    }

    pub fn runs(&self) -> &[RangeInclusive<u32>] {
        &self.runs
    }

    pub fn is_solved(&self, day: Day) -> bool {
        self.runs.iter().any(|run| run.contains(&day.0))
    }

    /// Days in a row up to `day`, or up to the day before while that one is unsolved.
    pub fn streak(&self, day: Day) -> u32 {
        let last = if self.is_solved(day) { day.0 } else { day.0.saturating_sub(1) };
        let run = self.runs.iter().find(|run| run.contains(&last));
        run.map_or(0, |run| (last - run.start()).saturating_add(1))
    }

    pub fn record(&mut self, day: Day) {
        if !self.is_solved(day) {
            self.runs.push(day.0..=day.0);
            *self = Daily::new(self.runs.clone(), self.solved.saturating_add(1));
        }
    }
}
