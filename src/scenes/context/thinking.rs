//! Time slicing for searches. Each frame gives them a slice of time, and they pause when it is used up.
//!
//! The slice grows on a slow device, so that searches get about half of the time however few frames there
//! are.

use crate::logic::clamp::Clamped;
use crate::logic::search::Search;

/// The slice, in seconds, at both 60 and 30 frames a second. A longer one would hold a device at 30 frames
/// when it could return to 60.
const MIN_SLICE: f64 = 0.008;
const ONE_FRAME: f64 = 1.0 / 60.0;
/// The longest slice, in seconds. Input is never held up for longer than this.
const MAX_SLICE: f64 = 0.25;

pub struct Thinking {
    /// Reads the time in seconds.
    seconds: fn() -> f64,
    /// When this frame's slice ends.
    deadline: f64,
    last_interval: f64,
    is_skipping_frame: bool,
    /// Whether a search has more to do in the next frame.
    pub is_busy: bool,
}

impl Thinking {
    pub fn new(seconds: fn() -> f64) -> Thinking {
        Thinking { seconds, deadline: 0.0, last_interval: 0.0, is_skipping_frame: false, is_busy: false }
    }

    /// Starts a new slice. `interval` is the time since the last frame. The shorter of the last two intervals
    /// is used, so that a single slow frame does not lengthen the slice.
    pub fn begin_frame(&mut self, interval: f64) {
        let pace = interval.min(self.last_interval);
        self.last_interval = interval;
        self.deadline = (self.seconds)() + ((pace - ONE_FRAME) / 2.0).clamped(MIN_SLICE, MAX_SLICE);
        self.is_busy = false;
        self.is_skipping_frame = false;
    }

    /// Gives searches no time in this frame, because it has enough to do already.
    pub fn skip_frame(&mut self) {
        self.is_skipping_frame = true;
    }

    /// Runs `search` for the rest of this frame's slice. If it finishes, it is set to `None` and its answer
    /// is returned.
    pub fn advance<T>(&mut self, search: &mut Option<Search<T>>) -> Option<T> {
        let running = search.as_mut()?;
        let mut has_time = !self.is_skipping_frame;
        while has_time {
            if let Some(answer) = running.step() {
                *search = None;
                return Some(answer);
            }
            has_time = (self.seconds)() < self.deadline;
        }
        self.is_busy = true;
        None
    }
}
