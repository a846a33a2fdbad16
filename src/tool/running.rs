//! Runs searches within the `--seconds` limit, and shows their progress if standard error is a terminal.

use std::io::{IsTerminal, Write, stderr};

use super::Arguments;
use crate::logic::search::{Meter, Search};
use crate::platform::seconds;

/// The seconds before progress is first shown, so that quick runs show none.
const FIRST_REPORT: f64 = 0.5;
const REPORT_EVERY: f64 = 0.2;

/// All its times are in seconds.
pub struct Runner {
    started: f64,
    /// Infinite if there is no limit.
    limit: f64,
    /// When to show progress next, counted from the start. Infinite if progress is never shown.
    next_report: f64,
}

impl Runner {
    /// A runner whose limit is the `--seconds` option. Its clock starts now.
    pub fn new(arguments: &mut Arguments) -> Result<Runner, String> {
        let read = |text: &str| text.parse().ok().filter(|&limit: &f64| limit >= 0.0);
        let limit = arguments.value("seconds", "a number of seconds", read)?.unwrap_or(f64::INFINITY);
        let next_report = if stderr().is_terminal() { FIRST_REPORT } else { f64::INFINITY };
        Ok(Runner { started: seconds(), limit, next_report })
    }

    /// A runner that stops after `limit` seconds, and shows no progress.
    pub fn within(limit: f64) -> Runner {
        Runner { started: seconds(), limit, next_report: f64::INFINITY }
    }

    /// The time limit in seconds, if there is one.
    pub fn limit(&self) -> Option<f64> {
        if self.limit.is_finite() { Some(self.limit) } else { None }
    }

    /// Whether there is time left. Shows `progress` now and then.
    pub fn has_time_left(&mut self, progress: impl Fn() -> String) -> bool {
        let elapsed = seconds() - self.started;
        if elapsed >= self.next_report {
            self.next_report = elapsed + REPORT_EVERY;
            show(&format!("{elapsed:.0} s, {}", progress()));
        }
        elapsed < self.limit
    }

    /// Erases the progress line, if one has been shown, so that a result can be printed.
    pub fn clear_progress(&self) {
        let has_reported = self.next_report.is_finite() && self.next_report > FIRST_REPORT;
        if has_reported {
            show("");
        }
    }

    /// The search's answer, or `None` if time runs out.
    pub fn run<T>(&mut self, task: impl AsyncFnOnce(&Meter) -> T + 'static) -> Option<T> {
        let mut search = Search::new(task);
        let answer = loop {
            let answer = search.step();
            if answer.is_some() || !self.has_time_left(|| progress_of(&search)) {
                break answer;
            }
        };
        self.clear_progress();
        answer
    }

    /// Runs a search that always has a best answer so far. When time runs out, the search is asked for that
    /// answer.
    pub fn run_to_the_limit<T>(&mut self, task: impl AsyncFnOnce(&Meter) -> T + 'static) -> T {
        let mut search = Search::new(task);
        loop {
            if let Some(answer) = search.step() {
                self.clear_progress();
                return answer;
            }
            if !self.has_time_left(|| progress_of(&search)) {
                search.cut_short();
            }
        }
    }
}

fn progress_of<T>(search: &Search<T>) -> String {
    format!("{} million steps", search.spent() / 1_000_000)
}

fn show(line: &str) {
    // Progress is a courtesy, so a failure to show it is ignored.
    let _ = write!(stderr(), "\r{line:60}\r");
}
