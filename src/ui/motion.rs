//! Timers and easing.

use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timer {
    elapsed: f32,
    duration: f32,
}

impl Timer {
    pub fn new(duration: f32) -> Timer {
        Timer { elapsed: 0.0, duration }
    }

    /// Returns whether it is still running.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.elapsed = (self.elapsed + seconds).min(self.duration);
        self.is_running()
    }

    pub fn is_running(self) -> bool {
        self.elapsed < self.duration
    }

    pub fn elapsed(self) -> f32 {
        self.elapsed
    }

    /// From 0 to 1.
    pub fn progress(self) -> f32 {
        if self.is_running() { self.elapsed / self.duration } else { 1.0 }
    }
}

pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

pub fn ease_in_out(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// Goes a little past 1 before it settles.
pub fn overshoot(progress: f32) -> f32 {
    let rest = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + rest * rest * (2.7 * rest + 1.7)
}

/// Up to 1 and back to 0.
pub fn hump(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    4.0 * progress * (1.0 - progress)
}

/// Swings between -1 and 1, and dies away.
pub fn shake(progress: f32) -> f32 {
    (progress * 3.0 * TAU).sin() * (1.0 - progress)
}
