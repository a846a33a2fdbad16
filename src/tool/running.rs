//! Runs searches against the clock, with progress on a terminal.

use std::io::{IsTerminal, Write, stderr};

use super::Arguments;
use crate::logic::search::{Meter, Search};
use crate::platform::seconds;

/// Quick runs finish before any progress is shown.
const FIRST_REPORT: f64 = 0.5;
const REPORT_EVERY: f64 = 0.2;

pub struct Runner {
    started: f64,
    limit: f64,
    next_report: f64,
}

impl Runner {
    pub fn new(arguments: &mut Arguments) -> Result<Runner, String> {
        let read = |text: &str| text.parse().ok().filter(|&limit: &f64| limit >= 0.0);
        let limit = arguments.value("seconds", "a number of seconds", read)?.unwrap_or(f64::INFINITY);
        let next_report = if stderr().is_terminal() { FIRST_REPORT } else { f64::INFINITY };
        Ok(Runner { started: seconds(), limit, next_report })
    }

    /// One that shows no progress.
    pub fn within(limit: f64) -> Runner {
        Runner { started: seconds(), limit, next_report: f64::INFINITY }
    }

    /// In seconds, if there is one.
    pub fn limit(&self) -> Option<f64> {
        self.limit.is_finite().then_some(self.limit)
    }

    /// Whether there is time left. Shows `progress` now and then.
    pub fn goes_on(&mut self, progress: impl Fn() -> String) -> bool {
        let elapsed = seconds() - self.started;
        if elapsed >= self.next_report {
            self.next_report = elapsed + REPORT_EVERY;
            show(&format!("{elapsed:.0} s, {}", progress()));
        }
        elapsed < self.limit
    }

    /// Makes way for a result.
    pub fn clear_progress(&self) {
        if self.next_report.is_finite() && self.next_report > FIRST_REPORT {
            show("");
        }
    }

    /// The search's answer, or `None` if time runs out.
    pub fn run<T>(&mut self, task: impl AsyncFnOnce(&Meter) -> T + 'static) -> Option<T> {
        let mut search = Search::new(task);
        let answer = loop {
            let answer = search.step();
            if answer.is_some() || !self.goes_on(|| format!("{} million steps", search.spent() / 1_000_000)) {
                break answer;
            }
        };
        self.clear_progress();
        answer
    }

    /// For a search that has an answer at any time: its best when time runs out.
    pub fn run_to_the_limit<T>(&mut self, task: impl AsyncFnOnce(&Meter) -> T + 'static) -> T {
        let mut search = Search::new(task);
        loop {
            if let Some(answer) = search.step() {
                self.clear_progress();
                return answer;
            } else if !self.goes_on(|| format!("{} million steps", search.spent() / 1_000_000)) {
                search.cut_short();
            }
        }
    }
}

fn show(line: &str) {
    // Progress is a courtesy, so a failure to show it is ignored.
    let _ = write!(stderr(), "\r{line:60}\r");
}
