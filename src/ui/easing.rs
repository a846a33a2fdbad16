//! Curves that turn an animation's progress into movement.

use std::f32::consts::TAU;

use crate::logic::clamp::Clamped;

/// Starts fast and slows to a stop (cubic).
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamped(0.0, 1.0)).powi(3)
}

/// Starts and ends slowly (smoothstep).
pub fn ease_in_out(progress: f32) -> f32 {
    let progress = progress.clamped(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// Goes a little past 1 before it settles.
pub fn overshoot(progress: f32) -> f32 {
    let rest = progress.clamped(0.0, 1.0) - 1.0;
    1.0 + rest * rest * (2.7 * rest + 1.7)
}

/// Rises from 0 to 1 and falls back to 0, in a parabola.
pub fn hump(progress: f32) -> f32 {
    let progress = progress.clamped(0.0, 1.0);
    4.0 * progress * (1.0 - progress)
}

/// Swings between -1 and 1, and dies away.
pub fn shake(progress: f32) -> f32 {
    (progress * 3.0 * TAU).sin() * (1.0 - progress)
}

/// The progress, from 0 to 1, of a stage that runs from `start` to `end` of a whole animation.
pub fn phase(progress: f32, start: f32, end: f32) -> f32 {
    ((progress - start) / (end - start)).clamped(0.0, 1.0)
}

/// A sine wave between -1 and 1, with a period of 1.
pub fn wave(cycles: f32) -> f32 {
    (cycles * TAU).sin()
}
