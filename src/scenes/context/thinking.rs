//! Time slicing for searches. Each frame gives them a slice of time, and they pause when it is used up.
//!
//! The slice is what the frame's other work leaves over, so a crowded screen on a slow phone stays smooth. If frames
//! are rare anyway, as they are without a GPU, the slice grows so that searches get about half of the time.

use crate::logic::clamp::Clamped;
use crate::logic::search::Search;

const ONE_FRAME: f64 = 1.0 / 60.0;
/// How long all of a frame's work should take, in seconds. The rest is for the browser, and for a step that overruns.
const FRAME_WORK: f64 = 0.009;
/// However much else a frame has to do, a search gets this long.
const MIN_SLICE: f64 = 0.003;
/// The longest slice. Input is never held up for longer than this.
const MAX_SLICE: f64 = 0.25;

pub struct Thinking {
    /// Reads the time in seconds.
    seconds: fn() -> f64,
    /// What is left of this frame's slice.
    time_left: f64,
    /// How long searches have run in this frame.
    time_used: f64,
    last_interval: f64,
    /// Whether a search has more to do in the next frame.
    pub is_busy: bool,
}

/// The slice for a frame, if frames come every `interval` and have `other_work` to do besides searching.
fn slice(interval: f64, other_work: f64) -> f64 {
    let left_over = FRAME_WORK - other_work;
    // At 30 frames a second the slice must not grow yet, or it would hold a device there that could return to 60.
    let share_of_rare_frame = if interval > 2.5 * ONE_FRAME { (interval - ONE_FRAME) / 2.0 } else { 0.0 };
    left_over.max(share_of_rare_frame).clamped(MIN_SLICE, MAX_SLICE)
}

impl Thinking {
    pub fn new(seconds: fn() -> f64) -> Thinking {
        Thinking { seconds, time_left: 0.0, time_used: 0.0, last_interval: 0.0, is_busy: false }
    }

    /// Starts a new slice. `interval` is the time since the last frame, and `last_work` is how long all of that
    /// frame's work took. The shorter of the last two intervals is used, so that one slow frame changes nothing.
    pub fn begin_frame(&mut self, interval: f64, last_work: f64) {
        let other_work = (last_work - self.time_used).max(0.0);
        self.time_left = slice(interval.min(self.last_interval), other_work);
        self.time_used = 0.0;
        self.last_interval = interval;
        self.is_busy = false;
    }

    /// Gives searches no time in this frame, because it has enough to do already.
    pub fn skip_frame(&mut self) {
        self.time_left = 0.0;
    }

    /// Runs `search` for the rest of this frame's slice. If it finishes, it is set to `None` and its answer
    /// is returned.
    pub fn advance<T>(&mut self, search: &mut Option<Search<T>>) -> Option<T> {
        let running = search.as_mut()?;
        let mut answer = None;
        self.spend_slice(&mut || {
            answer = running.step();
            answer.is_some()
        });
        match answer {
            Some(_) => *search = None,
            None => self.is_busy = true,
        }
        answer
    }

    /// Repeats `step` until it returns true or the slice is used up.
    fn spend_slice(&mut self, step: &mut dyn FnMut() -> bool) {
        let start = (self.seconds)();
        let mut spent = 0.0;
        let mut is_done = false;
        while !is_done && spent < self.time_left {
            is_done = step();
            spent = (self.seconds)() - start;
        }
        self.time_left -= spent;
        self.time_used += spent;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slice_is_what_a_frame_leaves_over_or_half_of_a_rare_frame() {
        let in_milliseconds = |(interval, other_work): (f64, f64)| {
            (1000.0 * slice(interval / 1000.0, other_work / 1000.0)).round()
        };
        let frames = [(16.7, 1.0), (16.7, 5.0), (16.7, 15.0), (33.3, 5.0), (116.7, 5.0), (9000.0, 1.0)];
        assert_eq!(frames.map(in_milliseconds), [8.0, 4.0, 3.0, 4.0, 50.0, 250.0]);
    }
}
