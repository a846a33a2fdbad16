//! A set of days, stored as runs of consecutive days so that a long streak takes little room in a save.

use std::ops::RangeInclusive;

use crate::logic::day::Day;
use crate::logic::order::Order;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Days {
    /// The runs, earliest first. There is at least one missing day between any two.
    runs: Vec<RangeInclusive<u32>>,
}

impl Days {
    /// Makes a set from runs in any order, merging those that overlap or touch.
    pub fn new(mut runs: Vec<RangeInclusive<u32>>) -> Days {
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
        Days { runs: joined }
    }

    pub fn runs(&self) -> &[RangeInclusive<u32>] {
        &self.runs
    }

    pub fn count(&self) -> u64 {
        self.runs.iter().map(|run| u64::from(run.end() - run.start()) + 1).sum()
    }

    pub fn contains(&self, day: Day) -> bool {
        self.runs.iter().any(|run| run.contains(&day.0))
    }

    pub fn insert(&mut self, day: Day) {
        self.runs.push(day.0..=day.0);
        *self = Days::new(self.runs.clone());
    }

    /// How many days in a row end on `day`. If `day` is missing, the streak may end on the day before, since
    /// the player still has time to extend it.
    pub fn streak(&self, day: Day) -> u32 {
        let last = if self.contains(day) { day.0 } else { day.0.saturating_sub(1) };
        let run = self.runs.iter().find(|run| run.contains(&last));
        run.map_or(0, |run| (last - run.start()).saturating_add(1))
    }
}
