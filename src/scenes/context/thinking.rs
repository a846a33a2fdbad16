//! The time that searches get: about half of what passes, however few frames there are.

use crate::logic::search::Search;

/// At 60 and at 30 frames a second. More would keep a machine at 30 that could return to 60.
const LEAST: f64 = 0.008;
const ONE_FRAME: f64 = 1.0 / 60.0;
/// Input is never held up for longer than this.
const MOST: f64 = 0.25;

pub struct Thinking {
    seconds: fn() -> f64,
    until: f64,
    last_interval: f64,
    is_sitting_out: bool,
    /// Whether a search has more to do in the next frame.
    pub is_busy: bool,
}

impl Thinking {
    pub fn new(seconds: fn() -> f64) -> Thinking {
        Thinking { seconds, until: 0.0, last_interval: 0.0, is_sitting_out: false, is_busy: false }
    }

    /// `interval` is the time since the last frame. One slow frame is a hiccup; two are the pace.
    pub fn begin_frame(&mut self, interval: f64) {
        let pace = interval.min(self.last_interval);
        self.last_interval = interval;
        self.until = (self.seconds)() + ((pace - ONE_FRAME) / 2.0).clamp(LEAST, MOST);
        self.is_busy = false;
        self.is_sitting_out = false;
    }

    /// For a frame that has enough to do already.
    pub fn sit_out(&mut self) {
        self.is_sitting_out = true;
    }

    /// Gives `search` what is left of this frame's time. With its answer, it is dropped.
    pub fn advance<T>(&mut self, search: &mut Option<Search<T>>) -> Option<T> {
        let running = search.as_mut()?;
        let mut has_time = !self.is_sitting_out;
        while has_time {
            if let Some(answer) = running.step() {
                *search = None;
                return Some(answer);
            }
            has_time = (self.seconds)() < self.until;
        }
        self.is_busy = true;
        None
    }
}
